package booking

import (
	"context"
	"errors"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// CheckIn starts the actor's stay. Before the planned start it also holds the seat from now, so it can fail
// with TooEarly, Closed, SeatTaken or AlreadySeated as well as NotFound or InvalidState.
func (s *Service) CheckIn(ctx context.Context, actor access.Actor, id int) (*ent.Reservation, error) {
	return s.act(ctx, actor, id, rules.CheckIn, func(u *unit, r *reservation) error {
		seat := u.seats[r.SeatID]
		if err := seat.room.CheckInOpen(r.StartsAt, u.now); err != nil {
			return err
		}
		err := vacant(seat, u.people[r.UserID], calendar.Span{Start: u.now, End: r.HeldFrom})
		if held, ok := errors.AsType[*fault.Error](err); ok {
			return fault.New(held.Code, "You or the seat are still booked until your start. Check in from %s.",
				seat.room.Zone.Clock(r.StartsAt)).Until(r.StartsAt)
		}
		return err
	})
}

// StepAway starts a break. It fails with NotFound, InvalidState or NoBreaksLeft.
func (s *Service) StepAway(ctx context.Context, actor access.Actor, id int) (*ent.Reservation, error) {
	return s.act(ctx, actor, id, rules.StepAway, func(u *unit, r *reservation) error {
		if err := u.seats[r.SeatID].room.Break(r.BreaksTaken); err != nil {
			return err
		}
		r.BreaksTaken++
		return nil
	})
}

// Return ends a break. It fails with NotFound or InvalidState.
func (s *Service) Return(ctx context.Context, actor access.Actor, id int) (*ent.Reservation, error) {
	return s.act(ctx, actor, id, rules.Return, nil)
}

// CheckOut ends a stay, and frees the unused time. It fails with NotFound or InvalidState.
func (s *Service) CheckOut(ctx context.Context, actor access.Actor, id int) (*ent.Reservation, error) {
	return s.act(ctx, actor, id, rules.CheckOut, nil)
}
