package people

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/store"
)

// A transaction is small, since its people cannot book meanwhile.
const (
	forgetPeople = 20
	forgetRows   = 1_000
)

// Forget takes the identity out of ended records that are older than the retention period. It leaves live
// reservations, open appeals and whatever a person's standing still rests on. Several nodes may run it at once.
func (s *Service) Forget(ctx context.Context) error {
	before, people, err := s.overdue(ctx)
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(people, forgetPeople) {
		err := s.inBatches(ctx, batch, func(tx *store.Tx) (rows int64, err error) {
			old := scrub{people: batch, before: before, limit: forgetRows}
			if old.violations, old.sanctions, err = spentEntries(ctx, tx, batch, before); err != nil {
				return 0, err
			}
			return old.run(ctx, tx)
		})
		if err != nil {
			return err
		}
	}
	// What remains is who acted, in entries that are about nobody.
	return s.inBatches(ctx, nil, func(tx *store.Tx) (int64, error) {
		result, err := tx.ExecContext(ctx, `
			UPDATE audit_entries SET actor_id = NULL WHERE id = ANY(ARRAY(
				SELECT id FROM audit_entries WHERE user_id IS NULL AND actor_id IS NOT NULL AND at < $1 LIMIT $2))`, before, forgetRows)
		if err != nil {
			return 0, err
		}
		return result.RowsAffected()
	})
}

// overdueSQL probes each person's oldest records, so its cost does not grow with the history. Time rises with the id.
const overdueSQL = `
	SELECT id FROM users u WHERE least(gate_at,
		(SELECT ends_at FROM reservations WHERE user_id = u.id ORDER BY ends_at LIMIT 1),
		(SELECT at FROM audit_entries WHERE user_id = ANY(ARRAY[u.id]) ORDER BY user_id, id LIMIT 1),
		(SELECT created_at FROM notices WHERE user_id = ANY(ARRAY[u.id]) ORDER BY user_id, id LIMIT 1),
		(SELECT min(at) FROM sanctions WHERE user_id = u.id),
		(SELECT min(closes_at) FROM (
			SELECT round_id FROM picks WHERE user_id = u.id UNION ALL SELECT round_id FROM preferences WHERE user_id = u.id
			UNION ALL SELECT round_id FROM interests WHERE user_id = u.id
			UNION ALL SELECT round_id FROM appraisals a JOIN supervisors s ON s.id = supervisor_id WHERE a.user_id = u.id
		) AS theirs JOIN rounds ON id = round_id)
	) < $1 ORDER BY id`

// overdue returns where retention begins, and who has records from before then.
func (s *Service) overdue(ctx context.Context) (before time.Time, people []int, err error) {
	err = s.db.Snapshot(ctx, func(tx *store.Tx) error {
		var statements pgx.Batch
		// Months are counted by PostgreSQL: one before 31 March, Go would answer 3 March.
		statements.Queue(`
			SELECT ((`+store.NowSQL+`) AT TIME ZONE 'UTC' - make_interval(months => retention_months::int)) AT TIME ZONE 'UTC'
			FROM installations`, tx.Clock().Pinned()).QueryRow(func(row pgx.Row) error { return row.Scan(&before) })
		if err := tx.Send(ctx, &statements); err != nil {
			return err
		}
		statements = pgx.Batch{}
		statements.Queue(store.PlanByKey)
		statements.Queue(overdueSQL, before).Query(func(rows pgx.Rows) (err error) {
			people, err = pgx.CollectRows(rows, pgx.RowTo[int])
			return err
		})
		return tx.Send(ctx, &statements)
	})
	return before, people, err
}

// inBatches repeats forget, each time in a transaction with those people locked, until it changes less than it may.
func (s *Service) inBatches(ctx context.Context, people []int, forget func(*store.Tx) (rows int64, err error)) (err error) {
	for rows := int64(forgetRows); rows >= forgetRows && err == nil; {
		err = s.scrubbing(ctx, people, func(tx *store.Tx) (err error) {
			if rows, err = forget(tx); err != nil || rows == 0 {
				return err
			}
			return audit.Record(ctx, tx, access.Actor{}, &audit.Entry{Action: "retention.forget"})
		})
	}
	return err
}
