// Package ledger reads people's violations and sanctions as the entries that rules.Fold takes.
package ledger

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Books has ledgers by person. The entries under 0 are everyone's.
type Books map[int][]rules.Entry

// Of returns a person's whole ledger.
func (b Books) Of(userID int) []rules.Entry { return slices.Concat(b[0], b[userID]) }

// BlockedUntil returns when a person's block ends, or zero if they have none.
func (b Books) BlockedUntil(userID int, now time.Time) time.Time {
	if len(b[userID]) == 0 {
		return time.Time{}
	}
	// The tariff only says how much credit someone with a clean record has.
	return rules.Fold(b.Of(userID), rules.Thresholds{}, now).BlockedUntil
}

// QueueBlocks adds the statement that stores when those people's blocks end. Whatever changes a ledger must call it,
// unless the change can only end blocks.
func (b Books) QueueBlocks(statements *pgx.Batch, people []int, now time.Time) {
	statements.Queue(`
		UPDATE users SET blocked_until = new.until FROM unnest($1::bigint[], $2::timestamptz[]) AS new (id, until)
		WHERE users.id = new.id AND blocked_until IS DISTINCT FROM new.until`,
		people, store.Instants(people, func(id int) *time.Time {
			if until := b.BlockedUntil(id, now); !until.IsZero() {
				return &until
			}
			return nil
		}))
}

// Queue adds the statement that fills the books to a pipeline.
func (b Books) Queue(statements *pgx.Batch, people []int64) {
	const sanctions = `SELECT coalesce(user_id, 0), kind, id, at, '', '', NULL, coalesce(until, at), reason FROM sanctions`
	statements.Queue(`
		SELECT user_id, 'VIOLATION', id, at, kind, verdict, terms, coalesce(ceased_at, at), coalesce(decision, '') FROM violations WHERE user_id = ANY($1)
		UNION ALL `+sanctions+` WHERE user_id = ANY($1)
		UNION ALL `+sanctions+` WHERE user_id IS NULL`, people,
	).Query(func(rows pgx.Rows) error {
		for rows.Next() {
			var person int
			var e rules.Entry
			var terms []byte
			err := rows.Scan(&person, (*string)(&e.Kind), &e.ID, &e.At, (*string)(&e.Violation), (*string)(&e.Verdict), &terms, &e.Until, &e.Reason)
			if err == nil && terms != nil {
				err = json.Unmarshal(terms, &e.Terms)
			}
			if err != nil {
				return err
			}
			b[person] = append(b[person], e)
		}
		return rows.Err()
	})
}
