// Package account owns people's accounts and the secrets that prove who they are: passwords, sign-in
// sessions, API tokens and one-time links. Only hashes of those secrets are stored.
package account

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/limit"
	"github.com/carrel-app/carrel/internal/notify"
	"github.com/carrel-app/carrel/internal/store"
)

const (
	watchInterval = time.Second
	tidyInterval  = 10 * time.Minute
)

// Service manages accounts.
type Service struct {
	// SessionLife and Registration are the operator's. Set them before any request.
	SessionLife  time.Duration
	Registration Registration

	db  *store.DB
	log *slog.Logger

	identities         *store.Lookup[digest, Identity]
	users              *store.Lookup[int, *ent.User]
	credentials        *store.Lookup[int, []*ent.Credential]
	hashing, strangers *line
	registrations      *limit.Limiter
	throttle           *throttle
	watchers           *watchers
	// Both are nil without mail.
	post      *notify.Service
	publicURL func() string
}

// New returns a service that is ready for requests. A server also calls Run.
func New(db *store.DB, log *slog.Logger) *Service {
	s := &Service{SessionLife: DefaultSessionLife, db: db, log: log, hashing: newHashing(), strangers: newLine(1), throttle: newThrottle(), watchers: newWatchers()}
	s.identities = store.NewLookup(s.fetchIdentities)
	s.users = store.NewLookup(s.fetchUsers)
	s.credentials = store.NewLists(func(c *ent.Credential) int { return c.UserID }, s.fetchCredentials)
	s.registrations = &limit.Limiter{Name: fault.Say("new accounts"), Rate: limit.Rate{Attempts: 2_000, Period: time.Hour}, Clock: db.Clock()}
	return s
}

// Run calls CheckWatched every second, and Tidy now and then, until ctx ends.
func (s *Service) Run(ctx context.Context) {
	var chores sync.WaitGroup
	chores.Go(func() { store.Every(ctx, tidyInterval, s.log, "delete expired credentials", s.Tidy) })
	store.Every(ctx, watchInterval, s.log, "check the sockets' credentials", func(ctx context.Context) error {
		_, err := s.CheckWatched(ctx)
		return err
	})
	chores.Wait()
}

// Tidy deletes expired credentials, and forgets failed sign-ins that no longer count.
func (s *Service) Tidy(ctx context.Context) error {
	now, err := s.db.Now(ctx)
	if err != nil {
		return err
	}
	s.throttle.tidy(now)
	_, err = s.db.Credential.Delete().Where(credential.ExpiresAtLTE(now)).Exec(ctx)
	return err
}

// write runs work in a transaction, at one reading of the clock.
func (s *Service) write(ctx context.Context, work func(tx *store.Tx, now time.Time) error) error {
	return s.db.Write(ctx, func(tx *store.Tx) error {
		now, err := tx.Now(ctx)
		if err != nil {
			return err
		}
		return work(tx, now)
	})
}
