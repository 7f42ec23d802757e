package graph

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/webhook"
)

func (q query) Webhooks(ctx context.Context) ([]*model.Webhook, error) {
	rows, err := q.Services.Webhooks.List(ctx, access.From(ctx))
	if err != nil {
		return nil, err
	}
	return store.Column(rows, model.NewWebhook), nil
}

func (r webhookResolver) Deliveries(ctx context.Context, hook *model.Webhook, undeliveredOnly bool, first *int, after *string) (*model.WebhookDeliveryConnection, error) {
	return model.Paginate(first, after, model.NewWebhookDelivery, func(page store.Page) (store.Paged[*ent.WebhookDelivery], error) {
		return r.Webhooks.Deliveries(ctx, access.From(ctx), hook.Webhook.ID, undeliveredOnly, page)
	})
}

func (m mutation) WebhookCreate(ctx context.Context, input model.WebhookCreateInput) (*model.WebhookSecretPayload, error) {
	row, err := m.Webhooks.Create(ctx, access.From(ctx), input.URL, input.Events)
	return withSecret(model.Answer(optional(row, model.NewWebhook), err))
}

func (m mutation) WebhookUpdate(ctx context.Context, input model.WebhookUpdateInput) (*model.WebhookPayload, error) {
	return m.changeWebhook(ctx, input.ID, webhook.Change{URL: input.URL, Events: input.Events, Active: input.Active})
}

func (m mutation) WebhookSecretRotate(ctx context.Context, input model.IDInput) (*model.WebhookSecretPayload, error) {
	return withSecret(m.changeWebhook(ctx, input.ID, webhook.Change{NewSecret: true}))
}

func (m mutation) changeWebhook(ctx context.Context, id model.ID, edit webhook.Change) (*model.WebhookPayload, error) {
	return change(id, model.WebhookKind, model.NewWebhook, func(key int) (*ent.Webhook, error) {
		return m.Webhooks.Update(ctx, access.From(ctx), key, edit)
	})
}

func withSecret(payload *model.WebhookPayload, err error) (*model.WebhookSecretPayload, error) {
	if err != nil {
		return nil, err
	}
	secret := optional(payload.Result, func(hook *model.Webhook) *string { return &hook.Secret })
	return &model.WebhookSecretPayload{Webhook: payload.Result, Secret: secret, UserErrors: payload.UserErrors}, nil
}

func (m mutation) WebhookTest(ctx context.Context, input model.IDInput) (*model.WebhookPayload, error) {
	return change(input.ID, model.WebhookKind, model.NewWebhook, func(id int) (*ent.Webhook, error) { return m.Webhooks.Test(ctx, access.From(ctx), id) })
}

func (m mutation) WebhookDelete(ctx context.Context, input model.IDInput) (*model.DonePayload, error) {
	return done(input.ID, model.WebhookKind, func(id int) error { return m.Webhooks.Delete(ctx, access.From(ctx), id) })
}

func (m mutation) WebhookDeliveryRetry(ctx context.Context, input model.IDInput) (*model.WebhookDeliveryPayload, error) {
	return change(input.ID, model.WebhookDeliveryKind, model.NewWebhookDelivery, func(id int) (*ent.WebhookDelivery, error) {
		return m.Webhooks.Retry(ctx, access.From(ctx), id)
	})
}
