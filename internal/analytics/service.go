// Package analytics owns heatmaps and reports, and the roll-ups that they are read from. A job follows the audit
// log and works out again each day of a room that has changed, so a booking writes nothing for it.
// docs/reports.md defines every figure.
package analytics

import (
	"context"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/maypok86/otter/v2"

	"github.com/carrel-app/carrel/internal/store"
)

const (
	refreshInterval = 10 * time.Second
	// After a refresh, a node rests for some times as long as that took, so that a large library leaves its processors
	// to its readers. longestRest keeps reports less than a minute old.
	restFactor  = 10
	longestRest = 30 * time.Second
)

// Service answers reports, and keeps their roll-ups.
type Service struct {
	db    *store.DB
	log   *slog.Logger
	usual *otter.Cache[usualKey, []UsualHour]
}

// New returns a service that is ready for requests. A server also calls Run.
func New(db *store.DB, log *slog.Logger) *Service {
	return &Service{db: db, log: log, usual: otter.Must(&otter.Options[usualKey, []UsualHour]{MaximumSize: 1_000})}
}

// Run refreshes the roll-ups every few seconds until ctx ends, unless another node has just done so.
func (s *Service) Run(ctx context.Context) {
	store.Every(ctx, refreshInterval, s.log, "refresh reports", func(ctx context.Context) error {
		var fresh bool
		err := s.db.Pool.QueryRow(ctx, `SELECT EXISTS (SELECT FROM report_state WHERE ran_at BETWEEN now() - $1::interval AND now())`,
			refreshInterval*4/5).Scan(&fresh)
		if err != nil || fresh {
			return err
		}
		start := time.Now()
		if err := s.Refresh(ctx); err != nil {
			return err
		}
		select {
		case <-time.After(min(restFactor*time.Since(start), longestRest)):
		case <-ctx.Done():
		}
		return nil
	})
}

// each runs a query, and calls visit after scanning each row.
func each(ctx context.Context, tx *store.Tx, sql string, args, scans []any, visit func()) error {
	var statements pgx.Batch
	statements.Queue(sql, args...).Query(func(rows pgx.Rows) error {
		_, err := pgx.ForEachRow(rows, scans, func() error {
			visit()
			return nil
		})
		return err
	})
	return tx.Send(ctx, &statements)
}

func execute(ctx context.Context, tx *store.Tx, sql string, args ...any) error {
	var statements pgx.Batch
	statements.Queue(sql, args...)
	return tx.Send(ctx, &statements)
}
