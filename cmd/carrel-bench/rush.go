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
	wanted, requests := make([]seat, rushCrowd), make([]wire.Request, rushCrowd)
	for i := range rushCrowd {
		choice := i
		if i >= roomSeats {
			choice = t.random.IntN(roomSeats)
		}
		wanted[i] = t.rooms[0].Seats[choice]
		requests[i] = reserve(t.newcomer(), wanted[i], t.at(1, 8), t.at(1, 12))
	}
	answers, slowest, err := t.withinASecond(ctx, requests)
	if err != nil {
		return nil, err
	}
	return []float64{slowest}, checkOneWinnerEach(wanted, answers)
}

// withinASecond sends a crowd's requests to the servers, each on its own connection and at a random moment within
// one second. It returns the answers, and the 99th percentile of their latency in milliseconds.
func (t *trial) withinASecond(ctx context.Context, requests []wire.Request) ([][]byte, float64, error) {
	conns, err := t.dial(ctx, rushCrowd, t.servers...)
	if err != nil {
		return nil, 0, err
	}
	delays := make([]time.Duration, rushCrowd)
	for i := range delays {
		delays[i] = time.Duration(t.random.Int64N(int64(time.Second)))
	}
	answers, latencies := make([][]byte, rushCrowd), make([]time.Duration, rushCrowd)
	_, err = t.clock(ctx, "attempt", func() (int, error) {
		start := time.Now().Add(50 * time.Millisecond) // Time for every goroutine to reach its mark.
		return rushCrowd, conns.each(rushCrowd, func(conn *wire.Conn, i int) error {
			due := start.Add(delays[i])
			time.Sleep(time.Until(due))
			answer, err := conn.Do(requests[i])
			latencies[i], answers[i] = time.Since(due), bytes.Clone(answer)
			return err
		})
	})
	return answers, milliseconds(percentile(latencies, 99)), err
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
