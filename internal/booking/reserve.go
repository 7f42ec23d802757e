package booking

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

const maxKeyBytes = 200

// Request asks for a seat and a period. A zero StartsAt means now.
type Request struct {
	SeatID           int
	StartsAt, EndsAt time.Time
	IdempotencyKey   string
}

// Reserve holds a seat for the actor, who must be signed in. The same request, or the same key, returns
// the reservation that it made before. It fails with the code of the first rule broken, or RateLimited.
func (s *Service) Reserve(ctx context.Context, actor access.Actor, request Request) (*ent.Reservation, error) {
	if err := actor.Require(access.Reader); err != nil {
		return nil, err
	}
	if len(request.IdempotencyKey) > maxKeyBytes || strings.ContainsRune(request.IdempotencyKey, 0) {
		return nil, fault.New(fault.InvalidInput, "An idempotency key has at most %d bytes, and no NUL.", maxKeyBytes).On("idempotencyKey")
	}
	if err := s.attempts.spend(actor.UserID); err != nil {
		return nil, err
	}
	request.IdempotencyKey = cmp.Or(request.IdempotencyKey, rand.Text())

	needs := scope{
		seats:    []int{request.SeatID},
		people:   []int{actor.UserID},
		requests: []requestKey{{actor.UserID, request.IdempotencyKey}},
	}
	return s.submitFor(ctx, needs, func(u *unit) (*reservation, error) { return u.reserve(actor, request) })
}

func (u *unit) reserve(actor access.Actor, request Request) (*reservation, error) {
	p, s := u.people[actor.UserID], u.seats[request.SeatID]
	if p == nil || !p.active {
		return nil, fault.New(fault.Forbidden, "Only an active account can reserve a seat.")
	}
	fingerprint := fmt.Sprint(request.SeatID, request.StartsAt.UnixMilli(), request.EndsAt.UnixMilli())
	if earlier, err := p.repeated(request.IdempotencyKey, fingerprint); earlier != nil || err != nil {
		return earlier, err
	}
	if s == nil {
		return nil, fault.New(fault.NotFound, "There is no such seat.").On("seatId")
	}
	if s.Kind != rules.Reservable {
		return nil, fault.New(fault.SeatUnavailable, "Seat %s cannot be reserved. Choose another.", s.Label).On("seatId")
	}
	span, err := s.room.Period(calendar.Span{Start: request.StartsAt, End: request.EndsAt}, u.now)
	if err != nil {
		return nil, err
	}
	if err := vacant(s, p, span); err != nil {
		return nil, err
	}
	if err := s.room.Afford(span, p.usage(u.now)); err != nil {
		return nil, err
	}

	r := u.create(&ent.Reservation{
		SeatID: s.ID, UserID: p.id, StartsAt: span.Start, EndsAt: span.End, HeldFrom: span.Start,
		IdempotencyKey: request.IdempotencyKey, Request: fingerprint,
	})
	u.step(actor, r, rules.Must(rules.None, rules.Reserve), u.now)
	return r, nil
}

// repeated returns the reservation that this request has made already: by its key, or failing that as a
// double tap.
func (p *person) repeated(key, fingerprint string) (*reservation, error) {
	var twin *reservation
	for _, r := range p.reservations {
		switch same := r.Request == fingerprint; {
		case r.IdempotencyKey == key && same:
			return r, nil
		case r.IdempotencyKey == key:
			return nil, fault.New(fault.IdempotencyMismatch, "That idempotency key was used for another request. Use a new one.").On("idempotencyKey")
		case same && r.Status.Live():
			twin = r
		}
	}
	return twin, nil
}

// vacant refuses a span during which the seat has a holder, or the person a seat.
func vacant(s *seat, p *person, span calendar.Span) error {
	zone := s.room.Zone
	if taken := s.Holds.Overlapping(span); len(taken) > 0 {
		return fault.New(fault.SeatTaken, "Seat %s is taken from %s to %s. Choose another seat or time.",
			s.Label, zone.Clock(taken[0].Start), zone.Clock(taken[0].End))
	}
	for _, r := range p.reservations {
		if r.Status.Live() && r.hold().Overlaps(span) {
			return fault.New(fault.AlreadySeated, "You hold another seat from %s to %s. Give it up, or choose another time.",
				zone.Clock(r.HeldFrom), zone.Clock(r.EndsAt))
		}
	}
	return nil
}

func (p *person) usage(now time.Time) rules.Usage {
	var usage rules.Usage
	for _, r := range p.reservations {
		spent := calendar.Span{Start: r.StartsAt, End: r.EndsAt}
		switch {
		case r.Status == rules.Cancelled:
			continue
		case r.EndedAt != nil:
			spent.End = *r.EndedAt
		case r.EndsAt.After(now):
			usage.Live++
		}
		usage.Spent = append(usage.Spent, spent)
	}
	return usage
}
