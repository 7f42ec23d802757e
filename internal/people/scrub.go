package people

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/store"
)

// scrubLock is an advisory lock. An audit entry can name two people, so two scrubs at once could deadlock.
const scrubLock = 0x7363727562

// scrubbing runs work in a transaction that has those people locked, and beside no other of its kind.
func (s *Service) scrubbing(ctx context.Context, people []int, work func(*store.Tx) error) error {
	return s.db.Write(ctx, func(tx *store.Tx) error {
		var statements pgx.Batch
		statements.Queue(`SELECT pg_advisory_xact_lock($1)`, int64(scrubLock))
		queueLock(&statements, people)
		if err := tx.Send(ctx, &statements); err != nil {
			return err
		}
		return work(tx)
	})
}

// scrub takes people's identity out of their records. Erasing and forgetting differ only in how much.
type scrub struct {
	people []int
	// violations and sanctions are the entries that go from their ledgers.
	violations, sanctions []int
	// before is the moment from which records stay as they are.
	before time.Time
	// limit bounds the rows of each long table.
	limit int64
}

// detached holds for a notice or an audit entry unless it is about a reservation that is still its person's.
const detached = `NOT EXISTS (SELECT FROM reservations WHERE id = old.reservation_id AND user_id = old.user_id)`

// run returns the most rows that it changed in any one table. A reservation stays its holder's for as long as one
// of its violations does, and its trail and notices with it.
func (s scrub) run(ctx context.Context, tx *store.Tx) (most int64, err error) {
	var statements pgx.Batch
	queue := func(sql string, args ...any) {
		statements.Queue(sql, args...).Exec(func(tag pgconn.CommandTag) error {
			most = max(most, tag.RowsAffected())
			return nil
		})
	}
	queue(`UPDATE violations SET user_id = NULL, appeal = NULL, decision = NULL WHERE id = ANY($1)`, s.violations)
	queue(`DELETE FROM sanctions WHERE id = ANY($1)`, s.sanctions)
	queue(`
		WITH old AS (
			SELECT id FROM reservations r WHERE user_id = ANY($1) AND ended_at < $2
			AND NOT EXISTS (SELECT FROM violations WHERE reservation_id = r.id AND user_id IS NOT NULL) LIMIT $3
		), silenced AS (UPDATE complaints SET note = NULL WHERE reservation_id = ANY(ARRAY(TABLE old)))
		UPDATE reservations SET user_id = NULL, idempotency_key = '', request = CASE request WHEN $4 THEN request ELSE '' END
		WHERE id = ANY(ARRAY(TABLE old))`,
		s.people, s.before, s.limit, booking.ImportedRequest)
	queue(`
		DELETE FROM notices WHERE id = ANY(ARRAY(
			SELECT id FROM notices old WHERE user_id = ANY($1) AND created_at < $2 AND `+detached+` LIMIT $3))`,
		s.people, s.before, s.limit)
	queue(`
		UPDATE audit_entries SET user_id = NULL, actor_id = nullif(actor_id, user_id), reason = NULL WHERE id = ANY(ARRAY(
			SELECT id FROM audit_entries old WHERE user_id = ANY($1) AND at < $2 AND `+detached+` LIMIT $3))`,
		s.people, s.before, s.limit)
	queue(`UPDATE waitlist_entries SET user_id = NULL WHERE user_id = ANY($1) AND ends_at < $2`, s.people, s.before)
	queue(`UPDATE draw_entries SET user_id = NULL WHERE user_id = ANY($1) AND ends_at < $2`, s.people, s.before)
	const closedRounds = `user_id = ANY($1) AND round_id IN (SELECT id FROM rounds WHERE closes_at < $2)`
	queue(`UPDATE picks SET user_id = NULL, reason = '', idempotency_key = '' WHERE `+closedRounds, s.people, s.before)
	queue(`DELETE FROM preferences WHERE `+closedRounds, s.people, s.before)
	queue(`DELETE FROM interests WHERE `+closedRounds, s.people, s.before)
	queue(`
		DELETE FROM appraisals WHERE user_id = ANY($1)
		AND supervisor_id IN (SELECT s.id FROM supervisors s JOIN rounds r ON r.id = round_id WHERE closes_at < $2)`, s.people, s.before)
	queue(`UPDATE users SET gate_at = NULL, inside_building_id = NULL WHERE id = ANY($1) AND gate_at < $2`, s.people, s.before)
	queue(`
		UPDATE users SET blocked_until = NULL WHERE id = ANY($1) AND blocked_until IS NOT NULL
		AND NOT EXISTS (SELECT FROM violations WHERE user_id = users.id) AND NOT EXISTS (SELECT FROM sanctions WHERE user_id = users.id)`, s.people)
	err = tx.Send(ctx, &statements)
	return most, err
}
