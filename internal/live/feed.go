package live

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/place"
	"github.com/carrel-app/carrel/internal/store"
)

// recentChanges is how far a follower may lag and still see every state. Past it, it gets each seat's latest.
const recentChanges = 1_024

// state is a feed at one version. It never changes, so followers read it without a lock.
type state struct {
	*Map
	// recent has, in order, each change that this node saw after the version since.
	recent []*ent.Seat
	since  int
}

// after returns what a follower at that version has not seen.
func (s *state) after(version int) []*ent.Seat {
	if version < s.since {
		return s.changedSince(version)
	}
	at, _ := slices.BinarySearchFunc(s.recent, version+1, func(seat *ent.Seat, v int) int { return seat.Version - v })
	return s.recent[at:]
}

// feed is one room's map as it moves through its versions.
type feed struct {
	hub    *Hub
	roomID int
	// state is nil until the room is first read.
	state   atomic.Pointer[state]
	refresh *store.Batcher[struct{}]

	mu sync.Mutex
	// early has the updates that overtook an earlier one, by the version that they follow.
	early map[int]Update
	// followers keeps its order, so that each waits one round at most. Those that have stopped leave in bulk.
	followers []*follower
	stopped   int
	// staleSince is set while the followers must be woken, and waking while a goroutine is doing so.
	staleSince time.Time
	waking     bool
}

func newFeed(hub *Hub, roomID int) *feed {
	const anyNumber = 1 << 20
	f := &feed{hub: hub, roomID: roomID, early: map[int]Update{}}
	f.refresh = store.NewBatcher(anyNumber, anyNumber, f.read)
	return f
}

// atLeast returns the map at that version or later, from PostgreSQL if no update has brought it there.
func (f *feed) atLeast(ctx context.Context, version int) (*Map, error) {
	if now := f.state.Load(); now == nil || now.Version < version {
		if err := f.refresh.Do(ctx, struct{}{}); err != nil {
			return nil, err
		}
	}
	return f.state.Load().Map, nil
}

// apply takes an update that follows on the map. Anything else that is new means a gap, or an edited room.
func (f *feed) apply(update Update) {
	f.mu.Lock()
	defer f.mu.Unlock()
	now := f.state.Load()
	if now == nil || update.Version <= now.Version {
		return
	}
	if seatsOnly := len(update.Seats) > 0 && update.Seats[len(update.Seats)-1].Version == update.Version; seatsOnly && len(f.early) < recentChanges {
		f.early[update.Seats[0].Version-1] = update
	}
	f.applyEarly()
	if f.state.Load().Version < update.Version {
		// Those that wait together share a read. If it fails, the hub's next audit makes up for it.
		go func() { _, _ = f.atLeast(context.Background(), update.Version) }()
	}
}

func (f *feed) applyEarly() {
	for {
		now := f.state.Load()
		next, found := f.early[now.Version]
		if !found {
			break
		}
		f.advance(now.with(next.Version, next.Seats), next.Seats)
	}
	for version := range f.early {
		if version < f.state.Load().Version {
			delete(f.early, version)
		}
	}
}

// read loads the room, and each seat that is newer than the map.
func (f *feed) read(ctx context.Context, _ []struct{}) error {
	known := 0
	if now := f.state.Load(); now != nil {
		known = now.Version
	}
	var rooms []*place.Room
	var seats []*ent.Seat
	err := f.hub.db.Snapshot(ctx, func(tx *store.Tx) (err error) {
		if rooms, err = place.Load(ctx, tx, f.roomID); err != nil {
			return err
		}
		seats, err = tx.Seat.Query().Where(seat.RoomID(f.roomID), seat.VersionGT(known)).Order(seat.ByVersion()).All(ctx)
		return err
	})
	if err != nil {
		return err
	}
	if len(rooms) == 0 {
		return fault.New(fault.NotFound, "The room has just been deleted.")
	}
	stored := rooms[0]

	f.mu.Lock()
	defer f.mu.Unlock()
	now := f.state.Load()
	switch {
	case now == nil:
		f.state.Store(&state{Map: (&Map{Room: stored}).with(stored.Version, seats), since: stored.Version})
	case now.Version < stored.Version:
		seats = slices.DeleteFunc(seats, func(s *ent.Seat) bool { return s.Version <= now.Version })
		next := now.with(stored.Version, seats)
		next.Room = stored
		f.advance(next, seats)
		f.applyEarly()
	}
	return nil
}

// advance moves to the next map. The caller holds mu.
func (f *feed) advance(next *Map, changed []*ent.Seat) {
	now := f.state.Load()
	// Appending is safe beside readers: each sees only the length that its own state has.
	recent, since := append(now.recent, changed...), now.since //nolint:gocritic // The old state keeps its slice.
	if surplus := len(recent) - recentChanges; surplus > 0 {
		recent, since = recent[surplus:], recent[surplus-1].Version
	}
	f.state.Store(&state{Map: next, recent: recent, since: since})
	f.wakeFollowers()
}
