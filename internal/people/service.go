// Package people owns what is known about a person: their details, groups and favourite seats, and how all of
// it is handed over, erased and forgotten.
package people

import (
	"context"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

const (
	forgetInterval = 6 * time.Hour
	// forgetDelay spares a node that has just started, and has every client coming back to it, a look at everyone's records.
	forgetDelay = 10 * time.Minute
)

// Service manages people.
type Service struct {
	db         *store.DB
	accounts   *account.Service
	booking    *booking.Service
	log        *slog.Logger
	favourites *store.Lookup[int, []favourite]
}

// New returns a service that is ready for requests. A server also calls Run.
func New(db *store.DB, accounts *account.Service, bookings *booking.Service, log *slog.Logger) *Service {
	s := &Service{db: db, accounts: accounts, booking: bookings, log: log}
	s.favourites = store.NewLists(func(f favourite) int { return f.UserID }, s.fetchFavourites)
	return s
}

// Run calls Forget a few times a day, until ctx ends.
func (s *Service) Run(ctx context.Context) {
	select {
	case <-time.After(forgetDelay):
		store.Every(ctx, forgetInterval, s.log, "forget old records", s.Forget)
	case <-ctx.Done():
	}
}

// find fails with NotFound.
func find(ctx context.Context, tx *store.Tx, id int) (*ent.User, error) {
	person, err := tx.User.Get(ctx, id)
	if ent.IsNotFound(err) {
		return nil, nobody("id")
	}
	return person, err
}

func nobody(field string) error {
	return fault.New(fault.NotFound, "There is no such person.").On(field)
}

// queueLock takes people's locks as the booking writer does, for a change that no reservation feels.
func queueLock(statements *pgx.Batch, people []int) {
	statements.Queue(`SELECT FROM users WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE`, people)
}
