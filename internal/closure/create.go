package closure

import (
	"context"
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

const maxSeats = 5_000

// Request asks to close exactly one of a building, a room and some seats.
type Request struct {
	BuildingID, RoomID int
	SeatIDs            []int
	// Span starts now if its start is zero or past. With a zero end it lasts until it is lifted.
	Span   calendar.Span
	Reason string
}

// Create closes a place for staff. The reservations inside it are cut or ended without penalty, and their holders
// told. It fails with InvalidInput, InThePast, NotFound, or Busy if the building gains a room just then.
func (s *Service) Create(ctx context.Context, actor access.Actor, request Request) (*ent.Closure, error) {
	c, err := s.creation(ctx, actor, request)
	if err != nil {
		return nil, err
	}
	return s.commit(ctx, c)
}

// Preview tells staff whom Create would affect or why it would fail, and changes nothing.
func (s *Service) Preview(ctx context.Context, actor access.Actor, request Request) ([]booking.Affected, error) {
	c, err := s.creation(ctx, actor, request)
	if err != nil {
		return nil, err
	}
	return s.booking.Preview(ctx, actor, c.edit(ctx))
}

func (s *Service) creation(ctx context.Context, actor access.Actor, request Request) (*change, error) {
	if err := actor.Require(access.Staff); err != nil {
		return nil, err
	}
	if err := request.check(); err != nil {
		return nil, err
	}
	where := request.target()
	return s.prepare(ctx, actor, where, func(tx *store.Tx, now time.Time) (*outcome, error) {
		span, err := ahead(request.Span, now)
		if err != nil {
			return nil, err
		}
		created, err := where.create(ctx, tx, span, request.Reason)
		return &outcome{closure: created, action: "closure.create", reason: request.Reason}, err
	})
}

func (r Request) target() target {
	return target{r.BuildingID, r.RoomID, slices.Compact(slices.Sorted(slices.Values(r.SeatIDs)))}
}

func (t target) create(ctx context.Context, tx *store.Tx, span calendar.Span, reason string) (*ent.Closure, error) {
	create := tx.Closure.Create().SetStartsAt(span.Start).SetEndsAt(span.End).SetReason(reason)
	switch {
	case t.buildingID != 0:
		create.SetBuildingID(t.buildingID)
	case t.roomID != 0:
		create.SetRoomID(t.roomID)
	default:
		create.SetSeatIds(t.seatIDs)
	}
	return create.Save(ctx)
}

func (r Request) check() error {
	places := 0
	for _, given := range []bool{r.BuildingID != 0, r.RoomID != 0, len(r.SeatIDs) > 0} {
		if given {
			places++
		}
	}
	if places != 1 {
		return fault.New(fault.InvalidInput, "Give exactly one of a building, a room and some seats.").On("roomId")
	}
	if len(r.SeatIDs) > maxSeats {
		return fault.New(fault.InvalidInput, "A closure takes at most %d seats. Close their rooms instead.", maxSeats).On("seatIds")
	}
	return fault.CheckWords("reason", r.Reason)
}

// ahead returns the part of a wanted period that is still to come, in the whole milliseconds of the clock.
func ahead(wanted calendar.Span, now time.Time) (calendar.Span, error) {
	span := calendar.Span{Start: calendar.Later(wanted.Start.Truncate(time.Millisecond), now), End: calendar.Forever()}
	if !wanted.End.IsZero() {
		span.End = calendar.Earlier(wanted.End.Truncate(time.Millisecond), span.End)
	}
	switch {
	case !span.End.After(now):
		return span, fault.New(fault.InThePast, "That end has passed. Give a later one, or none.").On("endsAt")
	case span.Empty():
		return span, fault.New(fault.InvalidInput, "A closure must end after it starts.").On("endsAt")
	default:
		return span, nil
	}
}
