package graph

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

func (q query) Policies(ctx context.Context) ([]*model.Policy, error) {
	rows, err := q.Floorplan.Policies(ctx)
	return store.Column(rows, model.NewPolicy), err
}

func (policyResolver) Eligibility(ctx context.Context, policy *model.Policy) (*string, error) {
	return forStaff(ctx, string(policy.Eligibility))
}

func (policyResolver) Yaml(ctx context.Context, policy *model.Policy) (*string, error) {
	document, err := floorplan.PolicyYAML(policy.Stored)
	if err != nil {
		return nil, err
	}
	return forStaff(ctx, document)
}

func (m mutation) PolicyCreate(ctx context.Context, input model.PolicyInput) (*model.PolicyPayload, error) {
	var created *ent.RoomPolicy
	settings := rules.Standard()
	err := input.ApplyTo(&settings)
	if err == nil {
		created, err = m.Floorplan.CreatePolicy(ctx, access.From(ctx), *input.Name, settings)
	}
	return model.Answer(optional(created, model.NewPolicy), err)
}

func (m mutation) PolicyUpdate(ctx context.Context, input model.PolicyInput) (*model.PolicyPayload, error) {
	return change(input.ID, model.PolicyKind, model.NewPolicy, func(id int) (*ent.RoomPolicy, error) {
		return m.Floorplan.UpdatePolicy(ctx, access.From(ctx), id, input.Name, input.ApplyTo)
	})
}

func (m mutation) PolicyImport(ctx context.Context, input model.PolicyImportInput) (*model.PolicyPayload, error) {
	row, err := m.Floorplan.ImportPolicy(ctx, access.From(ctx), input.Yaml)
	return model.Answer(optional(row, model.NewPolicy), err)
}

func (m mutation) PolicyDelete(ctx context.Context, input model.IDInput) (*model.DonePayload, error) {
	return done(input.ID, model.PolicyKind, func(id int) error { return m.Floorplan.DeletePolicy(ctx, access.From(ctx), id) })
}
