package booking

import (
	"cmp"
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// Assign gives a person an assigned seat, for any length and outside all quotas. Only staff may. It fails
// with NotFound, InvalidInput, InThePast, SeatUnavailable, SeatTaken or AlreadySeated.
func (s *Service) Assign(ctx context.Context, actor access.Actor, request Request) (*ent.Reservation, error) {
	by, err := request.authorise(actor)
	if err := cmp.Or(actor.Require(access.Staff), err, fault.CheckWords("reason", request.Reason)); err != nil {
		return nil, err
	}
	by.reason = request.Reason
	return s.take(ctx, by, request, rules.Assign, named(admitAssignment))
}

func admitAssignment(u *unit, _ agent, s *seat, p *person, request Request) (calendar.Span, error) {
	span := calendar.Span{Start: calendar.Later(request.StartsAt, u.now), End: request.EndsAt}
	switch {
	case s.Kind != rules.Assigned:
		return span, wrongKind(s)
	case !request.EndsAt.After(request.StartsAt):
		return span, fault.New(fault.InvalidInput, "The end must lie after the start.").On("endsAt")
	case span.Empty():
		return span, fault.New(fault.InThePast, "That time has passed. Choose a later one.").On("endsAt")
	default:
		return span, vacant(s, p, span, nil)
	}
}
