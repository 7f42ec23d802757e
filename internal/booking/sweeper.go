package booking

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/store"
)

const (
	sweepEvery = 100 * time.Millisecond
	// sweepSize bounds how long one sweep keeps readers waiting for their rooms.
	sweepSize = 2_500
)

// Run sweeps until ctx ends. Every node may run it: a second sweep of the same reservations finds nothing to do.
func (s *Service) Run(ctx context.Context) {
	store.Every(ctx, sweepEvery, s.log, "settle deadlines", s.Sweep)
}

// Sweep settles all that is due and makes the draws that have closed, so that what the clock alone changes reaches every map.
func (s *Service) Sweep(ctx context.Context) error {
	for {
		due := scope{ledgers: true}
		var draws []int
		var statements pgx.Batch
		for table, ids := range map[string]*[]int{"reservations": &due.reservations, "seats": &due.seats} {
			statements.Queue(`SELECT ARRAY(SELECT id FROM `+table+` WHERE due_at <= (`+store.NowSQL+`) ORDER BY due_at LIMIT $2)`,
				s.db.Clock().Pinned(), sweepSize).QueryRow(func(row pgx.Row) error { return row.Scan(ids) })
		}
		statements.Queue(`SELECT ARRAY(SELECT id FROM draws WHERE ran_at IS NULL AND closes_at <= (`+store.NowSQL+`) ORDER BY closes_at)`,
			s.db.Clock().Pinned()).QueryRow(func(row pgx.Row) error { return row.Scan(&draws) })
		if err := s.db.Pool.SendBatch(ctx, &statements).Close(); err != nil {
			return err
		}
		// Each is tried whatever becomes of the others.
		failures := store.Column(draws, func(id int) error { return s.runDraw(ctx, id) })
		nothingDue := len(due.reservations)+len(due.seats) == 0
		if !nothingDue {
			// The writer settles whatever a command names, so this one has nothing left to do.
			failures = append(failures, s.writer.submit(ctx, due, func(*unit) error { return nil }))
		}
		if err := errors.Join(failures...); err != nil || nothingDue {
			return err
		}
	}
}
