package simulation

import (
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// unless answers a command that cannot act: a double tap succeeds, and all else is refused.
func unless(done bool) (no refusals) {
	no.when(!done, fault.InvalidState)
	return no
}

func (m *model) cancel(r *reservation) refusals {
	if !r.is(rules.Pending) || r.assigned() {
		return unless(r.is(rules.Cancelled))
	}
	r.finish(rules.Cancelled, m.now)
	r.person.cancels = append(r.person.cancels, m.now)
	today := 0
	for _, at := range r.person.cancels {
		if dayOf(m.now).contains(at) {
			today++
		}
	}
	if m.now.After(r.start) && m.now.Sub(r.made) > 5*minute && !r.restarted {
		r.violate(rules.ViolationLateCancel, m.now)
	}
	if today > r.seat.room.freeCancels {
		r.violate(rules.ViolationExcessCancel, m.now)
	}
	return nil
}

func (m *model) checkIn(r *reservation) (no refusals) {
	if !r.is(rules.Pending) || r.assigned() {
		return unless(r.is(rules.CheckedIn))
	}
	if early := (period{m.now, r.start}); early.length() > 0 {
		no = m.clashes(r, early)
		no.when(early.length() > r.seat.room.checkInEarly, fault.TooEarly)
		no.when(!r.seat.room.open(m.now).contains(m.now) || m.closed(r.seat, early), fault.Closed)
	}
	if no == nil {
		r.checkIn(m.now)
	}
	return no
}

func (m *model) stepAway(r *reservation) refusals {
	if !r.is(rules.CheckedIn) || r.assigned() {
		return unless(r.is(rules.Away))
	}
	room := r.seat.room
	lunch := period{wall(m.now, 0, 11*hour), wall(m.now, 0, 13*hour)}
	dinner := period{wall(m.now, 0, 17*hour), wall(m.now, 0, 19*hour)}
	switch {
	case lunch.contains(m.now) && !lunch.contains(r.lastMeal), dinner.contains(m.now) && !dinner.contains(r.lastMeal):
		r.lastMeal = m.now
		r.allow(m.now, room.mealLimit)
	case r.breaks < room.awayCount:
		r.breaks++
		r.allow(m.now, room.awayLimit)
	default:
		return refusals{fault.NoBreaksLeft}
	}
	r.status = rules.Away
	return nil
}

func (m *model) comeBack(r *reservation) refusals {
	if !r.is(rules.Away) {
		return unless(r.is(rules.CheckedIn))
	}
	r.status, r.deadline = rules.CheckedIn, never
	return nil
}

func (m *model) checkOut(r *reservation) refusals {
	if !r.seated() || r.assigned() {
		return unless(r.is(rules.Completed))
	}
	r.finish(rules.Completed, m.now)
	return nil
}
