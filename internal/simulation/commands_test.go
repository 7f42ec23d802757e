package simulation

import (
	"context"
	"fmt"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/violation"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/closure"
	"github.com/carrel-app/carrel/internal/rules"
)

const reason = "As agreed at the desk"

// outcome is what the model and the product made of one command.
type outcome struct {
	input string
	want  refusals
	got   error
}

// command draws its input and runs on both sides. It returns nil if it has nothing to act on.
type command struct {
	name   string
	weight int
	run    func() *outcome
}

func (tr *trial) commands() []command {
	m, b := tr.m, tr.Booking
	return []command{
		{"reserve", 22, tr.reserve},
		{"reserve what follows", 8, tr.reserveWhatFollows},
		{"sit down", 8, tr.sitDown},
		{"assign", 1, tr.assign},
		{"cancel", 8, tr.act(m.cancel, b.Cancel, rules.Pending)},
		{"check in", 16, tr.act(m.checkIn, b.CheckIn, rules.Pending)},
		{"step away", 14, tr.act(m.stepAway, b.StepAway, rules.CheckedIn)},
		{"return", 24, tr.act(m.comeBack, b.Return, rules.Away)},
		{"check out", 2, tr.act(m.checkOut, b.CheckOut, rules.CheckedIn, rules.Away)},
		{"extend", 16, tr.extend},
		{"move", 7, tr.move},
		{"release", 2, tr.release},
		{"close", 2, tr.close},
		{"lift", 5, tr.lift},
		{"revoke", 2, tr.revoke},
		{"ban", 1, tr.ban},
		{"unban", 12, tr.unban},
		{"wait", 20, tr.wait},
	}
}

func (tr *trial) reserve() *outcome {
	s := tr.someSeat(rules.Reservable)
	start := tr.someStart(s.room)
	return tr.reserveFor(tr.somePerson(), s, period{start, tr.someEnd(s.room, start)})
}

func (tr *trial) reserveWhatFollows() *outcome {
	r := tr.someReservation(rules.CheckedIn, rules.Away)
	if r == nil {
		return nil
	}
	return tr.reserveFor(r.person, r.seat, period{r.end, tr.someEnd(r.seat.room, r.end)})
}

func (tr *trial) reserveFor(who *person, s *seat, p period) *outcome {
	_, err := tr.Booking.Reserve(tr.t.Context(), who.actor(), booking.Request{SeatID: s.id, StartsAt: p.start, EndsAt: p.end})
	return &outcome{fmt.Sprintf("person %d, seat %d, %s", who.id, s.id, p), tr.m.reserve(who, s, p), err}
}

func (tr *trial) sitDown() *outcome {
	who, s := tr.somePerson(), tr.someSeat(rules.Reservable, rules.WalkIn)
	end := pick(tr.random, never, tr.someEnd(s.room, never))
	_, err := tr.Booking.SitDown(tr.t.Context(), who.actor(), booking.Request{SeatID: s.id, EndsAt: end})
	return &outcome{fmt.Sprintf("person %d, seat %d, until %s", who.id, s.id, stamp(end)), tr.m.sitDown(who, s, end), err}
}

func (tr *trial) assign() *outcome {
	who, s, now := tr.somePerson(), tr.someSeat(rules.Assigned), tr.m.now.Truncate(minute)
	p := period{pick(tr.random, never, now.Add(20*minute)), now.Add(pick(tr.random, 50*minute, 5*hour))}
	_, err := tr.Booking.Assign(tr.t.Context(), tr.staff,
		booking.Request{UserID: who.id, SeatID: s.id, StartsAt: p.start, EndsAt: p.end, Reason: reason})
	return &outcome{fmt.Sprintf("person %d, seat %d, %s", who.id, s.id, p), tr.m.assign(who, s, p), err}
}

type action = func(context.Context, access.Actor, booking.Act) (*ent.Reservation, error)

func (tr *trial) act(want func(*reservation) refusals, do action, from ...rules.Status) func() *outcome {
	return func() *outcome {
		r := tr.someReservation(from...)
		if r == nil {
			return nil
		}
		_, err := do(tr.t.Context(), r.person.actor(), booking.Act{ID: r.id})
		return &outcome{r.String(), want(r), err}
	}
}

func (tr *trial) extend() *outcome {
	r := tr.someReservation(rules.Pending, rules.CheckedIn, rules.Away)
	if r == nil || r.end.Sub(tr.m.now) > hour && !tr.oneIn(5) {
		return nil
	}
	end := tr.someEnd(r.seat.room, r.end)
	_, err := tr.Booking.Extend(tr.t.Context(), r.person.actor(), booking.Act{ID: r.id}, end)
	return &outcome{fmt.Sprintf("%s, until %s", r.String(), stamp(end)), tr.m.extend(r, end), err}
}

func (tr *trial) move() *outcome {
	r, to := tr.someReservation(rules.Pending, rules.CheckedIn, rules.Away), tr.someSeat(rules.Reservable, rules.WalkIn)
	if r == nil {
		return nil
	}
	_, err := tr.Booking.Move(tr.t.Context(), r.person.actor(), booking.Act{ID: r.id}, to.id)
	return &outcome{fmt.Sprintf("%s, to seat %d", r.String(), to.id), tr.m.move(r, to), err}
}

func (tr *trial) release() *outcome {
	r, squatting := tr.someReservation(rules.Pending, rules.CheckedIn, rules.Away), tr.oneIn(2)
	if r == nil {
		return nil
	}
	_, err := tr.Booking.Release(tr.t.Context(), tr.staff, booking.Act{ID: r.id, Reason: reason}, squatting)
	return &outcome{fmt.Sprintf("%s, squatting %t", r.String(), squatting), tr.m.release(r, squatting), err}
}

func (tr *trial) close() *outcome {
	start := later(tr.m.now, tr.m.now.Truncate(10*minute).Add(pick(tr.random, 0, 20*minute, 40*minute, 90*minute)))
	c := &closing{period: period{start, start.Truncate(10 * minute).Add(pick(tr.random, 20*minute, hour, 3*hour))}}
	request := closure.Request{Span: calendar.Span{Start: c.start, End: c.end}, Reason: reason}
	if s := pick(tr.random, tr.m.seats...); tr.oneIn(2) {
		request.SeatIDs, c.seats = []int{s.id}, []*seat{s}
	} else {
		request.RoomID = tr.roomIDs[s.room]
		c.seats = slices.DeleteFunc(slices.Clone(tr.m.seats), func(other *seat) bool { return other.room != s.room })
	}
	stored, err := tr.Closures.Create(tr.t.Context(), tr.staff, request)
	if err == nil {
		c.id = stored.ID
	}
	tr.m.close(c)
	return &outcome{fmt.Sprintf("room %d, seats %v, %s", request.RoomID, request.SeatIDs, c.period), nil, err}
}

func (tr *trial) lift() *outcome {
	i := slices.IndexFunc(tr.m.closures, func(c *closing) bool { return c.end.After(tr.m.now) })
	if i < 0 {
		return nil
	}
	c := tr.m.closures[i]
	tr.m.lift(c)
	_, err := tr.Closures.Lift(tr.t.Context(), tr.staff, c.id, reason)
	return &outcome{fmt.Sprint("closure ", c.id), nil, err}
}

func (tr *trial) revoke() *outcome {
	who := tr.somePerson()
	ledger := who.ledger
	if len(ledger) == 0 {
		return nil
	}
	e := pick(tr.random, ledger[max(0, len(ledger)-4):]...)
	if e.kind == "" {
		return nil
	}
	tr.m.revoke(who, e)
	// Staff cannot name a violation that the sweeper has yet to record.
	tr.Advance(tr.Now())
	id := tr.DB.Violation.Query().Where(violation.ReservationID(e.reservation.id), violation.KindEQ(e.kind)).OnlyIDX(tr.t.Context())
	_, err := tr.Standings.Revoke(tr.t.Context(), tr.staff, id, reason)
	return &outcome{e.reservation.String(), nil, err}
}

func (tr *trial) ban() *outcome {
	who, until := tr.somePerson(), tr.m.now.Add(pick(tr.random, hour, 3*day))
	tr.m.ban(who, until)
	return &outcome{fmt.Sprintf("person %d, until %s", who.id, stamp(until)), nil, tr.Standings.Ban(tr.t.Context(), tr.staff, who.id, until, reason)}
}

func (tr *trial) unban() *outcome {
	who := tr.somePerson()
	if !tr.m.blocked(who) && !tr.oneIn(40) {
		return nil
	}
	tr.m.unban(who)
	return &outcome{fmt.Sprint("person ", who.id), nil, tr.Standings.Unban(tr.t.Context(), tr.staff, who.id, reason)}
}

func (tr *trial) wait() *outcome {
	to := tr.someMoment()
	tr.Advance(to)
	tr.m.advance(to)
	return &outcome{}
}
