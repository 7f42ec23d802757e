package main

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

const mapTime = 3 * time.Second

// mapReads has 64 people read a changing room's map without pause: first a map that is the same for all of
// them, then one that also asks for their own reservation.
func mapReads(ctx context.Context, t *trial) ([]float64, error) {
	srv, err := t.serve(ctx)
	if err != nil {
		return nil, err
	}
	changes, err := t.newChanger(ctx, srv, t.Rooms[0])
	if err != nil {
		return nil, err
	}
	conns, err := t.dial(ctx, connections, srv)
	if err != nil {
		return nil, err
	}
	shared, err := t.clock(ctx, "shared read", func() (int, error) { return readMaps(ctx, conns, changes, mapDocument) })
	if err != nil {
		return nil, err
	}
	personal, err := t.clock(ctx, "personal read", func() (int, error) { return readMaps(ctx, conns, changes, personalMapDocument) })
	if err != nil {
		return nil, err
	}
	return []float64{shared, personal}, t.checkMap(ctx, srv, changes.room)
}

// readMaps returns how many maps it read. Each must show every change that was confirmed before it was
// asked for.
func readMaps(ctx context.Context, conns pool, changes *changer, document string) (int, error) {
	start := time.Now()
	var group errgroup.Group
	group.Go(func() error { return changes.steadily(ctx, start, int(mapTime/changeInterval)) })

	var reads atomic.Int64
	checker := mapChecker{emptyVersion: changes.room.Version}
	group.Go(func() error {
		return conns.each(len(conns), func(conn *wire.Conn, _ int) error {
			request := wire.Post(changes.trial.newcomer(), document, byID(changes.room.ID))
			for ; time.Since(start) < mapTime; reads.Add(1) {
				confirmed := changes.made()
				answer, err := conn.Do(request)
				if err != nil {
					return err
				}
				if err := checker.check(answer, confirmed); err != nil {
					return err
				}
			}
			return nil
		})
	})
	err := group.Wait()
	return int(reads.Load()), err
}

// mapChecker checks the maps of a room in which every change reserves one more seat. It decodes each
// distinct answer once: comparing bytes is hundreds of times cheaper.
type mapChecker struct {
	emptyVersion int
	mu           sync.Mutex
	known        []knownMap
}

type knownMap struct {
	answer []byte
	taken  int
}

func (c *mapChecker) check(answer []byte, confirmed int) error {
	taken, err := c.taken(answer)
	if err == nil && taken < confirmed {
		return fmt.Errorf("a map shows %d reservations after %d were confirmed", taken, confirmed)
	}
	return err
}

func (c *mapChecker) taken(answer []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, known := range slices.Backward(c.known) {
		if bytes.Equal(known.answer, answer) {
			return known.taken, nil
		}
	}
	data, err := decode[struct{ Room room }](answer)
	if err != nil {
		return 0, err
	}
	taken := 0
	for _, s := range data.Room.Seats {
		if s.Status == reserved {
			taken++
		}
	}
	if len(data.Room.Seats) != roomSeats || taken < data.Room.Version-c.emptyVersion {
		return 0, fmt.Errorf("a map has %d seats, %d of them reserved, %d versions after the room was empty",
			len(data.Room.Seats), taken, data.Room.Version-c.emptyVersion)
	}
	c.known = append(c.known, knownMap{bytes.Clone(answer), taken})
	return taken, nil
}
