package booking

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// submitFor runs a command whose result is a reservation.
func (s *Service) submitFor(ctx context.Context, needs scope, apply func(*unit) (*reservation, error)) (*ent.Reservation, error) {
	var result *reservation
	err := s.writer.submit(ctx, needs, func(u *unit) (err error) {
		result, err = apply(u)
		return err
	})
	if err != nil {
		return nil, err
	}
	return result.Reservation, nil
}

// act takes the actor's own reservation one step through the state table. prepare, if given, may refuse
// the step or add to it. Repeating an action that has had its effect succeeds and changes nothing.
func (s *Service) act(ctx context.Context, actor access.Actor, id int, action rules.Action, prepare func(*unit, *reservation) error) (*ent.Reservation, error) {
	if err := actor.Require(access.Reader); err != nil {
		return nil, err
	}
	return s.submitFor(ctx, scope{reservations: []int{id}}, func(u *unit) (*reservation, error) {
		r := u.reservations[id]
		switch {
		case r == nil || !actor.Sees(r.UserID):
			return nil, fault.New(fault.NotFound, "There is no such reservation.").On("id")
		case r.UserID != actor.UserID:
			return nil, fault.New(fault.Forbidden, "Only its holder may change a reservation.")
		case !u.holds(r):
			return nil, errWiden
		case rules.Done(r.Status, action):
			return r, nil
		}
		edge, err := rules.Next(r.Status, action)
		if err == nil && prepare != nil {
			err = prepare(u, r)
		}
		if err != nil {
			return nil, err
		}
		u.step(actor, r, edge, u.now)
		return r, nil
	})
}
