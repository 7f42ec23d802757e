package graph

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/standing"
	"github.com/carrel-app/carrel/internal/store"
)

func (s *Services) violation(ctx context.Context, id int) (*model.Violation, error) {
	row, err := s.Standings.Violation(ctx, access.From(ctx), id)
	return optional(row, model.NewViolation), err
}

func (q query) Violations(ctx context.Context, input *model.ViolationFilter, order model.RecordOrder, first *int, after *string) (*model.ViolationConnection, error) {
	var keys model.Keys
	given := model.OrZero(input)
	filter := standing.Filter{
		UserID: keys.Optional(given.UserID, model.UserKind), RoomID: keys.Optional(given.RoomID, model.RoomKind),
		Verdict: model.OrZero(given.Verdict), Kinds: given.Kinds, From: model.OrZero(given.From), To: model.OrZero(given.To),
	}
	if keys.Err != nil {
		return nil, keys.Err
	}
	return model.Paginate(first, after, model.NewViolation, func(page store.Page) (store.Paged[*ent.Violation], error) {
		page.OldestFirst = order == model.RecordOrderOldestFirst
		return q.Standings.Violations(ctx, access.From(ctx), filter, page)
	})
}

func (r userResolver) Violations(ctx context.Context, user *model.User, first *int, after *string) (*model.ViolationConnection, error) {
	return model.Paginate(first, after, model.NewViolation, func(page store.Page) (store.Paged[*ent.Violation], error) {
		return r.Standings.ViolationsOf(ctx, access.From(ctx), user.User.ID, page)
	})
}

func (r violationResolver) Reservation(ctx context.Context, violation *model.Violation) (*model.Reservation, error) {
	return r.reservation(ctx, violation.ReservationID)
}

func (m mutation) ViolationAppeal(ctx context.Context, input model.ReasonInput) (*model.ViolationPayload, error) {
	return judge(ctx, input, m.Standings.Appeal)
}

func (m mutation) ViolationRevoke(ctx context.Context, input model.ViolationRevokeInput) (*model.ViolationPayload, error) {
	return judge(ctx, model.ReasonInput(input), m.Standings.Revoke)
}

func (m mutation) ViolationUphold(ctx context.Context, input model.ReasonInput) (*model.ViolationPayload, error) {
	return judge(ctx, input, m.Standings.Uphold)
}

func judge(ctx context.Context, input model.ReasonInput, action func(context.Context, access.Actor, int, string) (*ent.Violation, error)) (*model.ViolationPayload, error) {
	return change(input.ID, model.ViolationKind, model.NewViolation, func(id int) (*ent.Violation, error) {
		return action(ctx, access.From(ctx), id, input.Reason)
	})
}

func (m mutation) ViolationsWaive(ctx context.Context, input model.ViolationsWaiveInput) (*model.ViolationsWaivePayload, error) {
	return model.Answer(withID(input.RoomID, model.RoomKind, func(room int) (int, error) {
		return m.Standings.Waive(ctx, access.From(ctx), room, calendar.Span{Start: input.StartsAt, End: input.EndsAt}, input.Reason)
	}))
}
