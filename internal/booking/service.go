// Package booking owns every change to a reservation or a seat. Each is a command for the one writer,
// which locks, loads, asks the rules, saves and publishes; see docs/architecture.md.
package booking

import (
	"cmp"
	"log/slog"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/notify"
	"github.com/carrel-app/carrel/internal/store"
)

// Publisher hears what a committed transaction did. It must not block.
type Publisher interface {
	// Publish is called for each room that changed.
	Publish(live.Update)
	// Poke is given the people whose reservations changed, or who have new notices.
	Poke(people []int)
}

// Options are the service's settings. The zero value has the defaults.
type Options struct {
	// Rate limits each account's attempts to take a seat.
	Rate Rate
	// Notices stores them. The default mails none.
	Notices *notify.Service
	Log     *slog.Logger
}

// Service reserves seats and carries reservations through their life.
type Service struct {
	db       *store.DB
	log      *slog.Logger
	writer   *writer
	attempts *limiter
	guesses  *limiter
	byID     *store.Lookup[int, *ent.Reservation]
}

// New returns a service. Deadlines take effect unprompted only while Run runs on some node.
func New(db *store.DB, publisher Publisher, options Options) *Service {
	s := &Service{db: db, log: cmp.Or(options.Log, slog.Default())}
	s.writer = newWriter(db, publisher, cmp.Or(options.Notices, notify.New(db, s.log)), s.log)
	s.attempts = newLimiter(cmp.Or(options.Rate, DefaultRate()), db.Clock(), "Too many attempts to take a seat.")
	s.guesses = newLimiter(Rate{Attempts: 5, Period: 5 * time.Minute}, db.Clock(), "Too many wrong codes.")
	s.byID = store.NewLookup(s.fetchReservations)
	return s
}

// Splits counts the batches that failed and were run again one command at a time. Normal work causes none.
func (s *Service) Splits() int64 { return s.writer.splits.Load() }
