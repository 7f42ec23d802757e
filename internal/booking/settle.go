package booking

import (
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
)

var theClock agent

// settle does what the clock has done to the asked-for seats and people, so that no command depends on how
// lately the sweeper ran. Whatever was locked only for their sake is left to the sweeper, or one overdue
// reservation could pull in the whole library.
func (u *unit) settle(asked scope) {
	u.catchUpAll(asked)
	u.offer()
}

func (u *unit) catchUpAll(asked scope) {
	seats, people, rooms := setOf(asked.seats), setOf(asked.people), setOf(slices.Concat(asked.wholeRooms, asked.roomSeats))
	for _, r := range u.where(func(r *reservation) bool {
		s := u.seats[r.SeatID]
		return u.due(r.DueAt) && (seats[r.SeatID] || people[r.UserID] || (s != nil && rooms[s.RoomID]))
	}) {
		for u.due(r.DueAt) && u.holds(r) {
			u.catchUp(r)
		}
	}
	for _, s := range u.seats {
		if u.due(s.DueAt) {
			u.close(s, s.Closed)
		}
	}
}

func (u *unit) due(at *time.Time) bool { return at != nil && !at.After(u.now) }

// close sets the time that closures take from a seat, and when that next changes what it shows.
func (u *unit) close(s *seat, closed calendar.Spans) {
	s.Closed, s.DueAt = slices.DeleteFunc(closed.Merged(), func(span calendar.Span) bool { return !span.End.After(u.now) }), nil
	if len(s.Closed) > 0 && s.Closed[0].Contains(u.now) {
		s.DueAt = new(s.Closed[0].End)
	} else if len(s.Closed) > 0 {
		s.DueAt = new(s.Closed[0].Start)
	}
	s.edited = true
	u.touch(s)
	u.free(s)
}

func (u *unit) catchUp(r *reservation) {
	switch action, at := r.timer().Overdue(u.now); {
	case action == "":
		// Its hold has begun, which the seat shows; or a reminder is due.
		u.remind(r, *r.DueAt)
		u.change(r, func() {})
	case action == rules.RestartDeadline:
		u.change(r, func() {
			if r.reported() {
				r.Deadline = new(at.Add(r.Allowance))
			} else {
				r.startDeadline(at)
			}
			r.DeadlineRestarted = true
		})
		if u.note(theClock, r, action); r.Status == rules.Pending {
			u.tell(r.UserID, r, rules.CheckInDue, rules.Facts{Until: *r.Deadline})
		}
	case action == rules.ReachEnd && r.CheckedInAt != nil:
		u.endStay(r)
	case action == rules.MissDeadline && r.Status == rules.Away && u.rulesOf(r).Presence == rules.ByGate:
		// Walking out through the turnstile is how people leave such a room.
		u.step(theClock, r, rules.Must(r.Status, rules.CheckOut), at)
	default:
		u.step(theClock, r, rules.Must(r.Status, action), at)
	}
}

// remind sends the reminders that have come due since that moment.
func (u *unit) remind(r *reservation, since time.Time) {
	timer := r.timer()
	for _, kind := range timer.Reminders(since, u.now) {
		staysOn := kind == rules.StayEndsSoon && u.sequel(r) != nil
		endsFirst := kind == rules.BreakEndsSoon && !timer.Deadline.Before(r.EndsAt) && u.sequel(r) == nil
		seatedAlready := kind == rules.StartsSoon && slices.ContainsFunc(u.people[r.UserID].reservations, func(stay *reservation) bool {
			return stay.Status.Live() && stay.CheckedInAt != nil && u.sequel(stay) == r
		})
		if !staysOn && !endsFirst && !seatedAlready {
			u.tell(r.UserID, r, kind, rules.Facts{Until: timer.Deadline})
		}
	}
}

// sequel returns the holder's reservation that follows at once on the same seat, if there is one.
func (u *unit) sequel(stay *reservation) *reservation {
	for _, next := range u.people[stay.UserID].reservations {
		if next.Status == rules.Pending && next.SeatID == stay.SeatID && next.StartsAt.Equal(stay.EndsAt) {
			return next
		}
	}
	return nil
}

// endStay completes a stay that has run its time. A sequel takes over its check-in, and a break or a report
// that is under way.
func (u *unit) endStay(stay *reservation) {
	before, end, room, next := *stay.Reservation, stay.EndsAt, u.rulesOf(stay), u.sequel(stay)
	stay.LeftReported = stay.reported() && next == nil && !rules.Late(end, u.now)
	u.step(theClock, stay, rules.Must(stay.Status, rules.ReachEnd), end)

	if next == nil {
		closing := room.Boundary(end) || u.seats[stay.SeatID].Closed.Contains(end)
		walkedOut := before.Status == rules.Away && room.Presence == rules.ByGate
		if room.RequireCheckOut && !stay.Assigned && !closing && !walkedOut && !rules.Late(end, u.now) {
			u.charge(stay, rules.ViolationNoCheckOut, end, "")
		}
		return
	}
	next.LastMeal = before.LastMeal
	u.step(theClock, next, rules.Must(next.Status, rules.CheckIn), end)
	if before.Deadline == nil || next.Assigned {
		return
	}
	if next.Allowance = before.Allowance; before.Status == rules.Away {
		u.step(theClock, next, rules.Must(next.Status, rules.StepAway), end)
	}
	u.change(next, func() { next.Deadline = before.Deadline })
	u.remind(next, *before.DueAt)
}
