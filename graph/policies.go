package graph

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/store"
)

func (q query) Policies(ctx context.Context) ([]*model.Policy, error) {
	rows, err := q.Floorplan.Policies(ctx)
	return store.Column(rows, model.NewPolicy), err
}

func (m mutation) PolicyCreate(ctx context.Context, input model.PolicyCreateInput) (*model.PolicyPayload, error) {
	var created *ent.RoomPolicy
	settings, err := input.Settings()
	if err == nil {
		created, err = m.Floorplan.CreatePolicy(ctx, access.From(ctx), input.Name, settings)
	}
	userErrors, err := refusals(err)
	return &model.PolicyPayload{Policy: optional(created, model.NewPolicy), UserErrors: userErrors}, err
}
