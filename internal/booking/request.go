package booking

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"
	"uuid"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

const maxKeyBytes = 200

// newKey makes an idempotency key. It begins with the time, so that years of old keys stay out of its way in their index.
func newKey() string { return uuid.NewV7().String() }

// Request asks for a new reservation. A zero StartsAt means now.
type Request struct {
	SeatID           int
	StartsAt, EndsAt time.Time
	IdempotencyKey   string
	// Code proves presence, for sitting down.
	Code string
	// UserID names the person for whom staff are acting, and Reason says why.
	UserID int
	Reason string

	// keyed says that the key is the caller's own.
	keyed bool
	// rooms and wished stand in for SeatID when any seat would do.
	rooms  []int
	wished string
}

// admission returns the span that a request may hold, or the rule that it breaks.
type admission func(u *unit, by agent, s *seat, p *person, request Request) (calendar.Span, error)

// choice is an admission that also finds the seat.
type choice func(u *unit, by agent, p *person, request Request) (*seat, calendar.Span, error)

// named chooses the seat that the request names.
func named(admit admission) choice {
	return func(u *unit, by agent, p *person, request Request) (s *seat, span calendar.Span, err error) {
		if s, err = u.find(by, request.SeatID); err == nil {
			span, err = admit(u, by, s, p, request)
		}
		return s, span, err
	}
}

// authorise fills in whom a request is for, and checks that the actor may ask for them.
func (r *Request) authorise(actor access.Actor) (agent, error) {
	by := agent{Actor: actor, code: r.Code}
	if len(r.IdempotencyKey) > maxKeyBytes || strings.ContainsRune(r.IdempotencyKey, 0) {
		return by, cmp.Or[error](actor.Require(access.Reader),
			fault.New(fault.InvalidInput, "An idempotency key has at most %d bytes, and no NUL.", maxKeyBytes).On("idempotencyKey"))
	}
	r.keyed = r.IdempotencyKey != ""
	r.UserID, r.IdempotencyKey = cmp.Or(r.UserID, actor.Self()), cmp.Or(r.IdempotencyKey, newKey())
	if r.UserID == actor.Self() {
		return by, actor.Require(access.Reader)
	}
	by.reason = r.Reason
	return by, cmp.Or(actor.Require(access.Staff), fault.CheckWords("reason", r.Reason))
}

func (r Request) scope() scope {
	needs := scope{seats: nonZero(r.SeatID), roomSeats: r.rooms, people: []int{r.UserID}, newIDs: 1}
	// A key that Carrel has just made can only be on a recent reservation, and those are loaded with the person.
	if r.keyed {
		needs.requests = []requestKey{{r.UserID, r.IdempotencyKey}}
	}
	return needs
}

func (r Request) fingerprint(action rules.Action) string {
	return fmt.Sprint(strings.TrimPrefix(string(action), "reservation."), " ", r.SeatID, r.StartsAt.UnixMilli(), r.EndsAt.UnixMilli(), r.wished)
}

func nonZero(id int) []int {
	if id == 0 {
		return nil
	}
	return []int{id}
}

// take makes the reservation that choose allows. The same request, or the same key, returns the one that it made before.
func (s *Service) take(ctx context.Context, by agent, request Request, action rules.Action, choose choice) (*ent.Reservation, error) {
	if !by.standsIn(request.UserID) {
		if _, err := s.attempts.Spend(ctx, request.UserID); err != nil {
			return nil, err
		}
	}
	return s.submitFor(ctx, by, request.scope(), func(u *unit) (*reservation, error) {
		earlier, seat, span, err := u.consider(by, request, action, choose)
		if earlier != nil || err != nil {
			return earlier, err
		}
		r := u.create(&ent.Reservation{
			SeatID: seat.ID, UserID: request.UserID, Assigned: action == rules.Assign,
			StartsAt: span.Start, EndsAt: span.End, HeldFrom: span.Start,
			IdempotencyKey: request.IdempotencyKey, Request: request.fingerprint(action),
		})
		r.Allowance = u.rulesOf(r).CheckInLate + u.people[r.UserID].granted.ExtraTime
		u.step(by, r, rules.Must(rules.None, action), u.now)
		if r.Assigned && !span.Start.After(u.now) {
			u.catchUp(r)
		}
		return r, nil
	})
}

// consider returns the reservation that a request has made already, or else the seat and the span that it may hold.
func (u *unit) consider(by agent, request Request, action rules.Action, choose choice) (earlier *reservation, s *seat, span calendar.Span, err error) {
	p := u.people[request.UserID]
	if p == nil || !p.active {
		return nil, nil, span, fault.New(fault.NotFound, "There is no such active account.").On("userId")
	}
	if earlier, err = p.repeated(request, request.fingerprint(action)); earlier != nil || err != nil {
		return earlier, nil, span, err
	}
	s, span, err = choose(u, by, p, request)
	return nil, s, span, err
}

// repeated returns the reservation that this request has made already: by its key, or if it came with
// none, as a double tap.
func (p *person) repeated(request Request, fingerprint string) (*reservation, error) {
	var twin *reservation
	for _, r := range p.reservations {
		switch same := r.Request == fingerprint; {
		case r.IdempotencyKey == request.IdempotencyKey && same:
			return r, nil
		case r.IdempotencyKey == request.IdempotencyKey:
			return nil, fault.New(fault.IdempotencyMismatch, "That idempotency key was used for another request. Use a new one.").On("idempotencyKey")
		case same && !request.keyed && r.Status.Live() && (r.SeatID == request.SeatID || request.SeatID == 0):
			twin = r
		}
	}
	return twin, nil
}
