package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

const rushCrowd = 1200

// rush has 1,200 people, already connected, each ask for a seat at a random moment within one second. Every
// seat is wanted by at least one of them, and must go to exactly one.
func rush(ctx context.Context, t *trial) ([]float64, error) {
	srv, err := t.serve(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := t.warmUp(ctx, srv); err != nil { // A real rush meets a server that has been running.
		return nil, err
	}
	slowest, err := t.rushOn(ctx, t.Rooms[0])
	return []float64{slowest}, err
}

// rushOn returns the 99th percentile of a rush's latency, in milliseconds.
func (t *trial) rushOn(ctx context.Context, r room) (float64, error) {
	wanted, requests := t.crowdFor(r, rushCrowd)
	answers, latencies, err := t.withinASecond(ctx, requests)
	if err != nil {
		return 0, err
	}
	return milliseconds(percentile(latencies, 99)), checkOneWinnerEach(wanted, answers)
}

// crowdFor returns that many people's requests for tomorrow morning, which cover all of a room's seats.
func (t *trial) crowdFor(r room, size int) (wanted []seat, requests []wire.Request) {
	for i := range size {
		choice := i
		if i >= roomSeats {
			choice = t.random.IntN(roomSeats)
		}
		wanted = append(wanted, r.Seats[choice])
		requests = append(requests, reserve(t.newcomer(), wanted[i], t.at(1, 8), t.at(1, 12)))
	}
	return wanted, requests
}

// withinASecond sends a crowd's requests to the servers, each on its own connection and at a random moment within
// one second. It returns the answers, and their latencies.
func (t *trial) withinASecond(ctx context.Context, requests []wire.Request) ([][]byte, []time.Duration, error) {
	conns, err := t.dial(ctx, len(requests), t.servers...)
	if err != nil {
		return nil, nil, err
	}
	delays := make([]time.Duration, len(requests))
	for i := range delays {
		delays[i] = time.Duration(t.random.Int64N(int64(time.Second)))
	}
	answers, latencies := make([][]byte, len(requests)), make([]time.Duration, len(requests))
	_, err = t.clock(ctx, "attempt", func() (int, error) {
		start := time.Now().Add(50 * time.Millisecond) // Time for every goroutine to reach its mark.
		return len(requests), conns.each(len(requests), func(conn *wire.Conn, i int) error {
			due := start.Add(delays[i])
			time.Sleep(time.Until(due))
			answer, err := conn.Do(requests[i])
			latencies[i], answers[i] = time.Since(due), bytes.Clone(answer)
			return err
		})
	})
	return answers, latencies, err
}

// checkOneWinnerEach verifies the answers to attempts on those seats for one period. The only acceptable
// refusal is SEAT_TAKEN.
func checkOneWinnerEach(wanted []seat, answers [][]byte) error {
	winners := map[seat]int{}
	for i, answer := range answers {
		_, err := outcome(answer, "PENDING")
		if refusal, ok := errors.AsType[*userError](err); ok && refusal.Code == "SEAT_TAKEN" {
			continue
		}
		if err != nil {
			return err
		}
		winners[wanted[i]]++
	}
	for _, s := range wanted {
		if winners[s] != 1 {
			return fmt.Errorf("seat %s had %d winners", s.ID, winners[s])
		}
	}
	return nil
}
