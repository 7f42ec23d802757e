package booking

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/rules"
)

// Cancel declines an offer, or gives up a reservation before check-in. For its holder the latter is a violation if it is late, or one
// too many for the day, unless a complaint excuses it. It fails with InvalidState.
func (s *Service) Cancel(ctx context.Context, actor access.Actor, act Act) (*ent.Reservation, error) {
	return s.act(ctx, actor, act, stepping(rules.Cancel, func(u *unit, by agent, r *reservation) error {
		if by.standsIn(r.UserID) || r.ExcusedAt != nil || r.Status == rules.Offered {
			return nil
		}
		// After an outage this may be their first chance.
		if !r.DeadlineRestarted && rules.LateCancel(r.CreatedAt, r.StartsAt, u.now) {
			u.charge(r, rules.ViolationLateCancel, u.now, "")
		}
		room, cancelled := u.rulesOf(r), 0
		today := room.Zone.Day(room.Zone.Date(u.now))
		for _, other := range u.people[r.UserID].reservations {
			if other.GivenUp && today.Contains(*other.EndedAt) {
				cancelled++
			}
		}
		if cancelled >= room.FreeCancelsPerDay {
			u.charge(r, rules.ViolationExcessCancel, u.now, "")
		}
		r.GivenUp = true
		return nil
	}))
}
