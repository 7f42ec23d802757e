package simulation

import (
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/rules"
)

// advance lets time pass with the server running.
func (m *model) advance(to time.Time) {
	for r := m.first(to); r != nil; r = m.first(to) {
		m.now = later(m.now, r.due())
		m.settle(r)
	}
	m.now = to
}

// jump lets time pass with the server down.
func (m *model) jump(to time.Time) {
	m.now = to
	m.advance(to)
}

// first returns the reservation that the clock changes first, if it changes any by then.
func (m *model) first(by time.Time) *reservation {
	due := slices.DeleteFunc(m.live(), func(r *reservation) bool { return r.due().After(by) })
	if len(due) == 0 {
		return nil
	}
	return slices.MinFunc(due, func(a, b *reservation) int { return a.due().Compare(b.due()) })
}

func (r *reservation) due() time.Time {
	switch {
	case r.is(rules.Pending) && r.assigned():
		return r.start
	case r.deadline.IsZero():
		return r.end
	default:
		return earlier(r.deadline, r.end)
	}
}

func (m *model) late(due time.Time) bool { return m.now.Sub(due) > 2*minute }

func (m *model) settle(r *reservation) {
	at := r.due()
	outage := m.late(at)
	switch {
	case r.is(rules.Pending) && r.assigned():
		r.checkIn(at)
	case r.seated() && (at.Equal(r.end) || outage && !m.now.Before(r.end)):
		m.reachEnd(r)
	case outage && !m.now.Before(r.end), r.restarted && at.Equal(r.end):
		r.finish(rules.Cancelled, r.end)
	case outage && !r.restarted:
		r.allow(m.now, r.allowance)
		r.restarted = true
	case r.is(rules.Pending):
		r.finish(rules.NoShow, at)
		r.violate(rules.ViolationNoShow, at)
	default:
		r.finish(rules.Released, at)
		r.violate(rules.ViolationAwayTimeout, at)
	}
}

func (m *model) reachEnd(r *reservation) {
	defer r.finish(rules.Completed, r.end)
	for _, next := range m.live() {
		if next.person == r.person && next.seat == r.seat && next.start.Equal(r.end) {
			next.checkIn(r.end)
			next.carried, next.lastMeal = true, r.lastMeal
			next.status, next.deadline, next.allowance, next.restarted = r.status, r.deadline, r.allowance, r.restarted
			return
		}
	}
	room := r.seat.room
	closes := r.end.Equal(room.open(r.end).end) || m.closed(r.seat, instant(r.end))
	if room.requireCheckOut && !m.late(r.end) && !r.assigned() && !closes {
		r.violate(rules.ViolationNoCheckOut, r.end)
	}
}
