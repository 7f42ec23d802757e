package booking

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/building"
	"github.com/carrel-app/carrel/ent/closure"
	entreservation "github.com/carrel-app/carrel/ent/reservation"
	entseat "github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/store"
)

// Edit changes rooms, the places of seats, closures, or people and their records.
type Edit struct {
	// Rooms and People are the existing rows that Apply may update. They are locked before it runs.
	Rooms, People []int
	// Apply may run more than once. An error from it undoes everything, and is returned.
	Apply func(*store.Tx) (Edited, error)
}

// Edited is what an Edit did.
type Edited struct {
	// Rooms were created, or had their settings or their closures changed.
	Rooms []int
	// Revised are rooms with the same hours, closures and seats as before, so that every reservation still fits.
	Revised []int
	// Seats were created, retired, or had their place changed.
	Seats []int
	// People lose their live reservations.
	People []int
	// Indulged has the time that some people gain on the deadlines that they already have.
	Indulged map[int]time.Duration
	// Reason is told to whoever loses time by the edit.
	Reason string
	// Notices are for people whom the edit locked. They get their time, and a zone if they have none.
	Notices []*ent.Notice
}

// Affected is a reservation that an edit ends or cuts.
type Affected struct {
	// Reservation is as it was before.
	Reservation *ent.Reservation
	// Kept is empty if it ends.
	Kept calendar.Span
}

// Rearrange runs an edit in a transaction of its own, and makes reservations and maps agree with it: what
// no longer fits ends without penalty, and its holder is told. The caller authorises.
func (s *Service) Rearrange(ctx context.Context, actor access.Actor, edit Edit) error {
	return s.rearrange(ctx, actor, edit, func(*unit) error { return nil })
}

// Preview returns whom Rearrange would affect, and changes nothing.
func (s *Service) Preview(ctx context.Context, actor access.Actor, edit Edit) (affected []Affected, err error) {
	previewed := errors.New("previewed")
	err = s.rearrange(ctx, actor, edit, func(u *unit) error {
		affected = u.affected
		return previewed
	})
	if errors.Is(err, previewed) {
		return affected, nil
	}
	return nil, err
}

func (s *Service) rearrange(ctx context.Context, actor access.Actor, edit Edit, beforeSaving func(*unit) error) error {
	return s.writer.transact(ctx, scope{rooms: edit.Rooms, people: edit.People}, func(tx *store.Tx, locked scope) (*unit, error) {
		if err := lockForEdit(ctx, tx, &locked); err != nil {
			return nil, err
		}
		edited, err := edit.Apply(tx)
		if err != nil {
			return nil, err
		}
		asked := scope{rooms: edited.Revised, wholeRooms: edited.Rooms, seats: edited.Seats, wholeSeats: edited.Seats, people: edited.People}
		asked.people = slices.AppendSeq(slices.Clone(asked.people), maps.Keys(edited.Indulged))
		// A new room has another id each time that the edit runs, so its line cannot be asked for afterwards.
		asked.lines = slices.Concat(edited.Rooms, edited.Revised)
		locked.add(asked)
		// The edit has not raised any revision yet, and may never commit.
		u, err := load(ctx, tx, locked, new(roomCache))
		if err != nil {
			return nil, err
		}
		closures, err := tx.Closure.Query().Where(closure.EndsAtGT(u.now)).Order(closure.ByStartsAt()).All(ctx)
		if err != nil {
			return nil, err
		}
		// Nothing may be offered until the seats agree with the edit.
		u.catchUpAll(asked)
		u.reconcile(actor, edited, closures)
		u.revise(edited.Revised)
		u.indulge(edited.Indulged)
		if u.offer(); u.incomplete() {
			return u, nil
		}
		return u, cmp.Or(u.adopt(ctx, tx, edited.Notices), beforeSaving(u))
	})
}

// lockForEdit takes a scope's locks. Once an edit has turned out to affect reservations, it locks everyone who
// holds one in those rooms: in a rush there would be new holders each time that it ran again.
func lockForEdit(ctx context.Context, tx *store.Tx, s *scope) error {
	if widened := len(s.seats) > 0; widened {
		if err := lock(ctx, tx, scope{rooms: s.rooms}); err != nil {
			return err
		}
		holders, err := tx.Reservation.Query().Where(entreservation.EndedAtIsNil(), entreservation.HasSeatWith(entseat.RoomIDIn(s.rooms...))).
			Unique(true).Select(entreservation.FieldUserID).Ints(ctx)
		if err != nil {
			return err
		}
		s.people = slices.Concat(s.people, holders)
	}
	return lock(ctx, tx, *s)
}

// adopt adds an edit's own notices. One that is about no place is worded in the first building's zone.
func (u *unit) adopt(ctx context.Context, tx *store.Tx, notices []*ent.Notice) error {
	if len(notices) == 0 {
		return nil
	}
	zone, _ := calendar.LoadZone("UTC")
	first, err := store.Absent(tx.Building.Query().Order(building.ByID()).First(ctx))
	if first != nil {
		zone = first.TimeZone
	}
	for _, notice := range notices {
		notice.CreatedAt, notice.Facts.Zone = u.now, cmp.Or(notice.Facts.Zone, zone)
	}
	u.notices = slices.Concat(notices, u.notices)
	return err
}
