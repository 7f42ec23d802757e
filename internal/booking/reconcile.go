package booking

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
)

// reconcile makes seats and reservations agree with an edit, given the closures that have not ended.
func (u *unit) reconcile(actor access.Actor, edited Edited, closures []*ent.Closure) {
	for _, id := range edited.Rooms {
		u.rooms[id].edited = true
	}
	placed, newlyClosed := setOf(edited.Seats), map[*seat]calendar.Spans{}
	for _, id := range slices.Sorted(maps.Keys(u.seats)) {
		s := u.seats[id]
		if !placed[id] && !s.room.edited {
			continue
		}
		closed := s.room.Closed(closures, id)
		newlyClosed[s] = closed.Less(s.Closed)
		if placed[id] || !closed.Equal(s.Closed) {
			u.close(s, closed)
		}
		// Longer hours, or a gentler rule, may free it for someone too.
		u.free(s)
	}

	by := func(reason string) agent { return agent{Actor: actor, reason: cmp.Or(edited.Reason, reason)} }
	gone := setOf(edited.People)
	for _, w := range u.line {
		if gone[w.UserID] {
			u.dequeue(by(""), w, "waitlist.withdraw")
		}
	}
	for _, r := range u.where(func(r *reservation) bool { return r.Status.Live() }) {
		s := u.seats[r.SeatID]
		closing, concerned := newlyClosed[s]
		switch {
		case gone[r.UserID]:
			u.withdraw(by("The account was deactivated."), r)
		case !concerned:
		case s.Retired:
			u.withdraw(by("The seat was removed from the plan."), r)
		case r.Assigned:
			u.suspend(by(s.whyClosed(closures, r.remaining(u.now))), r, closing)
		default:
			u.fit(by(cmp.Or(s.whyClosed(closures, r.remaining(u.now)), "The opening hours changed.")), r, s.room.Rules.Schedule.Open(r.remaining(u.now)).Less(s.Closed))
		}
	}
}

// revise looks at the seats of only those rooms that someone waits for: a gentler rule may free one for them.
func (u *unit) revise(rooms []int) {
	var awaited []int
	for _, id := range rooms {
		r := u.rooms[id]
		if r.edited = true; slices.ContainsFunc(u.line, func(w *waiter) bool { return w.wish().includes(r) }) {
			awaited = append(awaited, id)
		}
	}
	if len(awaited) == 0 || !u.holdsSeatsOf(awaited) {
		return
	}
	u.catchUpAll(scope{roomSeats: awaited})
	for _, id := range slices.Sorted(maps.Keys(u.seats)) {
		if s := u.seats[id]; slices.Contains(awaited, s.RoomID) {
			u.free(s)
		}
	}
}

// whyClosed returns the reason of the first closure that takes the seat for some of a span, or "".
func (s *seat) whyClosed(closures []*ent.Closure, span calendar.Span) string {
	for _, c := range closures {
		if span.Overlaps(calendar.Span{Start: c.StartsAt, End: c.EndsAt}) && s.room.Closes(c, s.ID) {
			return c.Reason
		}
	}
	return ""
}

// fit cuts a reservation down to the longest of its parts that are still open. Someone who is seated
// keeps the part that they are in.
func (u *unit) fit(by agent, r *reservation, open calendar.Spans) {
	remaining := r.remaining(u.now)
	if remaining.Empty() || open.Covers(remaining) || !u.holds(r) {
		return
	}
	kept := open.Longest()
	if r.CheckedInAt != nil && open.Contains(u.now) {
		kept = open[0]
	} else if r.CheckedInAt != nil || kept.Empty() || r.cutsDeadline(kept, u.now) {
		u.withdraw(by, r)
		return
	}
	u.affected = append(u.affected, Affected{new(*r.Reservation), kept})
	u.change(r, func() {
		r.EndsAt = kept.End
		if kept.Start.After(remaining.Start) {
			r.StartsAt, r.HeldFrom = kept.Start, kept.Start
			if r.Status == rules.Pending {
				r.startDeadline(u.now)
			}
		}
		if !r.StartsAt.Before(r.EndsAt) {
			// All that is left is the time from an early check-in.
			r.StartsAt = r.HeldFrom
		}
		if r.CheckedInAt == nil {
			r.Deadline = new(calendar.Earlier(*r.Deadline, r.EndsAt))
		}
	})
	u.note(by, r, rules.Shorten)
}

// cutsDeadline reports whether a part would end before its holder has had their time to check in: it would be
// worth little to them, and could earn them a no-show.
func (r *reservation) cutsDeadline(kept calendar.Span, now time.Time) bool {
	if kept.Start.After(r.remaining(now).Start) {
		return r.Status == rules.Pending && kept.Length() < r.Allowance
	}
	return r.Status == rules.Pending && kept.End.Before(*r.Deadline)
}

func (u *unit) withdraw(by agent, r *reservation) {
	if u.holds(r) {
		u.affected = append(u.affected, Affected{Reservation: new(*r.Reservation)})
		u.step(by, r, rules.Must(r.Status, rules.Withdraw), u.now)
	}
}

// suspend tells an assigned seat's holder of new closures. The seat stays theirs.
func (u *unit) suspend(by agent, r *reservation, closing calendar.Spans) {
	for _, span := range closing.Overlapping(r.remaining(u.now)) {
		if u.holds(r) {
			u.affected = append(u.affected, Affected{r.Reservation, r.remaining(u.now)})
			u.tell(r.UserID, r, rules.SeatSuspended, rules.Facts{StartsAt: span.Start, EndsAt: span.End, Reason: by.reason})
		}
	}
}

// indulge puts off people's deadlines.
func (u *unit) indulge(gains map[int]time.Duration) {
	for _, r := range u.where(func(r *reservation) bool { return r.Deadline != nil && gains[r.UserID] > 0 }) {
		if !u.holds(r) {
			continue
		}
		gain := gains[r.UserID]
		if r.Status == rules.Pending {
			// It may still have time from a grant that was taken back.
			gain = max(0, min(gain, u.rulesOf(r).CheckInLate+u.people[r.UserID].granted.ExtraTime-r.Allowance))
		}
		u.change(r, func() {
			r.Allowance += gain
			if r.Deadline = new(r.Deadline.Add(gain)); r.CheckedInAt == nil {
				r.Deadline = new(calendar.Earlier(*r.Deadline, r.EndsAt))
			}
		})
	}
}
