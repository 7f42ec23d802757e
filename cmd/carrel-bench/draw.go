package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

const (
	// entryLead is the least time left for entering. A release is on a whole minute, so the wait may be longer.
	entryLead = 25 * time.Second
	seedPoll  = 10 * time.Millisecond

	seedDocument = `query($id: ID!, $date: Date!) { room(id: $id) { draw(date: $date) { seedHash seed } } }`
)

// drawAnswer is what any of the queries about a draw returns.
type drawAnswer struct {
	Room   struct{ Draw shownDraw }
	Viewer struct{ LiveReservations []struct{ ID string } }
}

type shownDraw struct {
	SeedHash, Seed string
	Order          []string
	Entry          struct {
		Pseudonym   string
		Position    int
		Reservation struct{ ID string }
	}
}

// draw has people enter the draw for tomorrow's seats in a whole building. It measures from the close until
// the seed can be read, which is once the draw is committed.
func draw(ctx context.Context, t *trial) ([]float64, error) {
	srv, err := t.serve(ctx)
	if err != nil {
		return nil, err
	}
	rooms, err := t.addCampus(ctx, srv)
	if err != nil {
		return nil, err
	}
	conns, err := t.dial(ctx, connections, srv)
	if err != nil {
		return nil, err
	}
	closes := time.Now().Add(entryLead + time.Minute).Truncate(time.Minute)
	policy := fmt.Sprintf(`{"name":"draw","advanceDays":1,"releaseTime":%q,"drawWindow":"PT1H"}`, t.local(closes).Format("15:04"))
	if err := t.setPolicy(ctx, srv, policy, rooms...); err != nil {
		return nil, err
	}
	which := fmt.Sprintf(`{"id":%q,"date":%q}`, rooms[0].ID, t.local(t.at(1, 9)).Format(time.DateOnly))
	announced, err := ask[drawAnswer](ctx, srv, t.Admin, seedDocument, which)
	if err != nil {
		return nil, err
	}
	entrants, err := t.enter(conns, rooms)
	if err != nil {
		return nil, err
	}
	if err := sleepUntil(ctx, closes.Add(-50*time.Millisecond)); err != nil {
		return nil, err
	}

	var took time.Duration
	_, err = t.clock(ctx, "entry", func() (int, error) {
		err := awaitSeed(ctx, conns[0], wire.Post(t.Admin, seedDocument, which))
		took = time.Since(closes)
		return len(entrants), err
	})
	if err != nil {
		return nil, err
	}
	if took < 0 {
		return nil, errors.New("the seed showed before the close")
	}
	return []float64{milliseconds(took)}, t.checkDraw(ctx, srv, conns, which, announced.Room.Draw.SeedHash, entrants)
}

func awaitSeed(ctx context.Context, conn *wire.Conn, request wire.Request) error {
	for {
		answer, err := conn.Do(request)
		if err != nil {
			return err
		}
		if data, err := decode[drawAnswer](answer); err != nil || data.Room.Draw.Seed != "" {
			return err
		}
		if err := sleepUntil(ctx, time.Now().Add(seedPoll)); err != nil {
			return err
		}
	}
}
