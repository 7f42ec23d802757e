package demo

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// pace is how often something happens in each room.
const pace = time.Second

// Run keeps the readers coming and going until ctx ends, and waits out a database that is out of reach.
func (l *Library) Run(ctx context.Context) error {
	rooms := l.crowd.rooms
	ticker := time.NewTicker(pace / time.Duration(len(rooms)))
	defer ticker.Stop()
	for turn := 0; ; turn = (turn + 1) % len(rooms) {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
		now, err := l.app.DB.Now(ctx)
		if err == nil {
			err = l.crowd.stir(ctx, rooms[turn], now)
		}
		if err != nil && ctx.Err() == nil && !store.Unavailable(err) {
			return err
		}
	}
}

// The chance of each move, when a reader or a free desk is given a turn. Arrivals grow with the free desks
// and departures with the taken ones, so a room settles at about half full and stays there.
const (
	reserveChance  = 0.1
	aheadShare     = 0.06
	cancelChance   = 0.03
	checkInChance  = 0.7
	stepAwayChance = 0.05
	returnChance   = 0.3
	checkOutChance = 0.1
)

// stir gives random desks a turn until one of them changes.
func (c *crowd) stir(ctx context.Context, r *room, now time.Time) error {
	for range r.desks {
		if moved, err := c.turn(ctx, r, &r.desks[rand.IntN(len(r.desks))], now); moved {
			return err
		}
	}
	return nil
}

// turn lets something happen at a desk, and reports whether it did.
func (c *crowd) turn(ctx context.Context, r *room, d *desk, now time.Time) (moved bool, err error) {
	if d.lapsed(now) {
		c.vacate(d)
	}
	if d.reservation == nil {
		if chance(reserveChance * r.popularity) {
			return true, c.reserve(ctx, d, now, chance(aheadShare))
		}
	} else if action := c.whim(d, now); action != nil {
		return true, c.act(ctx, d, action)
	}
	return false, nil
}

// lapsed reports whether the clock has ended the desk's reservation.
func (d *desk) lapsed(now time.Time) bool {
	r := d.reservation
	return r != nil && (!now.Before(r.EndsAt) || (r.Deadline != nil && !now.Before(*r.Deadline)))
}

// whim returns what the desk's reader does with their turn, or nil.
func (c *crowd) whim(d *desk, now time.Time) move {
	r := d.reservation
	pending, begun := r.Status == rules.Pending, !now.Before(r.StartsAt)
	switch {
	case pending && !begun && chance(cancelChance):
		return c.booking.Cancel
	case pending && begun && !d.absent && chance(checkInChance):
		return c.booking.CheckIn
	case r.Status == rules.CheckedIn && r.BreaksTaken == 0 && chance(stepAwayChance):
		return c.booking.StepAway
	case r.Status == rules.CheckedIn && chance(checkOutChance):
		return c.booking.CheckOut
	case r.Status == rules.Away && chance(returnChance):
		return c.booking.Return
	default:
		return nil
	}
}
