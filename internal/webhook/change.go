package webhook

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/base64"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/carrel-app/carrel/ent"
	entwebhook "github.com/carrel-app/carrel/ent/webhook"
	"github.com/carrel-app/carrel/ent/webhookdelivery"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

const maxWebhooks, maxEvents = 20, 100

// Change gives some settings of a webhook. What is nil stays as it is.
type Change struct {
	URL       *string
	Events    []string
	Active    *bool
	NewSecret bool
}

var eventPattern = regexp.MustCompile(`^(\*|[a-z_]{1,40}\.(\*|[a-z_]{1,40}))$`)

func (s *Service) apply(change Change, hook *ent.Webhook) error {
	if change.URL != nil {
		hook.URL = strings.TrimSpace(*change.URL)
		if err := s.networks.checkURL(hook.URL); err != nil {
			return err
		}
	}
	if change.Events != nil {
		hook.Events = slices.Compact(slices.Sorted(slices.Values(change.Events)))
	}
	if len(hook.Events) == 0 || len(hook.Events) > maxEvents || slices.ContainsFunc(hook.Events, func(event string) bool { return !eventPattern.MatchString(event) }) {
		return fault.New(fault.InvalidInput, "Give 1 to %d events like reservation.cancel, reservation.* or *.", maxEvents).On("events")
	}
	if hook.Active = *cmp.Or(change.Active, &hook.Active); change.NewSecret {
		key := make([]byte, 32)
		_, _ = rand.Read(key)
		hook.Secret = "whsec_" + base64.StdEncoding.EncodeToString(key)
	}
	return nil
}

// Create adds a webhook, for an admin. It fails with InvalidInput or QuotaReached.
func (s *Service) Create(ctx context.Context, actor access.Actor, target string, events []string) (*ent.Webhook, error) {
	hook := &ent.Webhook{}
	if err := cmp.Or(actor.Require(access.Admin), s.apply(Change{URL: &target, Events: events, NewSecret: true}, hook)); err != nil {
		return nil, err
	}
	err := s.db.Write(ctx, func(tx *store.Tx) error {
		count, countErr := tx.Webhook.Query().Count(ctx)
		now, err := tx.Now(ctx)
		if err := cmp.Or(countErr, err); err != nil {
			return err
		}
		if count >= maxWebhooks {
			return fault.New(fault.QuotaReached, "There can be %d webhooks. Delete one first.", maxWebhooks)
		}
		if err := record(ctx, tx, actor, "webhook.create", hook); err != nil {
			return err
		}
		hook, err = tx.Webhook.Create().SetURL(hook.URL).SetEvents(hook.Events).SetSecret(hook.Secret).SetCreatedAt(now).Save(ctx)
		return err
	})
	if err != nil {
		return nil, err
	}
	return hook, nil
}

// Update changes a webhook, for an admin. While it is inactive nothing is queued for it, and what was queued waits.
// It fails with NotFound or InvalidInput.
func (s *Service) Update(ctx context.Context, actor access.Actor, id int, change Change) (*ent.Webhook, error) {
	return s.edit(ctx, actor, id, "webhook.update", func(tx *store.Tx, hook *ent.Webhook) error {
		if err := s.apply(change, hook); err != nil {
			return err
		}
		return tx.Webhook.UpdateOneID(id).SetURL(hook.URL).SetEvents(hook.Events).SetSecret(hook.Secret).SetActive(hook.Active).Exec(ctx)
	})
}

// Delete removes a webhook and its log, for an admin. It fails with NotFound.
func (s *Service) Delete(ctx context.Context, actor access.Actor, id int) error {
	_, err := s.edit(ctx, actor, id, "webhook.delete", func(tx *store.Tx, _ *ent.Webhook) error {
		_, err := tx.WebhookDelivery.Delete().Where(webhookdelivery.WebhookID(id)).Exec(ctx)
		return cmp.Or(err, tx.Webhook.DeleteOneID(id).Exec(ctx))
	})
	return err
}

// Test queues a webhook.test for one webhook, whatever its events, for an admin. It fails with NotFound.
func (s *Service) Test(ctx context.Context, actor access.Actor, id int) (*ent.Webhook, error) {
	return s.edit(ctx, actor, id, "", func(tx *store.Tx, _ *ent.Webhook) error {
		now, err := tx.Now(ctx)
		if err != nil {
			return err
		}
		return tx.WebhookDelivery.Create().SetWebhookID(id).SetEntryID(0).SetEvent("webhook.test").SetCreatedAt(now).SetDueAt(now).Exec(ctx)
	})
}

// edit runs work on a locked webhook, and audits it unless the action is empty.
func (s *Service) edit(ctx context.Context, actor access.Actor, id int, action string, work func(*store.Tx, *ent.Webhook) error) (hook *ent.Webhook, err error) {
	if err := actor.Require(access.Admin); err != nil {
		return nil, err
	}
	err = s.db.Write(ctx, func(tx *store.Tx) error {
		if hook, err = store.Absent(tx.Webhook.Query().Where(entwebhook.ID(id)).ForUpdate().Only(ctx)); hook == nil {
			return cmp.Or[error](err, fault.New(fault.NotFound, "There is no such webhook.").On("id"))
		}
		if err := work(tx, hook); err != nil || action == "" {
			return err
		}
		return record(ctx, tx, actor, action, hook)
	})
	if err != nil {
		return nil, err
	}
	return hook, nil
}

// record names only the host: a path often holds a secret, and staff read the log.
func record(ctx context.Context, tx *store.Tx, actor access.Actor, action string, hook *ent.Webhook) error {
	target, err := url.Parse(hook.URL)
	if err != nil {
		return err
	}
	return audit.Record(ctx, tx, actor, &audit.Entry{Action: action, To: target.Host})
}
