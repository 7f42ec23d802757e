package main

import (
	"context"
	"fmt"
	"time"

	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

const (
	bookingCount = 50_000
	connections  = 64
)

// bookings has a different person take each of 50,000 two-hour stays, in random order over four rooms and
// four days. All must succeed.
func bookings(ctx context.Context, t *trial) ([]float64, error) {
	srv, err := t.serve(ctx)
	if err != nil {
		return nil, err
	}
	var requests []wire.Request
	for _, r := range t.Rooms {
		for _, s := range r.Seats {
			for _, start := range t.twoHourStays(4) {
				requests = append(requests, reserve(t.newcomer(), s, start, start.Add(2*time.Hour)))
			}
		}
	}
	requests = shuffled(t.random, requests)[:bookingCount]
	conns, err := t.dial(ctx, connections, srv)
	if err != nil {
		return nil, err
	}

	var answers [][]byte
	rate, err := t.clock(ctx, "booking", func() (_ int, err error) {
		answers, err = conns.send(requests)
		return len(requests), err
	})
	if err != nil {
		return nil, err
	}

	made := map[string]bool{}
	for _, answer := range answers {
		booked, err := outcome(answer, "PENDING")
		if err != nil {
			return nil, err
		}
		made[booked.ID] = true
	}
	if len(made) != bookingCount {
		return nil, fmt.Errorf("%d bookings made %d reservations", bookingCount, len(made))
	}
	return []float64{rate}, nil
}

// twoHourStays returns the starts that fill the default opening hours, from tomorrow on.
func (l *library) twoHourStays(days int) []time.Time {
	var starts []time.Time
	for day := range days {
		for hour := 8; hour < 22; hour += 2 {
			starts = append(starts, l.at(day+1, hour))
		}
	}
	return starts
}
