package booking

import (
	"cmp"
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
)

// Reserve holds a seat for the actor, or as staff for someone else. It fails with the code of the first rule
// broken, or RateLimited.
func (s *Service) Reserve(ctx context.Context, actor access.Actor, request Request) (*ent.Reservation, error) {
	by, err := request.authorise(actor)
	if err != nil {
		return nil, err
	}
	return s.take(ctx, by, request, rules.Reserve, named(admitReservation))
}

// WouldReserve returns what Reserve would fail with now, by the same code. It changes nothing, and waits for no lock.
func (s *Service) WouldReserve(ctx context.Context, actor access.Actor, request Request) error {
	by, err := request.authorise(actor)
	if err != nil {
		return err
	}
	var refusal error
	err = s.writer.look(ctx, request.scope(), func(u *unit) {
		_, _, _, refusal = u.consider(by, request, rules.Reserve, named(admitReservation))
	})
	return cmp.Or(err, refusal)
}

func admitReservation(u *unit, by agent, s *seat, p *person, request Request) (span calendar.Span, err error) {
	if s.Kind != rules.Reservable {
		return span, wrongKind(s)
	}
	if err := u.unblocked(s.room, p); err != nil {
		return span, err
	}
	room := s.room.Rules.At(calendar.Later(request.StartsAt, u.now))
	if span, err = room.Period(calendar.Span{Start: request.StartsAt, End: request.EndsAt}, u.now); err != nil {
		return span, err
	}
	return span, cmp.Or(u.claim(by, s, p, span, nil), room.Another(p.usage(u.now, nil)))
}
