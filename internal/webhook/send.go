package webhook

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/carrel-app/carrel/ent"
	entwebhook "github.com/carrel-app/carrel/ent/webhook"
	"github.com/carrel-app/carrel/ent/webhookdelivery"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/store"
)

const (
	sendTimeout = 10 * time.Second
	// senders is how many requests a node has under way to one webhook, and atOnce how many deliveries it takes.
	senders, atOnce = 8, 64
	// lease is how long a node that dies keeps others from its deliveries. It outlasts the slowest batch.
	lease   = 2 * sendTimeout * atOnce / senders
	keepLog = 30 * 24 * time.Hour
)

// waits has how long to wait after each failed attempt: the schedule that Standard Webhooks suggests.
var waits = []time.Duration{
	5 * time.Second, 5 * time.Minute, 30 * time.Minute, 2 * time.Hour, 5 * time.Hour, 10 * time.Hour, 14 * time.Hour, 20 * time.Hour, 24 * time.Hour,
}

// Run sends what is due until ctx ends. Each webhook has a goroutine of its own, so a slow one delays no other.
func (s *Service) Run(ctx context.Context) {
	defer s.client.CloseIdleConnections()
	var running sync.WaitGroup
	defer running.Wait()
	running.Go(func() { store.Every(ctx, time.Hour, s.log, "delete old webhook deliveries", s.Tidy) })
	var busy sync.Map
	store.Every(ctx, time.Second, s.log, "look for webhook deliveries", func(ctx context.Context) error {
		ids, err := s.db.Webhook.Query().Where(entwebhook.Active(true)).IDs(ctx)
		for _, id := range ids {
			if _, taken := busy.LoadOrStore(id, true); !taken {
				running.Go(func() {
					defer busy.Delete(id)
					if err := s.SendDue(ctx, id); err != nil && ctx.Err() == nil {
						s.log.WarnContext(ctx, "cannot send a webhook's deliveries", "webhook", id, "error", err)
					}
				})
			}
		}
		return err
	})
}

// SendDue makes an attempt at each of a webhook's deliveries that is due, and that no other node has taken.
func (s *Service) SendDue(ctx context.Context, id int) error {
	for {
		hook, err := store.Absent(s.db.Webhook.Get(ctx, id))
		if hook == nil || !hook.Active {
			return err
		}
		due, err := s.take(ctx, id)
		if len(due) == 0 || err != nil {
			return err
		}
		if err := s.attempt(ctx, hook, due); err != nil {
			return err
		}
	}
}

func (s *Service) take(ctx context.Context, id int) ([]*ent.WebhookDelivery, error) {
	rows, _ := s.db.Pool.Query(ctx, `
		WITH clock (now) AS (`+store.NowSQL+`)
		UPDATE webhook_deliveries SET attempted_at = (TABLE clock), due_at = (TABLE clock) + $3::interval
		WHERE id = ANY(ARRAY(
			SELECT id FROM webhook_deliveries WHERE webhook_id = $2 AND due_at <= (TABLE clock) ORDER BY due_at LIMIT $4 FOR UPDATE SKIP LOCKED))
		RETURNING id, entry_id, event, created_at, attempted_at, attempts`,
		pgx.QueryExecModeCacheDescribe, s.db.Clock().Pinned(), id, lease, atOnce)
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (*ent.WebhookDelivery, error) {
		d := new(ent.WebhookDelivery)
		return d, row.Scan(&d.ID, &d.EntryID, &d.Event, &d.CreatedAt, &d.AttemptedAt, &d.Attempts)
	})
}

func (s *Service) attempt(ctx context.Context, hook *ent.Webhook, due []*ent.WebhookDelivery) error {
	events, err := s.events(ctx, store.Column(due, func(d *ent.WebhookDelivery) int { return d.EntryID }))
	if err != nil {
		return err
	}
	var gone atomic.Bool
	var sending errgroup.Group
	sending.SetLimit(senders)
	for _, d := range due {
		sending.Go(func() error {
			status, failure := s.post(ctx, hook, d, events[d.EntryID])
			gone.CompareAndSwap(false, status == http.StatusGone)
			if failure != nil {
				s.db.Metrics.JobFailures.WithLabelValues("webhook").Inc()
			}
			conclude(d, failure, ctx.Err() != nil)
			return nil
		})
	}
	_ = sending.Wait()

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), sendTimeout)
	defer cancel()
	var statements pgx.Batch
	for _, d := range due {
		statements.Queue(`UPDATE webhook_deliveries SET (due_at, attempts, delivered, failure) = ($2, $3, $4, $5) WHERE id = $1`,
			d.ID, d.DueAt, d.Attempts, d.Delivered, d.Failure)
	}
	if err := s.db.Pool.SendBatch(ctx, &statements).Close(); err != nil || !gone.Load() {
		return err
	}
	// That is how a receiver asks for no more.
	_, err = s.Update(ctx, access.Operator(), hook.ID, Change{Active: new(false)})
	return err
}

// conclude notes how an attempt ended. One that a stopping node cut short does not count.
func conclude(d *ent.WebhookDelivery, failure error, stopping bool) {
	if failure != nil && stopping {
		d.DueAt = d.AttemptedAt
		return
	}
	if d.Attempts, d.Delivered = d.Attempts+1, failure == nil; d.Delivered {
		return
	}
	d.Failure = new(fmt.Sprintf("%.300s", strings.ToValidUTF8(strings.ReplaceAll(failure.Error(), "\x00", ""), "")))
	if d.Attempts <= len(waits) {
		d.DueAt = new(d.AttemptedAt.Add(waits[d.Attempts-1]))
	}
}

// Tidy deletes the deliveries that are too old for the log.
func (s *Service) Tidy(ctx context.Context) error {
	now, err := s.db.Now(ctx)
	if err == nil {
		_, err = s.db.WebhookDelivery.Delete().Where(webhookdelivery.CreatedAtLT(now.Add(-keepLog))).Exec(ctx)
	}
	return err
}
