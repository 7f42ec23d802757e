package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

const (
	checkInLate = 3 * time.Second

	statusDocument = `query($id: ID!) { node(id: $id) { ... on Reservation { status } } }`
)

// deadlines fills a hall with reservations that start in the same second, and lets nobody check in. It
// measures from their deadline until a subscriber has seen the last seat come free.
func deadlines(ctx context.Context, t *trial) ([]float64, error) {
	srv, err := t.serve(ctx)
	if err != nil {
		return nil, err
	}
	// Under this policy a reservation can start, and lapse, within seconds.
	brief := fmt.Sprintf(`{"name":"brief","step":"PT1S","checkInLate":"PT%.0fS"}`, checkInLate.Seconds())
	if err := t.setPolicy(ctx, srv, brief, t.Hall); err != nil {
		return nil, err
	}
	conns, err := t.dial(ctx, connections, srv)
	if err != nil {
		return nil, err
	}
	pace, err := t.warmUp(ctx, srv)
	if err != nil {
		return nil, err
	}
	lead := 2*hallSeats*pace + 2*time.Second // Ample time to fill the hall, however fast this machine is.
	holds, deadline, err := t.fillHall(conns, lead)
	if err != nil {
		return nil, err
	}
	hall, err := readMap(ctx, srv, t.Admin, t.Hall)
	if err != nil {
		return nil, err
	}
	watcher, err := t.gather(ctx, srv, hall, 1, 1)
	if err != nil {
		return nil, err
	}
	if err := sleepUntil(ctx, deadline.Add(-50*time.Millisecond)); err != nil {
		return nil, err
	}

	due := deadline.Sub(watcher.epoch)
	var earliest, latest time.Duration
	_, err = t.clock(ctx, "deadline", func() (int, error) {
		return hallSeats, watcher.await(ctx, func(s *subscriber) bool {
			if slices.ContainsFunc(s.seats, func(seen sighting) bool { return seen.taken || seen.at == 0 }) {
				return false
			}
			earliest, latest = s.seats[0].at, s.seats[0].at
			for _, seen := range s.seats {
				earliest, latest = min(earliest, seen.at), max(latest, seen.at)
			}
			return true
		})
	})
	if err != nil {
		return nil, err
	}
	if earliest < due {
		return nil, fmt.Errorf("a seat showed free %v before its deadline", due-earliest)
	}
	return []float64{milliseconds(latest - due)}, errors.Join(t.checkMap(ctx, srv, t.Hall), checkNoShows(conns, holds))
}

// fillHall reserves every seat for a start that far ahead, and returns the deadline that they all share.
func (t *trial) fillHall(conns pool, lead time.Duration) ([]hold, time.Time, error) {
	start := time.Now().Add(lead).Round(time.Second)
	deadline := start.Add(checkInLate)
	holds := make([]hold, hallSeats)
	return holds, deadline, conns.each(hallSeats, func(conn *wire.Conn, i int) error {
		token := t.newcomer()
		answer, err := conn.Do(reserve(token, t.Hall.Seats[i], start, start.Add(time.Hour)))
		if err != nil {
			return err
		}
		if time.Now().After(start) {
			return fmt.Errorf("the hall could not be filled within %v", lead)
		}
		booked, err := outcome(answer, "PENDING")
		if err == nil && !booked.Deadline.Equal(deadline) {
			return fmt.Errorf("a reservation's deadline is %v, not %v", booked.Deadline, deadline)
		}
		holds[i] = hold{token, booked.ID}
		return err
	})
}

func checkNoShows(conns pool, holds []hold) error {
	return conns.each(len(holds), func(conn *wire.Conn, i int) error {
		answer, err := conn.Do(wire.Post(holds[i].token, statusDocument, byID(holds[i].reservation)))
		if err != nil {
			return err
		}
		data, err := decode[struct{ Node reservation }](answer)
		if err == nil && data.Node.Status != "NO_SHOW" {
			return fmt.Errorf("a reservation is %q after its deadline", data.Node.Status)
		}
		return err
	})
}
