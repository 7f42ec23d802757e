//go:build integration

package chaos

import (
	"maps"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"
	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/store"
)

// slot is one seat for one hour. No two overlap, so each has a history of its own.
type slot struct {
	seat  string
	start time.Time
}

type deed int

const (
	won deed = iota
	gaveUp
	sawTaken
	sawFree
)

// step is what a client did to a slot or learnt of it, with the reservation's id for the first two.
type step struct {
	slot
	deed
	id string
}

// oneHolder is a slot as if one server took one request at a time. Its state is the id of the reservation that holds it.
var oneHolder = porcupine.Model{
	Partition: func(history []porcupine.Operation) [][]porcupine.Operation {
		return slices.Collect(maps.Values(store.Grouped(history, func(op porcupine.Operation) slot { return op.Input.(step).slot })))
	},
	Init: func() any { return "" },
	Step: func(holder, input, _ any) (bool, any) {
		switch did := input.(step); did.deed {
		case won:
			return holder == "", did.id
		case gaveUp:
			return holder == did.id, ""
		default:
			return (holder == "") == (did.deed == sawFree), holder
		}
	},
}

func TestTheModelCatchesASeatHeldTwiceAndAStaleRead(t *testing.T) {
	inTurn := func(steps ...step) (history []porcupine.Operation) {
		for i, did := range steps {
			history = append(history, porcupine.Operation{Input: did, Call: int64(2 * i), Return: int64(2*i + 1)})
		}
		return history
	}
	first, second := step{deed: won, id: "a"}, step{deed: won, id: "b"}
	assert.True(t, porcupine.CheckOperations(oneHolder, inTurn(first, step{deed: sawTaken}, step{deed: gaveUp, id: "a"}, second)))
	assert.False(t, porcupine.CheckOperations(oneHolder, inTurn(first, second)))
	assert.False(t, porcupine.CheckOperations(oneHolder, inTurn(first, step{deed: sawFree})))
}

// checkHistory compares what clients were told with what is stored, and returns how many reservations were made by a
// request that its client had given up on.
func (l *load) checkHistory() (late int) {
	ctx := l.t.Context()
	require.Eventually(l.t, func() bool {
		var waiting bool
		return l.db.QueryRow(ctx, `SELECT EXISTS (SELECT FROM reservations WHERE ended_at IS NULL AND starts_at < $1)`, l.day).Scan(&waiting) == nil && !waiting
	}, time.Minute, 50*time.Millisecond, "a deadline was never settled")

	rows, _ := l.db.Query(ctx, `SELECT id, idempotency_key, status, created_at, coalesce(ended_at, ends_at) FROM reservations`)
	missing := maps.Clone(l.acknowledged)
	var row model.ID
	var key, status string
	var created, ended time.Time
	_, err := pgx.ForEachRow(rows, []any{&row.Key, &key, &status, &created, &ended}, func() error {
		row.Kind = model.ReservationKind
		told, acknowledged := l.acknowledged[row.String()]
		delete(missing, row.String())
		assert.WithinRange(l.t, created, l.began.Add(-time.Second), time.Now(), "a node's own clock was used")
		assert.False(l.t, status == "NO_SHOW" && ended.Sub(created) < checkInWithin, "%s lost its seat early", key)
		if op, doubted := l.doubtful[key]; doubted {
			op.Input, op.Return = step{op.Input.(step).slot, won, row.String()}, math.MaxInt64
			l.history, late = append(l.history, op), late+1
		} else if acknowledged {
			assert.Equal(l.t, told, status, key)
		} else {
			assert.Equal(l.t, "NO_SHOW", status, "nobody was told of %s", key)
		}
		return nil
	})
	require.NoError(l.t, err)
	assert.Empty(l.t, missing, "acknowledged, and lost")
	assert.Equal(l.t, porcupine.Ok, porcupine.CheckOperationsTimeout(oneHolder, l.history, 2*time.Minute))
	return late
}
