package booking

import (
	"cmp"
	"context"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
)

// Extend moves a reservation's end later. The added time is refused as a new reservation would be; it also
// fails with InvalidState, TooEarly, or QuotaReached once the extensions are used up.
func (s *Service) Extend(ctx context.Context, actor access.Actor, act Act, endsAt time.Time) (*ent.Reservation, error) {
	if err := s.attempt(ctx, actor); err != nil {
		return nil, err
	}
	return s.act(ctx, actor, act, func(u *unit, by agent, r *reservation) error {
		if err := cmp.Or(rules.Alter(r.Status), unassigned(r)); err != nil || endsAt.Equal(r.EndsAt) {
			return err
		}
		seat, p := u.seats[r.SeatID], u.people[r.UserID]
		if seat.Kind == rules.Assigned {
			return wrongKind(seat)
		}
		if err := u.unblocked(seat.room, p); err != nil {
			return err
		}
		added, err := u.rulesOf(r).Extension(r.EndsAt, endsAt, r.Extensions, u.now)
		if err != nil {
			return err
		}
		if err := u.claim(by, seat, p, added, nil); err != nil {
			return err
		}
		u.change(r, func() {
			cutShort := r.Status == rules.Pending && r.Deadline.Equal(r.EndsAt)
			r.EndsAt = endsAt
			r.Extensions++
			if cutShort && r.DeadlineRestarted {
				r.startDeadline(u.now)
			} else if cutShort {
				// Not from the start of its hold, which a move puts off.
				r.Deadline = new(calendar.Earlier(calendar.Later(r.CreatedAt, r.StartsAt).Add(r.Allowance), endsAt))
			}
		})
		u.note(by, r, rules.Extend)
		return nil
	})
}
