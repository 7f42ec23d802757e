package booking

import (
	"context"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
)

// Accept turns an offer into a reservation. It fails with Blocked, or with InvalidState once the offer has lapsed.
func (s *Service) Accept(ctx context.Context, actor access.Actor, act Act) (*ent.Reservation, error) {
	return s.act(ctx, actor, act, accept)
}

var accept = stepping(rules.Accept, func(u *unit, _ agent, r *reservation) error {
	if err := u.unblocked(u.seats[r.SeatID].room, u.people[r.UserID]); err != nil {
		return err
	}
	r.CreatedAt, r.Allowance = u.now, u.rulesOf(r).CheckInLate+u.people[r.UserID].granted.ExtraTime
	return nil
})

// free notes that some of a seat's time may have become available.
func (u *unit) free(s *seat) {
	if u.awaited[s.room.BuildingID] && !s.freed {
		s.freed, u.freed = true, append(u.freed, s)
	}
}

// offer holds each seat that has just been freed for whoever has waited longest for it. It runs after every
// command, so that nobody else ever finds the seat free.
func (u *unit) offer() {
	freed := u.freed
	u.freed = nil
	for _, s := range freed {
		if s.freed = false; !u.lines[s.RoomID] {
			u.missing.lines = append(u.missing.lines, s.RoomID)
		}
	}
	if len(freed) == 0 || len(u.missing.lines) > 0 {
		return
	}
	unlocked := 0
	for _, w := range u.line {
		wish := w.wish()
		suits := func(s *seat) bool { return wish.matches(s) && s.freeFor(wish.remains(u.now)) }
		if w.EndedAt != nil || !slices.ContainsFunc(freed, suits) {
			continue
		}
		if u.people[w.UserID] == nil {
			u.missing.people = append(u.missing.people, w.UserID)
			// Whether they can take it is not known yet, so some of those behind them are locked too.
			if unlocked++; unlocked >= max(8, len(freed), len(u.people)) {
				return
			}
			continue
		}
		for _, s := range freed {
			if suits(s) && u.offerTo(w, s) {
				break
			}
		}
	}
}

// offerTo holds a seat for a waiter, unless they could not have reserved it.
func (u *unit) offerTo(w *waiter, s *seat) bool {
	p := u.people[w.UserID]
	// The offer takes the entry's place among their reservations.
	w.EndedAt = new(u.now)
	span, err := u.grant(s, p, w.wish())
	if w.EndedAt = nil; err != nil {
		return false
	}
	u.dequeue(theClock, w, "waitlist.serve")
	for _, other := range p.waits {
		// Or giving this seat up would bring it straight back, under their next entry.
		if other.wish().remains(u.now).Overlaps(span) {
			u.dequeue(theClock, other, "waitlist.supersede")
		}
	}
	r := u.allot(s, p, span)
	w.ReservationID, r.Allowance = r.ID, u.rulesOf(r).OfferHold+p.granted.ExtraTime
	u.step(theClock, r, rules.Must(rules.None, rules.Offer), u.now)
	told := rules.OfferMade
	if w.AutoAccept && rules.AcceptsItself(r.StartsAt, u.now) && accept(u, theClock, r) == nil {
		told = rules.OfferAccepted
	}
	u.tell(p.id, r, told, rules.Facts{Until: *r.Deadline})
	return true
}

// allot creates a reservation that nobody asked for just now.
func (u *unit) allot(s *seat, p *person, span calendar.Span) *reservation {
	return u.create(&ent.Reservation{
		SeatID: s.ID, UserID: p.id, StartsAt: span.Start, EndsAt: span.End, HeldFrom: span.Start, IdempotencyKey: newKey(),
	})
}
