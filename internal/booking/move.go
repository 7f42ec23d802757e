package booking

import (
	"cmp"
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// Move takes what remains of a reservation to another seat, in one step, and keeps its deadline. The new
// seat is refused as it would be for a new reservation; it also fails with InvalidState or PresenceRequired.
func (s *Service) Move(ctx context.Context, actor access.Actor, act Act, seatID int) (*ent.Reservation, error) {
	if err := s.attempt(ctx, actor); err != nil {
		return nil, err
	}
	return s.act(ctx, actor, act, func(u *unit, by agent, r *reservation) error {
		if err := cmp.Or(rules.Alter(r.Status), unassigned(r)); err != nil || seatID == r.SeatID {
			return err
		}
		to, err := u.find(by, seatID)
		if err != nil {
			return err
		}
		if err := u.admitMove(by, r, to); err != nil {
			return err
		}
		if r.reported() {
			// Only staff get this far, and they have the holder before them.
			u.dropReport(by.quietly(), r)
		}
		if r.CheckedInAt != nil && r.HeldFrom.Before(u.now) {
			u.rare.Queue(`INSERT INTO stints (reservation_id, seat_id, started_at, ended_at) VALUES ($1, $2, $3, $4)`, r.ID, r.SeatID, r.HeldFrom, u.now)
		}
		// The old seat's history shows the leaving, and the new one's the arrival.
		u.note(by.quietly(), r, rules.MoveOut)
		u.change(r, func() { r.SeatID, r.HeldFrom = to.ID, calendar.Later(r.HeldFrom, u.now) })
		u.note(by, r, rules.Move)
		return nil
	}, seatID)
}

func (u *unit) admitMove(by agent, r *reservation, to *seat) error {
	from, p, span := u.seats[r.SeatID], u.people[r.UserID], r.remaining(u.now)
	room := to.room.Rules.At(calendar.Later(r.StartsAt, u.now))
	if r.reported() && !by.seesFor(r.UserID) {
		return unanswered()
	}
	if to.Kind == rules.Assigned || (to.Kind == rules.WalkIn && r.Status != rules.CheckedIn) {
		return wrongKind(to)
	}
	// A block leaves a reservation alone, but a walk-in seat is no way round it.
	if err := u.unblocked(to.room, p); err != nil && to.Kind == rules.Reservable && from.Kind != rules.Reservable {
		return err
	}
	// Within its room the period stands, whatever the policy has become.
	if to.room != from.room {
		if r.Status == rules.Away {
			// It would hold a seat there with no proof of ever having come.
			return fault.New(fault.InvalidState, "Return from your break before you move to another room.")
		}
		if err := cmp.Or(room.Transfer(span, r.StartsAt, u.now), room.Another(p.usage(u.now, r))); err != nil {
			return err
		}
	}
	if err := u.claim(by, to, p, span, r); err != nil || r.Status != rules.CheckedIn {
		return err
	}
	return u.present(by, to, p, room)
}
