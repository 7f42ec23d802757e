package booking

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/rules"
)

// Cancel gives up the actor's reservation before check-in, with a violation if that is late. It fails
// with NotFound or InvalidState.
func (s *Service) Cancel(ctx context.Context, actor access.Actor, id int) (*ent.Reservation, error) {
	return s.act(ctx, actor, id, rules.Cancel, func(u *unit, r *reservation) error {
		if rules.LateCancel(r.CreatedAt, r.StartsAt, u.now) {
			u.charge(r, rules.ViolationLateCancel, u.now)
		}
		return nil
	})
}
