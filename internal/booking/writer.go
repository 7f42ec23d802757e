package booking

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"

	"github.com/carrel-app/carrel/internal/store"
)

const (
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
	batcher   *store.Batcher[*command]
	splits    atomic.Int64
}

func newWriter(db *store.DB, publisher Publisher, log *slog.Logger) *writer {
	w := &writer{db: db, publisher: publisher, log: log}
	w.batcher = store.NewBatcher(maxBatch, maxQueued, w.runBatch)
	return w
}

// submit returns once the command is committed and published, or refused.
func (w *writer) submit(ctx context.Context, needs scope, apply func(*unit) error) error {
	c := &command{scope: needs, apply: apply}
	if err := w.batcher.Do(ctx, c); err != nil {
		return err
	}
	return c.err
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
		u, err := load(ctx, tx, locked)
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
	if err := asked.addHolders(ctx, w.db); err != nil {
		return err
	}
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
