// Package standing owns people's records: their ledgers, appeals, and what staff decide. It stores only
// entries, under the person's lock; rules.Fold works out what they come to.
package standing

import (
	"context"
	"time"

	entsql "entgo.io/ent/dialect/sql"
	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/violation"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/ledger"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Service reads and amends ledgers. A person's is seen by them and by staff.
type Service struct {
	db         *store.DB
	booking    *booking.Service
	standings  *store.Lookup[int, *rules.Standing]
	violations *store.Lookup[int, *ent.Violation]
	byPerson   *store.Pages[*ent.Violation]
}

// New returns a service.
func New(db *store.DB, bookings *booking.Service) *Service {
	s := &Service{db: db, booking: bookings}
	s.standings = store.NewLookup(s.fetchStandings)
	s.violations = store.NewLookup(func(ctx context.Context, ids []int) (map[int]*ent.Violation, error) {
		found, err := db.Violation.Query().Where(violation.IDIn(ids...)).All(ctx)
		return store.ByKey(found, func(v *ent.Violation) int { return v.ID }), err
	})
	s.byPerson = store.NewPages(`user_id = parent`, func(v *ent.Violation) int { return v.UserID },
		func(ctx context.Context, page func(*entsql.Selector)) ([]*ent.Violation, error) {
			return db.Violation.Query().Where(page).All(ctx)
		})
	return s
}

// Of returns a person's standing now, with every line of their ledger; or nil.
func (s *Service) Of(ctx context.Context, actor access.Actor, userID int) (*rules.Standing, error) {
	if !actor.Sees(userID) {
		return nil, nil
	}
	return s.standings.Get(ctx, userID)
}

func (s *Service) fetchStandings(ctx context.Context, people []int) (map[int]*rules.Standing, error) {
	standings := make(map[int]*rules.Standing, len(people))
	return standings, s.db.Snapshot(ctx, func(tx *store.Tx) error {
		books, now, err := read(ctx, tx, people)
		if err != nil {
			return err
		}
		site, err := tx.Installation.Query().Only(ctx)
		if err != nil {
			return err
		}
		for _, id := range people {
			standings[id] = new(rules.Fold(books.Of(id), site.Tariff.Thresholds, now))
		}
		return nil
	})
}

func read(ctx context.Context, tx *store.Tx, people []int) (books ledger.Books, now time.Time, err error) {
	books = ledger.Books{}
	var statements pgx.Batch
	statements.Queue(store.NowSQL, tx.Clock().Pinned()).QueryRow(func(row pgx.Row) error { return row.Scan(&now) })
	books.Queue(&statements, store.Column(people, func(id int) int64 { return int64(id) }))
	err = tx.Send(ctx, &statements)
	return books, now, err
}

// Violation returns one violation, or nil.
func (s *Service) Violation(ctx context.Context, actor access.Actor, id int) (*ent.Violation, error) {
	v, err := s.violations.Get(ctx, id)
	if v == nil || !actor.Sees(v.UserID) {
		return nil, err
	}
	return v, nil
}
