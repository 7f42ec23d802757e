package main

import (
	"context"
	"time"
)

const (
	peakAudience = 2000
	peakBurst    = 100
	peakTime     = 3 * time.Second
	// peakLimit keeps even the fastest machine from running out of newcomers.
	peakLimit = 50_000
)

// peak counts the deliveries that 2,000 people receive when a room changes as fast as they keep up.
func peak(ctx context.Context, t *trial) ([]float64, error) {
	srv, err := t.serve(ctx)
	if err != nil {
		return nil, err
	}
	rate, final, err := t.flood(ctx, srv, t.Rooms[0])
	if err != nil {
		return nil, err
	}
	return []float64{rate}, t.checkMap(ctx, srv, final)
}

// flood sends a burst whenever everyone has received the burst before last. No seat changes twice within
// that distance, so the server may skip nothing. The clock stops at the last delivery.
func (t *trial) flood(ctx context.Context, srv *server, r room) (rate float64, final room, err error) {
	changes, crowd, err := t.stage(ctx, srv, r, peakAudience)
	if err != nil {
		return 0, room{}, err
	}
	rate, err = t.clock(ctx, "delivery", func() (int, error) {
		first := changes.made()
		for start := time.Now(); time.Since(start) < peakTime && changes.made() < peakLimit; {
			if err := changes.burst(peakBurst); err != nil {
				return 0, err
			}
			if err := crowd.awaitChanges(ctx, changes.made()-peakBurst); err != nil {
				return 0, err
			}
		}
		return (changes.made() - first) * peakAudience, crowd.awaitChanges(ctx, changes.made())
	})
	if err != nil {
		return 0, room{}, err
	}
	return rate, changes.room, crowd.check(changes)
}
