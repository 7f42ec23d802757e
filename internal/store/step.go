package store

import (
	"runtime"
	"time"
)

const (
	// A batch of fewItems no longer spends most of its time on what any transaction costs.
	fewItems = 32
	// gatherPatience keeps a stalled step from stalling the batches after it.
	gatherPatience = 10 * time.Millisecond
)

// Step is a batcher that callers pass on their way to a later one. It returns a channel that is closed once all who
// are in it now have passed, or nil if nobody is.
type Step func() <-chan struct{}

// Step lets a later batcher wait for this one's callers.
func (b *Batcher[T]) Step() <-chan struct{} {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.lastDone
}

// After has a small batch wait for the callers in those steps, given in the order that they are passed. Call it before Do.
func (b *Batcher[T]) After(steps ...Step) *Batcher[T] {
	b.earlier = steps
	return b
}

// gather lets the next batch grow for as long as waiting brings more. Run at once, it would take a core from the very
// steps that hold its next callers.
func (b *Batcher[T]) gather() {
	if len(b.earlier) == 0 {
		return
	}
	patience := time.NewTimer(gatherPatience)
	defer patience.Stop()
	for before, queued := 0, b.Queued(); before < queued && queued < fewItems; before, queued = queued, b.Queued() {
		for _, step := range b.earlier {
			if passed := step(); passed != nil {
				select {
				case <-passed:
					runtime.Gosched()
				case <-patience.C:
					return
				}
			}
		}
	}
}
