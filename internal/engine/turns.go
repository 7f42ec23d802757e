package engine

import (
	"context"
	"runtime"
	"time"
)

// bulkyCost is that of a few fields of each seat of a room.
const bulkyCost = 4_000

// turns lets bulky queries run a few at a time. Side by side they would finish no sooner, and the collector would
// go through all their half-built answers again and again.
type turns chan struct{}

func newTurns() turns { return make(turns, 2*runtime.GOMAXPROCS(0)) }

// take returns what ends the turn. Whoever has waited long goes on without one, so slow queries hold nobody up for more.
func (t turns) take(ctx context.Context) (end func()) {
	const patience = 500 * time.Millisecond
	select {
	case t <- struct{}{}:
		return func() { <-t }
	case <-time.After(patience):
	case <-ctx.Done():
	}
	return func() {}
}
