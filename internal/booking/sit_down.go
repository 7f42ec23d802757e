package booking

import (
	"cmp"
	"context"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
)

// SitDown checks the actor, or as staff someone else, in at a seat that is free now. With no EndsAt the stay
// lasts as long as it may. It fails as Reserve does, or with PresenceRequired.
func (s *Service) SitDown(ctx context.Context, actor access.Actor, request Request) (*ent.Reservation, error) {
	by, err := request.authorise(actor)
	if err != nil {
		return nil, err
	}
	return s.take(ctx, by, request, rules.SitDown, named(admitSitting))
}

func admitSitting(u *unit, by agent, s *seat, p *person, request Request) (span calendar.Span, err error) {
	if s.Kind == rules.Assigned {
		return span, wrongKind(s)
	}
	if err := u.unblocked(s.room, p); err != nil && s.Kind == rules.Reservable {
		return span, err
	}
	room, usage := s.room.Rules.At(u.now), p.usage(u.now, nil)
	if request.EndsAt.IsZero() {
		obstacles := slices.Concat(s.Holds, s.Closed, p.holds(nil))
		slices.SortFunc(obstacles, func(a, b calendar.Span) int { return a.Start.Compare(b.Start) })
		span = calendar.Span{Start: u.now, End: room.LongestStay(u.now, obstacles, usage)}
		err = room.Admit(span, u.now)
	} else {
		span, err = room.Period(calendar.Span{End: request.EndsAt}, u.now)
	}
	if err != nil {
		return span, err
	}
	return span, cmp.Or(u.claim(by, s, p, span, nil), room.Another(usage), u.present(by, s, p, room))
}
