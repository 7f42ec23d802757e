package main

import (
	"context"
	"errors"
	"time"
)

const (
	subscriberCount = 10_000
	steadyChanges   = 160
)

// subscribers measures every delivery of eight seconds of changes to 10,000 people, from the moment when
// the mutation was due. Memory is the growth of the server's resident set from before they came to the
// last delivery, garbage included.
func subscribers(ctx context.Context, t *trial) ([]float64, error) {
	srv, err := t.serve(ctx)
	if err != nil {
		return nil, err
	}
	idleKB := srv.residentKB()
	changes, crowd, err := t.stage(ctx, srv, t.Rooms[0], subscriberCount)
	if err != nil {
		return nil, err
	}

	first := changes.made()
	var start time.Time
	var busyKB float64
	_, err = t.clock(ctx, "delivery", func() (int, error) {
		start = time.Now()
		if err := changes.steadily(ctx, start, steadyChanges); err != nil {
			return 0, err
		}
		err := crowd.awaitChanges(ctx, changes.made())
		busyKB = srv.residentKB()
		return steadyChanges * subscriberCount, err
	})
	if err != nil {
		return nil, err
	}

	latencies := make([]time.Duration, 0, steadyChanges*subscriberCount)
	for _, s := range crowd.subscribers {
		s.mu.Lock()
		for i, seen := range s.seats[first:][:steadyChanges] { // Each change had a seat of its own.
			due := start.Sub(crowd.epoch) + time.Duration(i)*changeInterval
			latencies = append(latencies, seen.at-due)
		}
		s.mu.Unlock()
	}
	values := []float64{milliseconds(percentile(latencies, 99)), (busyKB - idleKB) / subscriberCount}
	return values, errors.Join(crowd.check(changes), t.checkMap(ctx, srv, changes.room), t.saveHeapProfile(ctx))
}
