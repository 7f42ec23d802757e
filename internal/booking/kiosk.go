package booking

import (
	"context"
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent"
	entreservation "github.com/carrel-app/carrel/ent/reservation"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// AtKiosk acts for the reader who shows a card at a kiosk, and so is present: SitDown at that seat, or a step of their
// next stay in the kiosk's building. It fails as Visit does, or as the same action by the reader would.
func (s *Service) AtKiosk(ctx context.Context, actor access.Actor, card string, action rules.Action, seatID int) (*ent.Reservation, error) {
	kiosk, needs, err := s.readCard(ctx, actor, card)
	if err != nil {
		return nil, err
	}
	reader := needs.people[0]
	if action == rules.SitDown {
		return s.take(ctx, kiosk, Request{SeatID: seatID, UserID: reader, IdempotencyKey: newKey()}, action, named(admitSitting))
	}
	return s.submitFor(ctx, kiosk, needs, func(u *unit) (*reservation, error) {
		p := u.people[reader]
		r := u.nextOf(p, kiosk.Place)
		if left := p.justLeft(u.now); left != nil && action == rules.CheckOut && (r == nil || r.CheckedInAt == nil) {
			return left, nil
		}
		if r == nil {
			return nil, fault.New(fault.NotFound, "You have no reservation in this building.")
		}
		return r, stayDeeds[action](u, kiosk, r)
	})
}

// justLeft returns the stay that a person completed within the last minute, for a double tap; or nil.
func (p *person) justLeft(now time.Time) *reservation {
	if p == nil {
		return nil
	}
	for _, r := range p.reservations {
		if r.Status == rules.Completed && now.Sub(*r.EndedAt) < time.Minute {
			return r
		}
	}
	return nil
}

// locate returns the id of each active account, or 0, and a scope with them and their live reservations.
func (s *Service) locate(ctx context.Context, usernames []string) (people []int, needs scope, err error) {
	keys := store.Column(usernames, func(username string) string {
		if account.CheckUsername(username) != nil {
			return ""
		}
		return account.UsernameKey(username)
	})
	found, err := s.db.User.Query().Where(user.UsernameKeyIn(keys...), user.Active(true)).Select(user.FieldUsernameKey).All(ctx)
	if err != nil {
		return nil, needs, err
	}
	ids := map[string]int{}
	for _, person := range found {
		ids[person.UsernameKey], needs.people = person.ID, append(needs.people, person.ID)
	}
	needs.reservations, err = s.liveIDs(ctx, needs.people)
	return store.Column(keys, func(key string) int { return ids[key] }), needs, err
}

func (s *Service) liveIDs(ctx context.Context, people []int) ([]int, error) {
	return s.db.Reservation.Query().Where(entreservation.UserIDIn(people...), entreservation.EndedAtIsNil()).IDs(ctx)
}

// nextOf returns a person's current or next reservation in a building, or nil.
func (u *unit) nextOf(p *person, buildingID int) *reservation {
	if p == nil {
		return nil
	}
	for _, r := range slices.SortedFunc(slices.Values(p.reservations), byHold) {
		if r.Status.Live() && u.holds(r) && u.seats[r.SeatID].room.BuildingID == buildingID {
			return r
		}
	}
	return nil
}
