package demo

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// crowd is the simulated readers, and what they remember of their seats. Different desks may be worked at once.
type crowd struct {
	booking *booking.Service
	zone    calendar.Zone
	rooms   []*room
	// idle is a queue, so that readers take turns and none runs into a limit.
	idle chan access.Actor
}

type room struct {
	desks      []desk
	popularity float64
}

// desk is a seat, with the one simulated reader who has reserved it, if any.
type desk struct {
	seatID      int
	reader      access.Actor
	reservation *ent.Reservation
	// absent readers never come, and lose the seat to the deadline.
	absent bool
}

func newRoom(seats []*ent.Seat, popularity float64) *room {
	r := &room{desks: make([]desk, len(seats)), popularity: popularity}
	for i, seat := range seats {
		r.desks[i].seatID = seat.ID
	}
	return r
}

func chance(probability float64) bool { return rand.Float64() < probability }

// reserve has the next idle reader take a free desk for one to three hours, from now or from a later step.
func (c *crowd) reserve(ctx context.Context, d *desk, now time.Time, ahead bool) error {
	const absentShare = 0.015
	step := rules.Standard().Step
	start := c.zone.Step(now, step).End
	request := booking.Request{SeatID: d.seatID}
	if ahead {
		start = start.Add(step * time.Duration(1+rand.IntN(8)))
		request.StartsAt = start
	}
	request.EndsAt = start.Add(step * time.Duration(2+rand.IntN(5)))
	d.reader, d.absent = <-c.idle, chance(absentShare)
	reservation, err := c.booking.Reserve(ctx, d.reader, request)
	return c.remember(d, reservation, err)
}

// move is one of the booking service's actions on a reservation.
type move func(context.Context, access.Actor, booking.Act) (*ent.Reservation, error)

func (c *crowd) act(ctx context.Context, d *desk, action move) error {
	reservation, err := action(ctx, d.reader, booking.Act{ID: d.reservation.ID})
	return c.remember(d, reservation, err)
}

// remember keeps an answer. A refusal is no error: a visitor or the clock came first, and the reader gives up.
func (c *crowd) remember(d *desk, reservation *ent.Reservation, err error) error {
	if d.reservation = reservation; err != nil || !reservation.Status.Live() {
		c.vacate(d)
	}
	if fault.CodeOf(err) == fault.Internal {
		return err
	}
	return nil
}

func (c *crowd) vacate(d *desk) {
	c.idle <- d.reader
	*d = desk{seatID: d.seatID}
}
