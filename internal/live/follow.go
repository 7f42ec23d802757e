package live

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
)

// Deliver receives the seats that changed, in order of version, with a map that is at least as new. After an
// edit to the room alone there are none. It is never called twice at once, and may block: that holds up nobody else.
type Deliver func(room *Map, seats []*ent.Seat)

// follower has no queue and, while idle, no goroutine: only the version that it has reached.
type follower struct {
	feed    *feed
	actor   access.Actor
	deliver Deliver
	reached int
	// wakes counts the reasons to look again. Whoever raises it from 0 starts the goroutine.
	wakes   atomic.Int32
	stopped atomic.Bool
}

// Follow delivers a room's changes to anyone signed in, until ctx ends. With after, it starts with each
// seat that has changed since that version. It fails with BadInput for an unknown room or version.
func (h *Hub) Follow(ctx context.Context, actor access.Actor, roomID int, after *int, deliver Deliver) error {
	if err := actor.RequireSeats(); err != nil {
		return err
	}
	return h.follow(ctx, actor, roomID, after, deliver)
}

// Watch shows anyone a room's map now, and then whenever it changes, until ctx ends. It fails as Follow does.
func (h *Hub) Watch(ctx context.Context, actor access.Actor, roomID int, see func(*Map)) error {
	return h.follow(ctx, actor, roomID, new(0), func(room *Map, _ []*ent.Seat) { see(room) })
}

func (h *Hub) follow(ctx context.Context, actor access.Actor, roomID int, after *int, deliver Deliver) error {
	first, err := h.Map(ctx, roomID)
	switch {
	case err != nil:
		return err
	case first == nil || !first.Room.VisibleTo(actor):
		return fault.New(fault.BadInput, "There is no such room.")
	case after != nil && (*after < 0 || *after > first.Version):
		return fault.New(fault.BadInput, "after is %d, but the room's versions run from 0 to %d.", *after, first.Version)
	}

	f := h.existing(roomID)
	fl := &follower{feed: f, actor: actor, deliver: deliver, reached: first.Version}
	fl.wakes.Store(1)
	f.mu.Lock()
	f.followers = append(f.followers, fl)
	f.mu.Unlock()
	context.AfterFunc(ctx, fl.stop)
	go func() {
		if after != nil && *after == 0 {
			deliver(first, onPlan(first.changedSince(0)))
		} else if after != nil {
			deliver(first, first.changedSince(*after))
		}
		fl.run()
	}()
	return nil
}

func (fl *follower) stop() {
	f := fl.feed
	f.mu.Lock()
	defer f.mu.Unlock()
	fl.stopped.Store(true)
	if f.stopped++; f.stopped*4 >= len(f.followers) {
		// A round may be reading the old slice.
		f.followers = slices.DeleteFunc(slices.Clone(f.followers), func(each *follower) bool { return each.stopped.Load() })
		f.stopped = 0
	}
}

func (fl *follower) run() {
	for wakes := fl.wakes.Load(); wakes > 0; wakes = fl.wakes.Add(-wakes) {
		now := fl.feed.state.Load()
		if now.Version > fl.reached && now.Room.VisibleTo(fl.actor) && !fl.stopped.Load() {
			fl.deliver(now.Map, now.after(fl.reached))
			fl.reached = now.Version
		}
	}
}

func (f *feed) followed() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return len(f.followers) > 0
}

// wakeFollowers has each follower look at the new state. The caller holds mu.
func (f *feed) wakeFollowers() {
	if len(f.followers) == 0 {
		return
	}
	if f.staleSince = cmp.Or(f.staleSince, time.Now()); !f.waking {
		f.waking = true
		go f.wakeInTurn()
	}
}

// wakeInTurn goes round the followers a few at a time. Ten thousand goroutines made runnable at once would
// stand in line ahead of every request; and whatever changes during a round joins the same writes.
func (f *feed) wakeInTurn() {
	const few, many, longestRest = 16, 256, 25 * time.Millisecond
	for round, since := f.nextRound(); round != nil; round, since = f.nextRound() {
		began := time.Now()
		for i, fl := range round {
			if fl.wakes.Add(1) == 1 {
				go fl.run()
			}
			switch {
			case i%many == many-1:
				// Go looks at the network only when it has nothing to run, or every 10 ms.
				time.Sleep(20 * time.Microsecond)
			case i%few == few-1:
				runtime.Gosched()
			}
		}
		f.hub.db.Metrics.DeliveryLag.Observe(time.Since(since).Seconds())
		// Back-to-back rounds would spend the machine on writes of one change each, and starve the bookings.
		if len(round) >= many {
			time.Sleep(min(time.Since(began), longestRest))
		}
	}
}

// nextRound returns whom to wake, if anyone, and since when they have had news.
func (f *feed) nextRound() (round []*follower, since time.Time) {
	f.mu.Lock()
	defer f.mu.Unlock()
	since, f.staleSince = f.staleSince, time.Time{}
	if f.waking = !since.IsZero() && len(f.followers) > 0; !f.waking {
		return nil, since
	}
	return f.followers, since
}
