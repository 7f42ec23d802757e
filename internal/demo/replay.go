package demo

import (
	"context"
	"time"

	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

const (
	replayedDays = 3
	// replayedShare of the desks are used on each of them: the demo must start quickly.
	replayedShare = 0.1
)

// replayHistory has early birds visit on each of the last few days, through a booking service whose clock is set
// back. Unlike the imported ones, their reservations have audit trails, violations and notices.
func (l *Library) replayHistory(ctx context.Context) error {
	clock, err := l.app.DB.Now(ctx)
	if err != nil {
		return err
	}
	db, err := store.Open(ctx, l.app.DB.Pool.Config().ConnString(), func() time.Time { return clock })
	if err != nil {
		return err
	}
	defer db.Close()
	past := *l.crowd
	past.booking = booking.New(db, l.app.Hub, booking.Options{})

	today := past.zone.Date(clock)
	for ago := replayedDays; ago > 0; ago-- {
		clock = past.zone.Instant(today-calendar.Date(ago), calendar.At(firstArrival-2, 30))
		if err := past.replaySitting(ctx, &clock); err != nil {
			return err
		}
	}
	return nil
}

// replaySitting moves the clock on through one wave of visits, and leaves every desk free.
func (c *crowd) replaySitting(ctx context.Context, clock *time.Time) error {
	start := *clock
	if err := c.eachDesk(func(r *room, d *desk) error {
		if !chance(replayedShare * r.popularity) {
			return nil
		}
		return c.reserve(ctx, d, start, false)
	}); err != nil {
		return err
	}

	*clock = start.Add(5 * time.Minute)
	if err := c.allPresent(ctx, c.booking.CheckIn); err != nil {
		return err
	}
	*clock = start.Add(rules.Standard().CheckInLate)
	if err := c.booking.Sweep(ctx); err != nil {
		return err
	}
	*clock = start.Add(80 * time.Minute)
	if err := c.allPresent(ctx, c.booking.CheckOut); err != nil {
		return err
	}
	return c.eachDesk(func(_ *room, d *desk) error {
		if d.lapsed(*clock) {
			c.vacate(d)
		}
		return nil
	})
}

func (c *crowd) allPresent(ctx context.Context, action move) error {
	return c.eachDesk(func(_ *room, d *desk) error {
		if !d.expected() {
			return nil
		}
		return c.act(ctx, d, action)
	})
}
