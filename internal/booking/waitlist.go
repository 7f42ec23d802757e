package booking

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/waitlistentry"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Join puts the actor in line for a room. It fails as reserving one of the seats would, other than for being
// taken; or with InvalidState while one of them is free. Joining again for the same keeps the first entry's
// place, and sets whether it accepts automatically.
func (s *Service) Join(ctx context.Context, actor access.Actor, wish Wish, autoAccept bool) (*ent.WaitlistEntry, error) {
	if err := cmp.Or(actor.Require(access.Reader), wish.check()); err != nil {
		return nil, err
	}
	if _, err := s.attempts.Spend(ctx, actor.UserID); err != nil {
		return nil, err
	}
	var joined *waiter
	err := s.writer.submit(ctx, scope{roomSeats: []int{wish.RoomID}, people: []int{actor.UserID}}, func(u *unit) error {
		room, p := u.rooms[wish.RoomID], u.people[actor.UserID]
		if room == nil || !room.VisibleTo(access.AnyReader()) || p == nil {
			return fault.New(fault.NotFound, "There is no such room.").On("roomId")
		}
		if joined = p.waitingFor(wish); joined != nil {
			if joined.AutoAccept != autoAccept {
				joined.AutoAccept = autoAccept
				u.noteWaiter(agent{Actor: actor}, joined, "waitlist.update")
			}
			return nil
		}
		if err := u.admitWaiter(room, p, wish); err != nil {
			return err
		}
		wish.BuildingID = room.BuildingID
		joined = u.enqueue(agent{Actor: actor}, p, wish, autoAccept)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return joined.WaitlistEntry, nil
}

func (p *person) waitingFor(wish Wish) *waiter {
	for _, w := range p.waits {
		if w.EndedAt == nil && w.RoomID == wish.RoomID && w.StartsAt.Equal(wish.StartsAt) && w.EndsAt.Equal(wish.EndsAt) &&
			slices.Equal(w.SeatIds, wish.SeatIDs) && slices.Equal(w.Features, wish.Features) {
			return w
		}
	}
	return nil
}

func (u *unit) admitWaiter(room *room, p *person, wish Wish) error {
	rulesThen := room.Rules.At(calendar.Later(wish.StartsAt, u.now))
	span, err := rulesThen.Period(calendar.Span{Start: wish.StartsAt, End: wish.EndsAt}, u.now)
	if err := cmp.Or(u.unblocked(room, p), err); err != nil {
		return err
	}
	if err := cmp.Or(u.drawn(room, span), p.hasRoomFor(rulesThen, span, u.now)); err != nil {
		return err
	}
	seats, err := u.suiting(p, wish, span)
	if at := slices.IndexFunc(seats, func(s *seat) bool { return s.freeFor(span) }); at >= 0 {
		return fault.New(fault.InvalidState, "Seat %s is free for all of that time. Reserve it instead.", seats[at].Label)
	}
	return err
}

// suiting returns the loaded seats that match a wish and that the person may take, free or not; or why there are none.
func (u *unit) suiting(p *person, wish Wish, span calendar.Span) ([]*seat, error) {
	seats := u.seatsWhere(wish.matches)
	if len(seats) == 0 {
		return nil, fault.New(fault.SeatUnavailable, "No reservable seat there matches. Ask for less.")
	}
	if seats = slices.DeleteFunc(seats, func(s *seat) bool { return !p.eligible(s, span) }); len(seats) == 0 {
		return nil, fault.New(fault.NotEligible, "Those seats are kept for other readers.")
	}
	return seats, nil
}

// hasRoomFor refuses a person who could not take on another reservation of that span at that moment, on any seat.
func (p *person) hasRoomFor(room rules.Room, span calendar.Span, at time.Time) error {
	usage := p.usage(at, nil)
	return cmp.Or(unseated(room.Zone, p, span, nil), room.Afford(span, usage), room.Another(usage))
}

// Leave takes one of the actor's own entries out of line. It fails with NotFound.
func (s *Service) Leave(ctx context.Context, actor access.Actor, id int) (*ent.WaitlistEntry, error) {
	entry, err := s.WaitlistEntry(ctx, actor, id)
	if entry == nil || entry.UserID != actor.Self() {
		return nil, cmp.Or[error](actor.Require(access.Reader), err, fault.New(fault.NotFound, "You have no such entry.").On("id"))
	}
	err = s.writer.submit(ctx, scope{people: []int{entry.UserID}}, func(u *unit) error {
		if w := u.waiters[id]; w != nil {
			u.dequeue(agent{Actor: actor}, w, "waitlist.leave")
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return s.WaitlistEntry(ctx, actor, id)
}

// waiter is an entry of the waitlist. It changes under its person's lock.
type waiter struct {
	*ent.WaitlistEntry
	changed bool
}

func (w *waiter) wish() Wish {
	return Wish{BuildingID: w.BuildingID, RoomID: w.RoomID, SeatIDs: w.SeatIds, Features: w.Features, StartsAt: w.StartsAt, EndsAt: w.EndsAt}
}

func (u *unit) enqueue(by agent, p *person, wish Wish, autoAccept bool) *waiter {
	w := &waiter{WaitlistEntry: &ent.WaitlistEntry{
		UserID: p.id, BuildingID: wish.BuildingID, RoomID: wish.RoomID, SeatIds: wish.SeatIDs, Features: wish.Features,
		StartsAt: wish.StartsAt, EndsAt: wish.EndsAt, AutoAccept: autoAccept, CreatedAt: u.now,
	}}
	p.waits, u.line = append(p.waits, w), append(u.line, w)
	u.awaited[wish.BuildingID] = true
	u.noteWaiter(by, w, "waitlist.join")
	return w
}

func (u *unit) dequeue(by agent, w *waiter, action string) {
	if w.EndedAt == nil {
		w.EndedAt = new(u.now)
		u.noteWaiter(by, w, action)
	}
}

func (u *unit) noteWaiter(by agent, w *waiter, action string) {
	if !w.changed {
		w.changed, u.changedWaiters = true, append(u.changedWaiters, w)
	}
	u.log = append(u.log, &audit.Entry{At: u.now, ActorID: by.UserID, Action: action, Reason: by.reason, RoomID: w.RoomID, UserID: w.UserID})
}

// WaitlistEntry returns an entry to its person and to staff, or nil.
func (s *Service) WaitlistEntry(ctx context.Context, actor access.Actor, id int) (*ent.WaitlistEntry, error) {
	entry, err := store.Absent(s.db.WaitlistEntry.Get(ctx, id))
	if entry == nil || !actor.Sees(entry.UserID) {
		return nil, err
	}
	return entry, nil
}

// Waiting returns the entries with which a person is in line, oldest first.
func (s *Service) Waiting(ctx context.Context, actor access.Actor, userID int) ([]*ent.WaitlistEntry, error) {
	if !actor.Sees(userID) {
		return nil, nil
	}
	return s.reads.waiting.Get(ctx, userID)
}

// Position returns 1 and the number who have waited longer for some of the same time in the same room, or 0 for
// an entry that is no longer in line.
func (s *Service) Position(ctx context.Context, entry *ent.WaitlistEntry) (int, error) {
	now, err := s.db.Now(ctx)
	if err != nil || entry.EndedAt != nil || !entry.EndsAt.After(now) {
		return 0, err
	}
	query := s.db.WaitlistEntry.Query().Where(waitlistentry.BuildingID(entry.BuildingID), waitlistentry.EndedAtIsNil(), waitlistentry.IDLT(entry.ID),
		waitlistentry.StartsAtLT(entry.EndsAt), waitlistentry.EndsAtGT(calendar.Later(entry.StartsAt, now)))
	if entry.RoomID != 0 {
		query.Where(waitlistentry.Or(waitlistentry.RoomID(entry.RoomID), waitlistentry.RoomIDIsNil()))
	}
	ahead, err := query.Count(ctx)
	return ahead + 1, err
}
