package booking

import (
	"github.com/carrel-app/carrel/internal/rules"
)

// settle does what the clock has done to the asked-for seats and people, so that no command depends on how
// lately the sweeper ran. Whatever was locked only for their sake is left to the sweeper, or one overdue
// reservation could pull in the whole library.
func (u *unit) settle(asked scope) {
	seats, people, rooms := setOf(asked.seats), setOf(asked.people), setOf(asked.wholeRooms)
	for _, r := range u.where(func(r *reservation) bool {
		if r.DueAt == nil || r.DueAt.After(u.now) {
			return false
		}
		s := u.seats[r.SeatID]
		return seats[r.SeatID] || people[r.UserID] || (s != nil && rooms[s.RoomID])
	}) {
		if u.holds(r) {
			u.catchUp(r)
		}
	}
}

func (u *unit) catchUp(r *reservation) {
	switch action, at := r.timer().Overdue(u.now); action {
	case "":
		// Its hold has begun, which the seat shows.
		u.change(r, func() {})
	case rules.RestartDeadline:
		u.change(r, func() {
			u.startDeadline(r, at)
			r.DeadlineRestarted = true
		})
		u.note(theClock, r, action)
	default:
		before := r.timer()
		if u.step(theClock, r, rules.Must(r.Status, action), at); r.Status == rules.Completed {
			u.carryOver(r, before)
		}
	}
}

// carryOver passes a stay's check-in, and its break if it is on one, to the holder's next reservation if
// that follows at once on the same seat.
func (u *unit) carryOver(stay *reservation, before rules.Timer) {
	for _, next := range u.people[stay.UserID].reservations {
		if next.Status != rules.Pending || next.SeatID != stay.SeatID || !next.StartsAt.Equal(stay.EndsAt) {
			continue
		}
		u.step(theClock, next, rules.Must(next.Status, rules.CheckIn), stay.EndsAt)
		if before.Status == rules.Away {
			u.step(theClock, next, rules.Must(next.Status, rules.StepAway), stay.EndsAt)
			u.change(next, func() { next.Deadline = &before.Deadline })
		}
	}
}
