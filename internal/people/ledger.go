package people

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent/violation"
	"github.com/carrel-app/carrel/internal/ledger"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// spentEntries returns what can go from the ledgers of those people, who are locked.
func spentEntries(ctx context.Context, tx *store.Tx, people []int, before time.Time) (violations, sanctions []int, err error) {
	now, err := tx.Now(ctx)
	if err != nil {
		return nil, nil, err
	}
	site, err := tx.Installation.Query().Only(ctx)
	if err != nil {
		return nil, nil, err
	}
	unsettled, err := tx.Violation.Query().
		Where(violation.UserIDIn(people...), violation.Or(violation.VerdictEQ(rules.Appealed), violation.DecidedAtGTE(before))).IDs(ctx)
	if err != nil {
		return nil, nil, err
	}
	books := ledger.Books{}
	var statements pgx.Batch
	books.Queue(&statements, store.Column(people, func(id int) int64 { return int64(id) }))
	if err := tx.Send(ctx, &statements); err != nil {
		return nil, nil, err
	}

	stays := func(e rules.Entry) bool {
		return !e.At.Before(before) || (e.Kind == rules.Violated && slices.Contains(unsettled, e.ID))
	}
	fold := func(own []rules.Entry) rules.Standing {
		return rules.Fold(slices.Concat(books[0], own), site.Tariff.Thresholds, now)
	}
	for _, id := range people {
		for _, e := range spent(books[id], stays, fold) {
			if e.Kind == rules.Violated {
				violations = append(violations, e.ID)
			} else {
				sanctions = append(sanctions, e.ID)
			}
		}
	}
	return violations, sanctions, nil
}

// spent returns the longest beginning of a ledger in which nothing stays, and without which the standing is the
// same. Age alone will not do: taking out an entry could lift a ban, or bring one back.
func spent(own []rules.Entry, stays func(rules.Entry) bool, fold func([]rules.Entry) rules.Standing) []rules.Entry {
	slices.SortStableFunc(own, func(a, b rules.Entry) int { return a.At.Compare(b.At) })
	count := slices.IndexFunc(own, stays)
	if count < 0 {
		count = len(own)
	}
	for whole := fold(own); count > 0; count-- {
		if rest := fold(own[count:]); rest.BlockedUntil.Equal(whole.BlockedUntil) && rest.Credit == whole.Credit && rest.Strikes == whole.Strikes {
			break
		}
	}
	return own[:count]
}
