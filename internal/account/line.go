package account

import (
	"context"
	"sync"
	"time"

	"github.com/carrel-app/carrel/internal/fault"
)

const (
	// patience is how long a request waits for its turn: enough for a lecture hall's passwords on one core.
	patience = time.Minute
	// maxWaiting bounds the memory of those who wait. One place may be a whole campus, but never fills the line.
	maxWaiting, maxWaitingFromOnePlace = 2_000, 1_500
)

// line lets a few do costly work at once, and makes the rest wait.
type line struct {
	turns chan struct{}

	mu      sync.Mutex
	waiting int
	byPlace map[string]int
}

func newLine(atOnce int) *line {
	return &line{turns: make(chan struct{}, atOnce), byPlace: map[string]int{}}
}

// inTurn runs work when its turn comes, or fails with Busy.
func (l *line) inTurn(ctx context.Context, place string, work func() error) error {
	busy := fault.New(fault.Busy, "Many people are signing in. Try again in a moment.").After(10 * time.Second)
	defer l.count(place, -1)
	if !l.count(place, 1) {
		return busy
	}
	select {
	case l.turns <- struct{}{}:
		defer func() { <-l.turns }()
		return work()
	case <-time.After(patience):
		return busy
	case <-ctx.Done():
		return ctx.Err()
	}
}

// count reports whether the line is still within its bounds.
func (l *line) count(place string, change int) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.waiting += change
	if l.byPlace[place] += change; l.byPlace[place] == 0 {
		delete(l.byPlace, place)
	}
	return l.waiting <= maxWaiting && l.byPlace[place] <= maxWaitingFromOnePlace
}
