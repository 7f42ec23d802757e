package floorplan

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Plan describes rooms and their seats, to be created or updated by name. What it leaves out stays as it is.
type Plan struct {
	// TimeZone is needed for a new building. If given, every building of the plan must be in it.
	TimeZone string
	// Rooms names each room once.
	Rooms []*Room
}

// Room is a room of a plan. A new one is open from 08:00 to 22:00 under the standard policy, unless changed.
type Room struct {
	Building, Name string
	RoomChange
	Seats []Seat
	// Origin is the caller's own number for this part of the plan, such as a row of a file. Flaws carry it.
	Origin int
}

// Seat is a seat of a plan. An empty Kind or a nil field keeps the stored value. A retired seat that a plan
// names comes back.
type Seat struct {
	// ID may be 0: the seat is then the one with that label, or a new one. With an id, Label relabels it unless empty.
	ID    int
	Label string
	Kind  rules.SeatKind
	// At may be nil for a new seat too, which then gets a place on a grid below all else in the room.
	At          *Point
	Area        *string
	Features    *[]string
	Eligibility *rules.Eligibility
	Origin      int

	retired bool
}

// Point is the centre of a seat. Neighbours are 1 apart.
type Point struct{ X, Y float64 }

// Counts says what became of the things of one kind that a plan names.
type Counts struct{ Created, Updated, Unchanged int }

// Outcome is what saving a plan does.
type Outcome struct{ Buildings, Rooms, Seats Counts }

// Flaw is one thing wrong with a plan.
type Flaw struct {
	Origin int
	Fault  *fault.Error
}

// Flaws is all that is wrong with a plan. It unwraps to the first fault.
type Flaws []Flaw //nolint:errname // It reads as the list that it is.

func (f Flaws) Error() string { return f.summary().String() }

func (f Flaws) summary() fault.Phrase {
	if len(f) == 1 {
		return f[0].Fault.Phrase
	}
	return fault.Say("%s (and %d more)", f[0].Fault, len(f)-1)
}

func (f Flaws) Unwrap() error { return f[0].Fault }

// Preview tells an admin what Save would do or why it would fail, and changes nothing.
func (s *Service) Preview(ctx context.Context, actor access.Actor, plan Plan) (Outcome, error) {
	d, err := s.preview(ctx, actor, plan)
	if err != nil {
		return Outcome{}, err
	}
	return d.outcome, nil
}

func (s *Service) preview(ctx context.Context, actor access.Actor, plan Plan) (d *draft, err error) {
	if err := actor.Require(access.Admin); err != nil {
		return nil, err
	}
	err = s.db.Snapshot(ctx, func(tx *store.Tx) (err error) {
		d, err = compare(ctx, tx, plan)
		return err
	})
	return d, err
}

// Save stores all of a plan or none of it, for an admin, and locks only the rooms that change. It fails with
// InvalidInput for the time zone, with Flaws, or with Busy if someone else is changing the same places.
func (s *Service) Save(ctx context.Context, actor access.Actor, plan Plan) (Outcome, error) {
	foreseen, err := s.preview(ctx, actor, plan)
	if err != nil {
		return Outcome{}, err
	}
	if len(foreseen.rooms) == 0 {
		return foreseen.outcome, nil
	}
	var outcome Outcome
	locked := foreseen.storedRooms()
	err = s.booking.Rearrange(ctx, actor, booking.Edit{Rooms: locked, Apply: func(tx *store.Tx) (booking.Edited, error) {
		d, err := compare(ctx, tx, plan)
		if err != nil {
			return booking.Edited{}, err
		}
		if !allIn(d.storedRooms(), locked) {
			return booking.Edited{}, overtaken()
		}
		outcome = d.outcome
		return d.write(ctx, tx, actor)
	}})
	if ent.IsConstraintError(err) {
		err = overtaken()
	}
	if err != nil {
		return Outcome{}, err
	}
	return outcome, nil
}
