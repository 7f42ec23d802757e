// Package notify tells people what concerns them. A notice is stored with the change that it is about, worded
// when it is read, and mailed from a queue, so that no change waits for a mail server.
package notify

import (
	"context"
	"log/slog"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"github.com/carrel-app/carrel/internal/store"
)

// Service stores, reads and mails notices.
type Service struct {
	db      *store.DB
	log     *slog.Logger
	lists   lists
	compose func(context.Context, int) (*Message, error)
	// Both are nil without mail.
	mailer *mailer
	queue  *river.Client[pgx.Tx]
}

// New returns a service that mails nothing.
func New(db *store.DB, log *slog.Logger) *Service {
	return &Service{db: db, log: log, lists: newLists(db)}
}
