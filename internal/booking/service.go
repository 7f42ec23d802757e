// Package booking owns every change to a reservation or a seat. Each is a command for the one writer,
// which locks, loads, asks the rules, saves and publishes; see docs/architecture.md.
package booking

import (
	"cmp"
	"log/slog"
	"time"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/limit"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/notify"
	"github.com/carrel-app/carrel/internal/rules"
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
	Rate limit.Rate
	// SharedLimits is nil on a single node.
	SharedLimits *limit.Shared
	// Earlier are the steps that a request passes on its way to the writer.
	Earlier []store.Step
	// Notices stores them. The default mails none.
	Notices *notify.Service
	Log     *slog.Logger
}

// DefaultRate is ample for a person, and useless to a script.
func DefaultRate() limit.Rate { return limit.Rate{Attempts: 10, Period: 30 * time.Second} }

// Service reserves seats and carries reservations through their life.
type Service struct {
	db         *store.DB
	log        *slog.Logger
	writer     *writer
	attempts   *limit.Limiter
	guesses    *limit.Limiter
	reads      reads
	neighbours *store.Lookup[int, []int]
	tastes     *store.Lookup[int, rules.Taste]
}

// New returns a service. Deadlines take effect unprompted only while Run runs on some node.
func New(db *store.DB, publisher Publisher, options Options) *Service {
	s := &Service{db: db, log: cmp.Or(options.Log, slog.Default())}
	s.writer = newWriter(db, publisher, cmp.Or(options.Notices, notify.New(db, s.log)), options.Earlier, s.log)
	s.attempts = &limit.Limiter{Name: fault.Say("attempts to take a seat"), Rate: cmp.Or(options.Rate, DefaultRate()), Clock: db.Clock(), Shared: options.SharedLimits}
	s.guesses = &limit.Limiter{Name: fault.Say("wrong codes"), Rate: limit.Rate{Attempts: 5, Period: 5 * time.Minute}, Clock: db.Clock(), Shared: options.SharedLimits}
	s.neighbours = store.NewLookup(s.fetchNeighbours)
	s.tastes = store.NewLookup(s.fetchTastes)
	s.reads = newReads(db)
	return s
}

// Splits counts the batches that failed and were run again one command at a time. Normal work causes none.
func (s *Service) Splits() int64 { return s.writer.splits.Load() }

// Queued counts the commands that wait for their batch to begin.
func (s *Service) Queued() (count int) {
	for _, lane := range s.writer.lanes {
		count += lane.Queued()
	}
	return count
}
