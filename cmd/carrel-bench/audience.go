package main

import (
	"context"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

// audience is a crowd of subscribers to one room, each a different person on a socket of their own.
type audience struct {
	epoch       time.Time
	log         changeLog
	subscribers []*subscriber
}

type subscriber struct {
	mu       sync.Mutex
	last     *change
	received int
	seats    []sighting // Their map, in the order of the room's seats.
	failure  error
}

// sighting is the latest news of a seat. The zero value is a free seat with no news.
type sighting struct {
	at    time.Duration // Since the audience's epoch.
	taken bool
}

// gather subscribes that many people to what happens after the room's version.
func (t *trial) gather(ctx context.Context, srv *server, r room, size, atOnce int) (*audience, error) {
	a := &audience{epoch: time.Now(), log: changeLog{seats: r.index(), known: map[string]*change{}}}
	origin := &change{version: r.Version}
	variables := fmt.Sprintf(`{"id":%q,"after":%d}`, r.ID, r.Version)
	var group errgroup.Group
	group.SetLimit(atOnce)
	for range size {
		s := &subscriber{last: origin, seats: make([]sighting, len(r.Seats))}
		a.subscribers = append(a.subscribers, s)
		group.Go(func() error {
			socket, err := wire.Subscribe(ctx, srv.address, t.newcomer(), changesDocument, variables)
			if err == nil {
				go a.listen(s, socket)
			}
			return err
		})
	}
	return a, group.Wait()
}

// stage gathers an audience for a changing room. The protocol does not confirm a subscription, so it makes
// one change and waits until everyone has it.
func (t *trial) stage(ctx context.Context, srv *server, r room, size int) (*changer, *audience, error) {
	changes, err := t.newChanger(ctx, srv, r)
	if err != nil {
		return nil, nil, err
	}
	a, err := t.gather(ctx, srv, changes.room, size, connections)
	if err != nil {
		return nil, nil, err
	}
	if err := changes.burst(1); err != nil {
		return nil, nil, err
	}
	return changes, a, a.awaitChanges(ctx, 1)
}

func (a *audience) listen(s *subscriber, socket *wire.Socket) {
	err := socket.Listen(func(messages [][]byte) error {
		now := time.Since(a.epoch)
		s.mu.Lock()
		defer s.mu.Unlock()
		for _, message := range messages {
			next, err := a.log.after(s.last, message)
			if err != nil {
				return err
			}
			s.last, s.seats[next.seat] = next, sighting{at: now, taken: !next.free}
		}
		s.received += len(messages)
		return nil
	})
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failure = err
}

// await returns once ready has been true of each subscriber, or one of them has failed.
func (a *audience) await(ctx context.Context, ready func(*subscriber) bool) error {
	for _, s := range a.subscribers {
		for {
			s.mu.Lock()
			done, received, err := ready(s), s.received, s.failure
			s.mu.Unlock()
			if err != nil {
				return fmt.Errorf("a subscriber, after %d changes: %w", received, err)
			}
			if done {
				break
			}
			if err := sleepUntil(ctx, time.Now().Add(time.Millisecond)); err != nil {
				return fmt.Errorf("a subscriber, after %d changes: %w", received, err)
			}
		}
	}
	return nil
}

func (a *audience) awaitChanges(ctx context.Context, count int) error {
	return a.await(ctx, func(s *subscriber) bool { return s.received >= count })
}

// check verifies that everyone received each change once, and was left with the true map.
func (a *audience) check(changes *changer) error {
	for _, s := range a.subscribers {
		if err := s.check(changes); err != nil {
			return err
		}
	}
	return nil
}

func (s *subscriber) check(changes *changer) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.received != changes.made() {
		return fmt.Errorf("a subscriber received %d changes of %d", s.received, changes.made())
	}
	for i, want := range changes.room.Seats {
		if s.seats[i].taken != (want.Status == reserved) {
			return fmt.Errorf("a subscriber does not show seat %s as %s", want.ID, want.Status)
		}
	}
	return s.failure
}
