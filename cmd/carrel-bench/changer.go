package main

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

const changeInterval = time.Second / 20

// changer keeps a room changing. It goes round the seats in a random order: on one lap a newcomer reserves
// each from now, and on the next they cancel.
type changer struct {
	trial    *trial
	conns    pool
	room     room   // Its seats as they must be now, in the order of their turns; its version at the start.
	holds    []hold // By seat.
	answered atomic.Int64
}

type hold struct{ token, reservation string }

func (t *trial) newChanger(ctx context.Context, srv *server, r room) (*changer, error) {
	r.Seats = shuffled(t.random, r.Seats)
	conns, err := t.dial(ctx, connections, srv)
	return &changer{trial: t, conns: conns, room: r, holds: make([]hold, len(r.Seats))}, err
}

// warmUp reserves every seat of a room that no trial looks at, and returns the time that each took.
func (t *trial) warmUp(ctx context.Context, srv *server) (time.Duration, error) {
	changes, err := t.newChanger(ctx, srv, t.Rooms[1])
	if err != nil {
		return 0, err
	}
	start := time.Now()
	err = changes.burst(roomSeats)
	return time.Since(start) / roomSeats, err
}

// made is how many changes the server has confirmed.
func (c *changer) made() int { return int(c.answered.Load()) }

// burst makes up to a lap of changes, as fast as the server takes them.
func (c *changer) burst(count int) error {
	first := c.made()
	return c.conns.each(count, func(conn *wire.Conn, i int) error { return c.change(conn, first+i) })
}

// steadily makes up to a lap of changes, the first at start and then 20 a second, however slow the answers.
func (c *changer) steadily(ctx context.Context, start time.Time, count int) error {
	first := c.made()
	return c.conns.each(count, func(conn *wire.Conn, i int) error {
		if err := sleepUntil(ctx, start.Add(time.Duration(i)*changeInterval)); err != nil {
			return err
		}
		return c.change(conn, first+i)
	})
}

func (c *changer) change(conn *wire.Conn, turn int) error {
	i := turn % len(c.holds)
	s, h := &c.room.Seats[i], &c.holds[i]
	var request wire.Request
	var expected string
	if s.Status == free {
		h.token = c.trial.newcomer()
		end := time.Now().Truncate(time.Hour).Add(2 * time.Hour)
		request, expected, s.Status = reserve(h.token, *s, time.Time{}, end), "PENDING", reserved
	} else {
		request, expected, s.Status = cancel(h.token, h.reservation), "CANCELLED", free
	}
	answer, err := conn.Do(request)
	if err != nil {
		return err
	}
	changed, err := outcome(answer, expected)
	h.reservation = changed.ID
	c.answered.Add(1)
	return err
}
