package simulation

import (
	"fmt"
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

func (m *model) reserve(who *person, s *seat, asked period) refusals {
	r := &reservation{person: who, seat: s, status: rules.Pending, asked: fmt.Sprint("reserve ", asked)}
	no := m.plan(r, asked)
	no.when(s.kind != rules.Reservable, fault.SeatUnavailable)
	no.when(m.blocked(who), fault.Blocked)
	r.allow(r.start, s.room.checkInLate)
	return m.add(r, no)
}

func (m *model) sitDown(who *person, s *seat, end time.Time) refusals {
	r := &reservation{person: who, seat: s, asked: "sit until " + stamp(end)}
	r.checkIn(m.now)
	var no refusals
	if end.IsZero() {
		no = m.stayLongest(r)
	} else {
		no = m.plan(r, period{never, end})
	}
	no.when(s.kind == rules.Assigned, fault.SeatUnavailable)
	no.when(s.kind == rules.Reservable && m.blocked(who), fault.Blocked)
	return m.add(r, no)
}

func (m *model) assign(who *person, s *seat, asked period) refusals {
	r := &reservation{person: who, seat: s, status: rules.Pending, asked: fmt.Sprint("assign ", asked)}
	r.period = period{later(asked.start, m.now), asked.end}
	no := m.clashes(r, r.period)
	no.when(s.kind != rules.Assigned, fault.SeatUnavailable)
	return m.add(r, no)
}

func (m *model) add(r *reservation, no refusals) refusals {
	for _, old := range m.live() {
		if old.person == r.person && old.seat == r.seat && old.asked == r.asked {
			return nil
		}
	}
	if no == nil {
		r.made = m.now
		m.reservations = append(m.reservations, r)
	}
	return no
}

// plan gives a new reservation the period that was asked for.
func (m *model) plan(r *reservation, asked period) (no refusals) {
	r.period, no = m.shape(r.seat.room, asked)
	no.when(m.full(r), fault.QuotaReached)
	return append(no, m.admit(r, r.period)...)
}

// shape reads the times of a request, and applies the rules about them alone.
func (m *model) shape(room *room, asked period) (p period, no refusals) {
	p = asked
	no.when(asked.end.Before(asked.start), fault.InvalidInput)
	step := m.now.Truncate(room.step)
	opensLater := asked.start.After(m.now) && asked.start.Equal(room.open(m.now).start)
	if asked.start.IsZero() || asked.start.Truncate(room.step).Equal(step) && !opensLater {
		p.start, asked.start = m.now, step
	}
	no.when(p.start.Before(m.now) || !p.end.After(m.now), fault.InThePast)
	no.when(!room.onGrid(asked.start) || !room.onGrid(asked.end), fault.OffStep)
	no.when(asked.length() < room.minLength, fault.TooShort)
	no.when(p.length() > room.maxLength, fault.TooLong)
	return p, no
}

// stayLongest tries each later end at which a stay can stop, and keeps the last that is allowed.
func (m *model) stayLongest(r *reservation) (no refusals) {
	room := r.seat.room
	r.start = m.now
	for end := m.now.Truncate(minute).Add(minute); ; end = end.Add(minute) {
		if !room.onGrid(end) && !m.inTheWay(r, end) {
			continue
		}
		no = m.admit(r, period{m.now, end})
		no.when(m.full(r), fault.QuotaReached)
		no.when(end.Sub(m.now) > room.maxLength, fault.TooLong)
		switch {
		case no == nil:
			r.end = end
		case r.end.IsZero():
			return no
		default:
			return nil
		}
	}
}

func (m *model) inTheWay(r *reservation, at time.Time) bool {
	return m.closed(r.seat, instant(at)) || m.clashes(r, instant(at)) != nil
}

func (m *model) extend(r *reservation, end time.Time) refusals {
	if !r.live() || r.assigned() {
		return refusals{fault.InvalidState}
	}
	if end.Equal(r.end) {
		return nil
	}
	room, added := r.seat.room, period{r.end, end}
	no := m.admit(r, added)
	no.when(m.blocked(r.person), fault.Blocked)
	no.when(end.Before(r.end), fault.InvalidInput)
	no.when(r.end.Sub(m.now) > room.extendWindow, fault.TooEarly)
	no.when(r.extensions >= room.extensions, fault.QuotaReached)
	no.when(!room.onGrid(end), fault.OffStep)
	no.when(added.length() > room.maxLength, fault.TooLong)
	if no == nil {
		cutShort := r.is(rules.Pending) && r.deadline.Equal(r.end)
		r.end = end
		r.extensions++
		if cutShort && r.restarted {
			r.deadline = earlier(m.now.Add(r.allowance), end)
		} else if cutShort {
			r.deadline = earlier(later(r.start, r.made).Add(r.allowance), end)
		}
	}
	return no
}

func (m *model) move(r *reservation, to *seat) refusals {
	if !r.live() || r.assigned() {
		return refusals{fault.InvalidState}
	}
	if to == r.seat {
		return nil
	}
	from, remains := r.seat, period{later(r.held().start, m.now), r.end}
	r.seat = to
	no := m.admit(r, remains)
	if to.room == from.room {
		no = slices.DeleteFunc(no, func(code fault.Code) bool { return code == fault.QuotaReached })
	}
	no.when(to.kind == rules.Assigned || to.kind == rules.WalkIn && !r.is(rules.CheckedIn), fault.SeatUnavailable)
	no.when(to.kind == rules.Reservable && from.kind == rules.WalkIn && m.blocked(r.person), fault.Blocked)
	if to.room != from.room {
		no.when(r.is(rules.Away), fault.InvalidState)
		no.when(m.full(r), fault.QuotaReached)
		no.when(r.end.Sub(later(r.start, m.now)) > to.room.maxLength, fault.TooLong)
		no.when(!to.room.onGrid(r.end), fault.OffStep)
		if remains.start.After(m.now) {
			_, misshapen := m.shape(to.room, remains)
			no = append(no, misshapen...)
		}
	}
	if len(no) == 0 {
		return nil
	}
	r.seat = from
	return no
}

// admit applies the rules that hold for any new time on a seat, however it is asked for.
func (m *model) admit(r *reservation, p period) refusals {
	room, open := r.seat.room, r.seat.room.open(p.start)
	no := m.clashes(r, p)
	no.when(p.start.Before(open.start) || p.end.After(open.end) || m.closed(r.seat, p), fault.Closed)
	no.when(m.now.Before(wall(p.end.Add(-1), -room.advanceDays, room.releaseTime)), fault.NotReleased)
	no.when(m.spent(r, p, dayOf(p.start)) > room.maxPerDay, fault.QuotaReached)
	no.when(room.maxPerWeek > 0 && m.spent(r, p, weekOf(p.start)) > room.maxPerWeek, fault.QuotaReached)
	return no
}

func (m *model) clashes(r *reservation, p period) (no refusals) {
	for _, other := range m.live() {
		if other != r && other.held().overlaps(p) {
			no.when(other.seat == r.seat, fault.SeatTaken)
			no.when(other.person == r.person, fault.AlreadySeated)
		}
	}
	return no
}

func (m *model) full(r *reservation) bool {
	own := slices.DeleteFunc(m.live(), func(other *reservation) bool { return other == r || other.person != r.person || other.assigned() })
	return len(own) >= r.seat.room.maxUpcoming
}

// spent is how much of a day or a week the holder would have reserved, if the reservation had that period too.
func (m *model) spent(r *reservation, p, during period) time.Duration {
	p.start = later(p.start, r.start)
	total := p.length()
	for _, other := range m.reservations {
		if other.person != r.person || other.assigned() || other.is(rules.Cancelled) {
			continue
		}
		used := other.period
		if !other.live() {
			used.end = earlier(used.end, other.ended)
		}
		if other == r {
			used.end = earlier(used.end, p.start)
		}
		total += used.within(during).length()
	}
	return total
}

// onGrid can truncate, because the zone is whole hours from UTC and no step is longer than one.
func (r *room) onGrid(t time.Time) bool {
	return t.Truncate(r.step).Equal(t) || t.Equal(r.open(t).start) || t.Equal(r.open(t).end)
}
