package booking

import (
	"cmp"
	"time"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// Every way of getting time on a seat asks the questions in this file, so that none is a side door.

// find returns a seat that the agent may take.
func (u *unit) find(by agent, seatID int) (*seat, error) {
	s := u.seats[seatID]
	switch {
	case s == nil || !s.room.VisibleTo(by.Actor):
		return nil, fault.New(fault.NotFound, "There is no such seat.").On("seatId")
	case by.Device == access.Kiosk && s.room.BuildingID != by.Place:
		return nil, fault.New(fault.Forbidden, "This kiosk serves another building.")
	case s.Retired:
		return nil, fault.New(fault.SeatUnavailable, "Seat %s is no longer on the plan. Choose another.", s.Label).On("seatId")
	default:
		return s, nil
	}
}

// wrongKind says how a seat is taken, to someone who tried another way.
func wrongKind(s *seat) error {
	switch s.Kind {
	case rules.WalkIn:
		return fault.New(fault.SeatUnavailable, "Seat %s cannot be reserved: sit down at it when it is free.", s.Label).On("seatId")
	case rules.Assigned:
		return fault.New(fault.SeatUnavailable, "Seat %s is given out by staff.", s.Label).On("seatId")
	default:
		return fault.New(fault.SeatUnavailable, "Seat %s is for anyone to reserve.", s.Label).On("seatId")
	}
}

// unblocked refuses a blocked person.
func (u *unit) unblocked(r *room, p *person) error {
	return rules.Standing{BlockedUntil: u.books.BlockedUntil(p.id, u.now)}.Allows(r.Zone())
}

// claim checks that a person may hold a seat for a span that the room's hours and policy admit. A reservation
// that the span is to replace counts for nothing.
func (u *unit) claim(by agent, s *seat, p *person, span calendar.Span, replaced *reservation) error {
	if !p.eligible(s, span) {
		return fault.New(fault.NotEligible, "Seat %s is kept for other readers. Choose another.", s.Label).On("seatId")
	}
	if err := cmp.Or(u.drawn(s.room, span), inService(s, span), u.mayReturn(by, s, p, span), vacant(s, p, span, replaced)); err != nil {
		return err
	}
	if replaced != nil && u.seats[replaced.SeatID].room == s.room {
		// Another seat of the same room adds no time, whatever the quotas have become.
		return nil
	}
	if replaced != nil {
		// The time from an early check-in counts toward no quota.
		span.Start = calendar.Later(span.Start, replaced.StartsAt)
	}
	return s.room.Rules.At(span.Start).Afford(span, p.usage(u.now, replaced))
}

func inService(s *seat, span calendar.Span) error {
	closed := s.Closed.Overlapping(span)
	switch {
	case len(closed) == 0:
		return nil
	case closed[0].End.Equal(calendar.Forever()):
		return fault.New(fault.Closed, "Seat %s is out of service. Choose another.", s.Label)
	default:
		return fault.New(fault.Closed, "Seat %s is closed from %s to %s. Choose another seat or time.",
			s.Label, s.room.Zone().Stamp(closed[0].Start), s.room.Zone().Stamp(closed[0].End))
	}
}

// vacant refuses a span during which the seat has a holder, or the person a seat.
func vacant(s *seat, p *person, span calendar.Span, replaced *reservation) error {
	zone := s.room.Zone()
	if taken := s.Holds.Overlapping(span); len(taken) > 0 {
		return &TakenError{SeatID: s.ID, UserID: p.id, Span: span, refusal: fault.New(fault.SeatTaken,
			"Seat %s is taken from %s to %s. Choose another seat or time.", s.Label, zone.Clock(taken[0].Start), zone.Clock(taken[0].End))}
	}
	return unseated(zone, p, span, replaced)
}

func unseated(zone calendar.Zone, p *person, span calendar.Span, replaced *reservation) error {
	for _, r := range p.reservations {
		if r.Assigned && r.Status.Live() && r.hold().Overlaps(span) {
			return fault.New(fault.AlreadySeated, "You have an assigned seat until %s. Ask at the desk if you need another.", zone.Stamp(r.EndsAt))
		}
	}
	if held := p.holds(replaced).Overlapping(span); len(held) > 0 {
		return fault.New(fault.AlreadySeated, "You hold another seat from %s to %s. Give it up, or choose another time.",
			zone.Clock(held[0].Start), zone.Clock(held[0].End))
	}
	return nil
}

func (p *person) holds(except *reservation) (holds calendar.Spans) {
	for _, r := range p.reservations {
		if r != except && r.Status.Live() {
			holds = holds.With(r.hold())
		}
	}
	return holds
}

// usage counts of a replaced reservation only the time that has passed.
func (p *person) usage(now time.Time, replaced *reservation) rules.Usage {
	var usage rules.Usage
	for _, w := range p.waits {
		if w.EndedAt == nil && w.EndsAt.After(now) {
			usage.Live++
		}
	}
	for _, r := range p.reservations {
		spent := calendar.Span{Start: r.StartsAt, End: r.EndsAt}
		switch {
		case r.Status == rules.Cancelled || r.Assigned:
			continue
		case r == replaced:
			spent.End = now
		case r.EndedAt != nil:
			spent.End = *r.EndedAt
		case r.EndsAt.After(now):
			usage.Live++
		}
		usage.Spent = append(usage.Spent, spent)
	}
	return usage
}

func (u *unit) proof(by agent, s *seat) rules.Proof {
	return rules.Proof{Signer: u.signer, RoomID: s.RoomID, SeatID: s.ID, LabelSerial: s.LabelSerial, Code: by.code}
}

// present refuses someone who has not shown that they are at the seat. Staff and kiosks see for themselves.
func (u *unit) present(by agent, s *seat, p *person, room rules.Room) error {
	if by.seesFor(p.id) {
		return nil
	}
	proof := u.proof(by, s)
	if p.inside == s.room.BuildingID {
		proof.EnteredAt = p.gateAt
	}
	return room.Presence.Check(proof, u.now)
}
