package graph

import (
	"context"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/rules"
)

func (r userResolver) Standing(ctx context.Context, user *model.User) (*model.Standing, error) {
	folded, err := r.Standings.Of(ctx, access.From(ctx), user.User.ID)
	if folded == nil {
		return nil, err
	}
	return &model.Standing{Standing: folded}, nil
}

func (r ledgerEntryResolver) Violation(ctx context.Context, entry *model.LedgerEntry) (*model.Violation, error) {
	if entry.Kind != rules.Violated {
		return nil, nil
	}
	return r.violation(ctx, entry.ID)
}

func (q query) StandingRules(ctx context.Context) (*model.StandingRules, error) {
	tariff, err := q.Standings.Tariff(ctx)
	return optional(tariff, model.NewStandingRules), err
}

func (m mutation) StandingRulesUpdate(ctx context.Context, input model.StandingRulesInput) (*model.StandingRulesPayload, error) {
	tariff, err := m.Standings.UpdateTariff(ctx, access.From(ctx), input.ApplyTo)
	return model.Answer(optional(tariff, model.NewStandingRules), err)
}

func (m mutation) StandingReset(ctx context.Context, input model.StandingResetInput) (*model.DonePayload, error) {
	return model.Answer(true, m.Standings.Reset(ctx, access.From(ctx), input.Reason))
}

func (m mutation) UserBan(ctx context.Context, input model.UserBanInput) (*model.UserPayload, error) {
	return edit(ctx, input.ID, model.UserKind, m.user, nil, func(id int) error {
		return m.Standings.Ban(ctx, access.From(ctx), id, model.OrZero(input.Until), input.Reason)
	})
}

func (m mutation) UserUnban(ctx context.Context, input model.ReasonInput) (*model.UserPayload, error) {
	return edit(ctx, input.ID, model.UserKind, m.user, nil, func(id int) error {
		return m.Standings.Unban(ctx, access.From(ctx), id, input.Reason)
	})
}
