package audit

import (
	"context"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/auditentry"
	"github.com/carrel-app/carrel/ent/predicate"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Filter narrows a search. Its zero fields do not.
type Filter struct {
	SeatID, RoomID, UserID, ActorID int
	// From is included, and To is not.
	From, To time.Time
	// Action is a prefix, such as "reservation.".
	Action string
}

// visible leaves out thesis selection, which is none of the library staff's business.
func visible(db *store.DB, actor access.Actor) *ent.AuditEntryQuery {
	query := db.AuditEntry.Query()
	if !actor.Is(access.Admin) {
		query.Where(auditentry.Not(auditentry.Or(store.Column([]string{"round.", "supervisor.", "topic.", "pick."}, auditentry.ActionHasPrefix)...)))
	}
	return query
}

// Search returns a page of the log. Only staff may call it. It fails with InvalidInput.
func Search(ctx context.Context, db *store.DB, actor access.Actor, filter Filter, page store.Page) (found store.Paged[*Entry], err error) {
	if err := actor.Require(access.Staff); err != nil {
		return found, err
	}
	if !utf8.ValidString(filter.Action) || strings.ContainsRune(filter.Action, 0) {
		return found, fault.New(fault.InvalidInput, "The action contains NUL or is not valid UTF-8.").On("action")
	}
	query := visible(db, actor).Where(filter.conditions()...)
	if filter.ActorID != 0 {
		// A match would tell the searcher who reported their own seat.
		query.Where(auditentry.Or(auditentry.ActionNEQ(string(rules.Report)), auditentry.UserIDIsNil(), auditentry.UserIDNEQ(actor.Self())))
	}
	rows, err := query.Modify(page.Select).All(ctx)
	return store.Cut(page, rows), err
}

func (f Filter) conditions() (all []predicate.AuditEntry) {
	add := func(given bool, condition predicate.AuditEntry) {
		if given {
			all = append(all, condition)
		}
	}
	add(f.SeatID != 0, auditentry.SeatID(f.SeatID))
	add(f.RoomID != 0, auditentry.RoomID(f.RoomID))
	add(f.UserID != 0, auditentry.UserID(f.UserID))
	add(f.ActorID != 0, auditentry.ActorID(f.ActorID))
	add(!f.From.IsZero(), auditentry.AtGTE(f.From))
	add(!f.To.IsZero(), auditentry.AtLT(f.To))
	add(f.Action != "", auditentry.ActionHasPrefix(f.Action))
	return all
}
