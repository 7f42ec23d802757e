// Package desk answers what staff ask across everyone's records: which reservations match, and which seats
// call for a look. It only reads.
package desk

import (
	"context"

	"github.com/carrel-app/carrel/internal/store"
)

// Service is for staff only.
type Service struct {
	db     *store.DB
	alerts *store.Lookup[int, []*Alert]
}

// New returns a service.
func New(db *store.DB) *Service {
	s := &Service{db: db}
	s.alerts = store.NewLookup(s.fetchAlerts)
	return s
}

// read has PostgreSQL plan each statement for its values: which index is best depends on the room and the time.
func (s *Service) read(ctx context.Context, work func(*store.Tx) error) error {
	return s.db.Snapshot(ctx, func(tx *store.Tx) error {
		const planAfresh = `SELECT set_config('plan_cache_mode', 'force_custom_plan', true), set_config('jit', 'off', true)`
		if _, err := tx.ExecContext(ctx, planAfresh); err != nil {
			return err
		}
		return work(tx)
	})
}
