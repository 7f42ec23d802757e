package booking

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// Act names a reservation, for its holder or for staff. To anyone else it fails with NotFound.
type Act struct {
	ID int
	// Code proves presence, where the room wants that.
	Code string
	// Reason is required of staff who act on someone else's reservation.
	Reason string
}

// deed does something to a reservation that the unit holds, or refuses.
type deed func(*unit, agent, *reservation) error

// submitFor runs a command whose result is a reservation. A wrong code uses up one of the agent's guesses.
func (s *Service) submitFor(ctx context.Context, by agent, needs scope, apply func(*unit) (*reservation, error)) (_ *ent.Reservation, err error) {
	if by.code != "" {
		// Spent beforehand, or a thousand guesses could be under way before the first is counted.
		refund, limited := s.guesses.Spend(ctx, by.UserID)
		if limited != nil {
			return nil, limited
		}
		defer func() {
			if fault.CodeOf(err) != fault.PresenceRequired && ctx.Err() == nil {
				refund()
			}
		}()
	}
	var result *reservation
	if err := s.writer.submit(ctx, needs, func(u *unit) (err error) {
		result, err = apply(u)
		return err
	}); err != nil {
		return nil, err
	}
	return result.Reservation, nil
}

// attempt counts a reader's try for more time, or another seat. Staff at the desk make many for others.
func (s *Service) attempt(ctx context.Context, actor access.Actor) (err error) {
	if actor.Role == access.Reader {
		_, err = s.attempts.Spend(ctx, actor.UserID)
	}
	return err
}

// act does a deed to a reservation, with those seats locked too.
func (s *Service) act(ctx context.Context, actor access.Actor, act Act, do deed, seats ...int) (*ent.Reservation, error) {
	if err := actor.Require(access.Reader); err != nil {
		return nil, err
	}
	return s.submitFor(ctx, agent{Actor: actor, code: act.Code}, scope{reservations: []int{act.ID}, seats: seats}, func(u *unit) (*reservation, error) {
		by, r := agent{Actor: actor, code: act.Code}, u.reservations[act.ID]
		if r == nil || r.UserID == 0 || !actor.Sees(r.UserID) {
			return nil, fault.New(fault.NotFound, "There is no such reservation.").On("id")
		}
		if by.standsIn(r.UserID) {
			by.reason = act.Reason
			if err := fault.CheckWords("reason", act.Reason); err != nil {
				return nil, err
			}
		}
		if !u.holds(r) {
			return nil, errWiden
		}
		return r, do(u, by, r)
	})
}

// stepping makes a deed of one of the holder's actions in the state table. prepare may refuse the step, or add
// to it. Repeating an action that has had its effect succeeds and changes nothing.
func stepping(action rules.Action, prepare deed) deed {
	return func(u *unit, by agent, r *reservation) error {
		if rules.Done(r.Status, action) {
			return nil
		}
		edge, err := rules.Next(r.Status, action)
		if err == nil {
			err = unassigned(r)
		}
		if err == nil && prepare != nil {
			err = prepare(u, by, r)
		}
		if err == nil {
			u.step(by, r, edge, u.now)
		}
		return err
	}
}

func unassigned(r *reservation) error {
	if r.Assigned {
		return fault.New(fault.InvalidState, "An assigned seat is yours throughout, with no checking in or out. Staff can release it.")
	}
	return nil
}
