package booking

import (
	"cmp"
	"context"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// Release takes a seat back from its holder: without penalty, or for squatting. Only staff may, for someone
// else and with a reason. It fails with InvalidState.
func (s *Service) Release(ctx context.Context, actor access.Actor, act Act, squatting bool) (*ent.Reservation, error) {
	if err := cmp.Or(actor.Require(access.Staff), fault.CheckWords("reason", act.Reason)); err != nil {
		return nil, err
	}
	return s.act(ctx, actor, act, func(u *unit, by agent, r *reservation) error {
		if r.UserID == actor.Self() {
			return fault.New(fault.Forbidden, "Cancel your own reservation, or check out.")
		}
		charged := func(e rules.Entry) bool { return e.Violation == rules.ViolationSquatting && e.At.Equal(*r.EndedAt) }
		if rules.Done(r.Status, rules.Withdraw) && (!squatting || slices.ContainsFunc(u.ledgerOf(r.UserID), charged)) {
			return nil
		}
		edge, err := rules.Next(r.Status, rules.Withdraw)
		if err != nil {
			return fault.New(fault.InvalidState, "The reservation has ended already.")
		}
		by.reason = act.Reason
		if u.step(by, r, edge, u.now); squatting {
			u.charge(r, rules.ViolationSquatting, u.now, act.Reason)
		}
		return nil
	})
}
