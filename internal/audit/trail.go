package audit

import (
	"context"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/auditentry"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/store"
)

// Trails reads what was done to reservations.
type Trails struct {
	db    *store.DB
	pages *store.Pages[*Entry]
}

// NewTrails returns a reader of trails.
func NewTrails(db *store.DB) *Trails {
	// The log has no index by reservation, which every booking would pay for.
	const belongs = `reservation_id = parent AND user_id = (SELECT user_id FROM reservations WHERE id = parent)`
	return &Trails{db, store.NewPages(belongs, func(e *Entry) int { return e.ReservationID },
		func(ctx context.Context, page func(*entsql.Selector)) ([]*Entry, error) {
			return db.AuditEntry.Query().Where(page).All(ctx)
		})}
}

// Of returns a page of a reservation's entries. Only staff may call it.
func (t *Trails) Of(ctx context.Context, actor access.Actor, r *ent.Reservation, page store.Page) (none store.Paged[*Entry], err error) {
	if err := actor.Require(access.Staff); err != nil {
		return none, err
	}
	if r.UserID != 0 {
		return t.pages.Get(ctx, r.ID, page)
	}
	rows, err := t.db.AuditEntry.Query().Where(auditentry.ReservationID(r.ID), auditentry.AtGTE(r.CreatedAt), page.Select).All(ctx)
	return store.Cut(page, rows), err
}
