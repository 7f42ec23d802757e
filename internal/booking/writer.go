package booking

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/notify"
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

// errWiden undoes a transaction that turned out to need more than it loaded: taking locks late could deadlock.
var errWiden = errors.New("the transaction needs a wider scope")

// writer runs commands, as many as are waiting in one transaction.
type writer struct {
	db        *store.DB
	publisher Publisher
	notices   *notify.Service
	log       *slog.Logger
	directory *place.Directory
	rooms     roomCache
	splits    atomic.Int64
	// lanes serve different rooms, so that PostgreSQL can work on one while Go works on another. Any lane may
	// run any command: it is the locks that keep them apart.
	lanes []*store.Batcher[*command]
}

func newWriter(db *store.DB, publisher Publisher, notices *notify.Service, earlier []store.Step, log *slog.Logger) *writer {
	w := &writer{db: db, publisher: publisher, notices: notices, log: log, directory: place.NewDirectory(db)}
	for range min(runtime.GOMAXPROCS(0), maxLanes) {
		w.lanes = append(w.lanes, store.NewBatcher(maxBatch, maxQueued, w.runBatch).After(earlier...))
	}
	return w
}

// submit returns once the command is committed and published, or refused.
func (w *writer) submit(ctx context.Context, needs scope, apply func(*unit) error) error {
	if err := w.complete(ctx, &needs); err != nil {
		return err
	}
	c, lane := &command{scope: needs, apply: apply}, 0
	if rooms := slices.Concat(needs.rooms, needs.roomSeats); len(rooms) > 0 {
		lane = max(rooms[0], 0) % len(w.lanes)
	}
	if err := w.lanes[lane].Do(ctx, c); err != nil {
		return err
	}
	if c.err != nil {
		w.db.Metrics.Refusals.WithLabelValues(string(fault.CodeOf(c.err))).Inc()
	}
	return c.err
}

// complete adds what a scope implies: the seat and the holder of each reservation, and the room of each seat.
// Nothing is locked yet, so the first two are guesses, which the unit checks.
func (w *writer) complete(ctx context.Context, s *scope) error {
	if len(s.reservations) > 0 {
		rows, _ := w.db.Pool.Query(ctx, `SELECT seat_id, coalesce(user_id, 0) FROM reservations WHERE id = ANY($1)`, int64s(s.reservations))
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
	w.db.Metrics.BatchSize.Observe(float64(len(commands)))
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
	return w.transact(ctx, asked, func(tx *store.Tx, locked scope) (*unit, error) {
		asking := time.Now()
		u, err := load(ctx, tx, locked, &w.rooms)
		w.db.Metrics.LockWait.Observe(time.Since(asking).Seconds())
		if err != nil {
			return nil, err
		}
		if u.settle(asked); u.incomplete() {
			return u, nil
		}
		for _, c := range commands {
			c.err = c.apply(u)
			u.offer()
		}
		return u, nil
	})
}

// look shows a scope to see, settled, as a command would find it. It takes no lock, and saves nothing.
func (w *writer) look(ctx context.Context, asked scope, see func(*unit)) error {
	if err := w.complete(ctx, &asked); err != nil {
		return err
	}
	_, err := w.widening(ctx, asked, func(loaded scope) (u *unit, err error) {
		loaded.onlyLooking = true
		err = w.db.Snapshot(ctx, func(tx *store.Tx) error {
			if u, err = load(ctx, tx, loaded, &w.rooms); err == nil {
				u.settle(asked)
				see(u)
			}
			return err
		})
		return u, err
	})
	return err
}

// transact saves and publishes the unit that work returns.
func (w *writer) transact(ctx context.Context, asked scope, work func(tx *store.Tx, locked scope) (*unit, error)) error {
	u, err := w.widening(ctx, asked, func(locked scope) (u *unit, err error) {
		err = w.db.Write(ctx, func(tx *store.Tx) error {
			if u, err = work(tx, locked); err != nil {
				return err
			}
			if u.incomplete() {
				return errWiden
			}
			if err := w.notices.Store(ctx, tx, u.notices); err != nil {
				return err
			}
			return u.save(ctx, tx)
		})
		return u, err
	})
	if err != nil {
		return err
	}
	for _, update := range u.updates {
		w.publisher.Publish(update)
	}
	w.publisher.Poke(u.concerned())
	return nil
}

// widening repeats an attempt with a larger scope for as long as its unit lacks something.
func (w *writer) widening(ctx context.Context, asked scope, attempt func(scope) (*unit, error)) (u *unit, err error) {
	var wider scope
	wider.add(asked)
	for range maxWidenings {
		err = store.Recovered(func() error {
			u, err = attempt(wider)
			return err
		})
		if (err != nil && !errors.Is(err, errWiden)) || !u.incomplete() {
			return u, err
		}
		if err := w.complete(ctx, &u.missing); err != nil {
			return nil, err
		}
		wider.add(u.missing)
	}
	return nil, fault.New(fault.Busy, "Too much is changing at once. Try again in a moment.").After(time.Second)
}
