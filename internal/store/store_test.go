package store_test

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func open(t *testing.T, url string) *store.DB {
	db, err := store.Open(t.Context(), url, nil)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	return db
}

func TestMigrationsMatchTheEntSchema(t *testing.T) {
	db := open(t, testenv.EmptyDatabase(t))
	drift := func() string {
		var statements strings.Builder
		require.NoError(t, db.Schema.WriteTo(t.Context(), &statements))
		return statements.String()
	}
	assert.Empty(t, drift())

	_, err := db.Pool.Exec(t.Context(), `DROP INDEX seat_room_id_label`)
	require.NoError(t, err)
	assert.Contains(t, drift(), "seat_room_id_label")
}

// Without one, deleting a row reads the whole of the table that refers to it.
func TestEveryForeignKeyOfALongTableHasAWholeIndex(t *testing.T) {
	var unindexed []string
	require.NoError(t, open(t, testenv.Database(t)).Pool.QueryRow(t.Context(), `
		SELECT array_agg(DISTINCT conrelid::regclass::text) FROM pg_constraint WHERE contype = 'f'
		AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = conrelid AND indkey[0] = conkey[1] AND indpred IS NULL)`).Scan(&unindexed))
	assert.ElementsMatch(t, []string{"dated_policies", "interests", "rooms"}, unindexed, "these are short, or read once for a whole round")
}

func TestManyProcessesMigrateAtOnce(t *testing.T) {
	url := testenv.EmptyDatabase(t)
	var starting sync.WaitGroup
	for range 3 {
		starting.Go(func() { assert.NoError(t, store.Migrate(t.Context(), url)) })
	}
	starting.Wait()
	assert.Equal(t, 1, open(t, url).Installation.Query().CountX(t.Context()))
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	url := testenv.Database(t)
	_, err := open(t, url).Pool.Exec(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`)
	require.NoError(t, err)
	assert.ErrorContains(t, store.Migrate(t.Context(), url), "run a newer carrel")
}

func TestAFailedTransactionLeavesNothing(t *testing.T) {
	db := open(t, testenv.Database(t))
	failure := errors.New("stop")
	err := db.Write(t.Context(), func(tx *store.Tx) error {
		tx.Installation.Delete().ExecX(t.Context())
		return failure
	})
	assert.ErrorIs(t, err, failure)
	assert.Equal(t, 1, db.Installation.Query().CountX(t.Context()))
}

func TestWaitingCallsShareABatchAndTheSurplusIsShed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		proceed := make(chan struct{})
		var batches [][]int
		batcher := store.NewBatcher(2, 3, func(_ context.Context, items []int) error {
			<-proceed
			batches = append(batches, items)
			return nil
		})
		for item := range 4 {
			go func() { assert.NoError(t, batcher.Do(t.Context(), item)) }()
			synctest.Wait()
		}
		assert.Equal(t, fault.Busy, fault.CodeOf(batcher.Do(t.Context(), 4)))

		close(proceed)
		synctest.Wait()
		assert.Equal(t, [][]int{{0}, {1, 2}, {3}}, batches)
	})
}

func TestASmallBatchWaitsForThoseInAnEarlierStepButNotForLong(t *testing.T) {
	for name, c := range map[string]struct {
		// stepTakes is 0 when nobody is in the step.
		stepTakes, waits time.Duration
		batches          [][]int
	}{
		"an empty step":  {0, 0, [][]int{{1}}},
		"a quick step":   {3 * time.Millisecond, 3 * time.Millisecond, [][]int{{1, 2}}},
		"a stalled step": {time.Second, 10 * time.Millisecond, [][]int{{1}, {2}}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var batches [][]int
				earlier := store.NewBatcher(9, 9, func(context.Context, []int) error {
					<-time.After(c.stepTakes)
					return nil
				})
				later := store.NewBatcher(9, 9, func(_ context.Context, items []int) error {
					batches = append(batches, items)
					return nil
				}).After(earlier.Step)
				var behind sync.WaitGroup
				if c.stepTakes > 0 {
					behind.Go(func() { assert.NoError(t, earlier.Do(t.Context(), 0)) })
					// This one joins while the step is still under way, so that no race decides its batch.
					behind.Go(func() {
						<-time.After(c.stepTakes - time.Millisecond)
						assert.NoError(t, later.Do(t.Context(), 2))
					})
					synctest.Wait()
				}
				start := time.Now()
				require.NoError(t, later.Do(t.Context(), 1))
				assert.Equal(t, c.waits, time.Since(start))
				behind.Wait()
				assert.Equal(t, c.batches, batches)
			})
		})
	}
}

func TestAChoreThatPanicsIsTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		var logged strings.Builder
		store.Every(ctx, time.Second, slog.New(slog.NewTextHandler(&logged, nil)), "sweep", func(context.Context) error {
			if logged.Len() == 0 {
				panic("a bug")
			}
			stop()
			return nil
		})
		assert.Contains(t, logged.String(), "a bug")
	})
}

func TestAPanicFailsItsBatchOnly(t *testing.T) {
	batcher := store.NewBatcher(1, 1, func(_ context.Context, items []int) error {
		_ = 1 / items[0]
		return nil
	})
	assert.ErrorContains(t, batcher.Do(t.Context(), 0), "divide by zero")
	assert.NoError(t, batcher.Do(t.Context(), 1))
}
