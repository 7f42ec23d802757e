package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

const (
	raceCrowd  = 200
	raceRounds = 30
)

// race has 200 people ask for one seat at once, half of them through each of two nodes, round after round.
func race(ctx context.Context, t *trial) ([]float64, error) {
	for range 2 {
		if _, err := t.serve(ctx); err != nil {
			return nil, err
		}
	}
	conns, err := t.dial(ctx, raceCrowd, t.servers...)
	if err != nil {
		return nil, err
	}
	_, err = t.clock(ctx, "attempt", func() (int, error) {
		for round, s := range shuffled(t.random, t.Rooms[0].Seats)[:raceRounds] {
			requests := make([]wire.Request, raceCrowd)
			for i := range requests {
				requests[i] = reserve(t.newcomer(), s, t.at(1, 8), t.at(1, 12))
			}
			answers, err := conns.send(requests)
			if err != nil {
				return 0, err
			}
			if err := checkOneWinnerEach(slices.Repeat([]seat{s}, raceCrowd), answers); err != nil {
				return 0, fmt.Errorf("round %d: %w", round+1, err)
			}
		}
		return raceRounds * raceCrowd, nil
	})
	return []float64{raceRounds}, err
}
