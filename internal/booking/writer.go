package booking

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/place"
	"github.com/carrel-app/carrel/internal/store"
)

const (
	maxLanes  = 4
	maxBatch  = 512
	maxQueued = 4_096
	// maxWidenings is far above the two or three that a command can need.
	maxWidenings = 20
)

// command is one change. apply refuses before it changes anything, and may run again on a fresh unit.
type command struct {
	scope scope
	apply func(*unit) error
	err   error
}

// errWiden undoes a transaction that turned out to need more locks: taking them late could deadlock.
var errWiden = errors.New("the transaction needs more locks")

// writer runs commands, as many as are waiting in one transaction.
type writer struct {
	db        *store.DB
	publisher Publisher
	log       *slog.Logger
	directory *place.Directory
	rooms     roomCache
	splits    atomic.Int64
	// lanes serve different rooms, so that PostgreSQL can work on one while Go works on another. Any lane may
	// run any command: it is the locks that keep them apart.
	lanes []*store.Batcher[*command]
}

func newWriter(db *store.DB, publisher Publisher, log *slog.Logger) *writer {
	w := &writer{db: db, publisher: publisher, log: log, directory: place.NewDirectory(db)}
	for range min(runtime.GOMAXPROCS(0), maxLanes) {
		w.lanes = append(w.lanes, store.NewBatcher(maxBatch, maxQueued, w.runBatch))
	}
	return w
}

// submit returns once the command is committed and published, or refused.
func (w *writer) submit(ctx context.Context, needs scope, apply func(*unit) error) error {
	if err := w.complete(ctx, &needs); err != nil {
		return err
	}
	c, lane := &command{scope: needs, apply: apply}, 0
	if len(needs.rooms) > 0 {
		lane = needs.rooms[0] % len(w.lanes)
	}
	if err := w.lanes[lane].Do(ctx, c); err != nil {
		return err
	}
	return c.err
}

// complete adds what a scope implies: the seat and the holder of each reservation, and the room of each seat.
// Nothing is locked yet, so the first two are guesses, which the unit checks.
func (w *writer) complete(ctx context.Context, s *scope) error {
	if len(s.reservations) > 0 {
		rows, _ := w.db.Pool.Query(ctx, `SELECT seat_id, user_id FROM reservations WHERE id = ANY($1)`, int64s(s.reservations))
		var seat, person int
		if _, err := pgx.ForEachRow(rows, []any{&seat, &person}, func() error {
			s.seats, s.people = append(s.seats, seat), append(s.people, person)
			return nil
		}); err != nil {
			return err
		}
	}
	for _, seat := range s.seats {
		room, err := w.directory.RoomOf(ctx, seat)
		if err != nil {
			return err
		}
		if !slices.Contains(s.rooms, room) {
			s.rooms = append(s.rooms, room)
		}
	}
	return nil
}

// runBatch lets one bad command fail alone. Running the others again is safe even if the commit was
// only lost on its way back, because every command is idempotent.
func (w *writer) runBatch(ctx context.Context, commands []*command) error {
	err := w.runTogether(ctx, commands)
	if err == nil || store.Unavailable(err) {
		return err
	}
	w.splits.Add(1)
	w.log.Warn("a batch failed; running its commands one at a time", "commands", len(commands), "error", err)
	for _, c := range commands {
		if err := w.runTogether(ctx, []*command{c}); err != nil {
			c.err = err
		}
	}
	return nil
}

func (w *writer) runTogether(ctx context.Context, commands []*command) error {
	var asked scope
	for _, c := range commands {
		asked.add(c.scope)
	}
	return w.transact(ctx, asked, func(tx *store.Tx, locked, asked scope) (*unit, error) {
		u, err := load(ctx, tx, locked, &w.rooms)
		if err != nil {
			return nil, err
		}
		if u.settle(asked); u.lacksLocks() {
			return u, nil
		}
		for _, c := range commands {
			c.err = c.apply(u)
		}
		return u, nil
	})
}

// transact saves and publishes the unit that work returns. If the unit lacks locks, work runs again with them.
func (w *writer) transact(ctx context.Context, asked scope, work func(tx *store.Tx, locked, asked scope) (*unit, error)) error {
	var locked scope
	locked.add(asked)
	for range maxWidenings {
		var u *unit
		err := store.Recovered(func() error {
			return w.db.Write(ctx, func(tx *store.Tx) (err error) {
				if u, err = work(tx, locked, asked); err != nil {
					return err
				}
				if u.lacksLocks() {
					return errWiden
				}
				return u.save(ctx, tx)
			})
		})
		if errors.Is(err, errWiden) {
			if err := w.complete(ctx, &u.missing); err != nil {
				return err
			}
			locked.add(u.missing)
			continue
		}
		if err == nil {
			for _, update := range u.updates {
				w.publisher.Publish(update)
			}
		}
		return err
	}
	return errWiden
}
