// Package webhook tells other systems of audit entries, in the Standard Webhooks format and at least once. The
// audit package queues a delivery in the statement that writes its entry; this one sends it.
package webhook

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"

	"github.com/carrel-app/carrel/ent"
	entwebhook "github.com/carrel-app/carrel/ent/webhook"
	"github.com/carrel-app/carrel/ent/webhookdelivery"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// Service manages webhooks for admins, and sends their deliveries.
type Service struct {
	db       *store.DB
	log      *slog.Logger
	networks Networks
	client   *http.Client
	idOf     func(kind string, key int) string
}

// New returns a service. idOf gives the API's id of a Reservation, Seat, Room, User or AuditEntry.
func New(db *store.DB, networks Networks, idOf func(kind string, key int) string, log *slog.Logger) *Service {
	return &Service{db: db, log: log, networks: networks, client: networks.client(), idOf: idOf}
}

// List returns every webhook, oldest first.
func (s *Service) List(ctx context.Context, actor access.Actor) ([]*ent.Webhook, error) {
	if err := actor.Require(access.Admin); err != nil {
		return nil, err
	}
	return s.db.Webhook.Query().Order(entwebhook.ByID()).All(ctx)
}

// Get returns a webhook to an admin. For anyone else it is nil, as if there were none.
func (s *Service) Get(ctx context.Context, actor access.Actor, id int) (*ent.Webhook, error) {
	if !actor.Is(access.Admin) {
		return nil, nil
	}
	return store.Absent(s.db.Webhook.Get(ctx, id))
}

// Delivery is Get for a delivery.
func (s *Service) Delivery(ctx context.Context, actor access.Actor, id int) (*ent.WebhookDelivery, error) {
	if !actor.Is(access.Admin) {
		return nil, nil
	}
	return store.Absent(s.db.WebhookDelivery.Get(ctx, id))
}

// Deliveries returns a page of a webhook's log.
func (s *Service) Deliveries(ctx context.Context, actor access.Actor, id int, undeliveredOnly bool, page store.Page) (none store.Paged[*ent.WebhookDelivery], err error) {
	if err := actor.Require(access.Admin); err != nil {
		return none, err
	}
	query := s.db.WebhookDelivery.Query().Where(webhookdelivery.WebhookID(id), page.Select)
	if undeliveredOnly {
		query.Where(webhookdelivery.Delivered(false))
	}
	rows, err := query.All(ctx)
	return store.Cut(page, rows), err
}

// Retry makes a delivery due now, whatever became of it. It fails with NotFound.
func (s *Service) Retry(ctx context.Context, actor access.Actor, id int) (*ent.WebhookDelivery, error) {
	now, err := s.db.Now(ctx)
	if err := cmp.Or(actor.Require(access.Admin), err); err != nil {
		return nil, err
	}
	delivery, err := s.db.WebhookDelivery.UpdateOneID(id).SetDueAt(now).SetDelivered(false).Save(ctx)
	if ent.IsNotFound(err) {
		return nil, fault.New(fault.NotFound, "There is no such delivery.").On("id")
	}
	return delivery, err
}
