package demo

import (
	"context"

	"golang.org/x/sync/errgroup"
)

// open fills the rooms as Run would have left them.
func (l *Library) open(ctx context.Context) error {
	now, err := l.app.DB.Now(ctx)
	if err != nil {
		return err
	}
	c := l.crowd
	return c.eachDesk(func(r *room, d *desk) error {
		if !chance(1.1 * r.popularity / (1 + 1.1*r.popularity)) {
			return nil
		}
		ahead := chance(0.1)
		if err := c.reserve(ctx, d, now, ahead); err != nil || ahead || !d.expected() || chance(0.1) {
			return err
		}
		if err := c.act(ctx, d, c.booking.CheckIn); err != nil || d.reservation == nil || !chance(0.1) {
			return err
		}
		return c.act(ctx, d, c.booking.StepAway)
	})
}

// expected reports whether a reader has reserved the desk, and means to come.
func (d *desk) expected() bool { return d.reservation != nil && !d.absent }

// eachDesk works on all desks at once, so that the booking writer takes them in a few large batches.
func (c *crowd) eachDesk(work func(*room, *desk) error) error {
	var all errgroup.Group
	for _, r := range c.rooms {
		for i := range r.desks {
			all.Go(func() error { return work(r, &r.desks[i]) })
		}
	}
	return all.Wait()
}
