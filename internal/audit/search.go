package audit

import (
	"cmp"
	"context"
	"slices"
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
func visible(db *ent.Client, actor access.Actor) *ent.AuditEntryQuery {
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
	order := page.Select
	if filter.byTime() {
		order = page.SelectByTime
	}
	var rows []*Entry
	err = db.Search(ctx, func(tx *store.Tx) error {
		query := visible(tx.Client, actor).Where(filter.conditions()...)
		if filter.ActorID != 0 {
			// A match would tell the searcher who reported their own seat.
			query.Where(auditentry.Or(auditentry.ActionNEQ(string(rules.Report)), auditentry.UserIDIsNil(), auditentry.UserIDNEQ(actor.Self())))
		}
		for _, part := range filter.parts() {
			some, err := query.Clone().Where(part...).Modify(order).All(ctx)
			if rows = append(rows, some...); err != nil {
				return err
			}
		}
		return nil
	})
	slices.SortFunc(rows, func(a, b *Entry) int { return filter.compare(page, a, b) })
	return store.Cut(page, rows), err
}

// parts splits a search by actor so that each has an index: what they did for themselves, and what for others.
func (f Filter) parts() [][]predicate.AuditEntry {
	if f.ActorID == 0 {
		return [][]predicate.AuditEntry{nil}
	}
	return [][]predicate.AuditEntry{{auditentry.UserID(f.ActorID)}, {store.Holds(`actor_id IS DISTINCT FROM user_id`)}}
}

func (f Filter) compare(page store.Page, a, b *Entry) int {
	if !page.OldestFirst {
		a, b = b, a
	}
	if f.byTime() {
		return cmp.Or(a.At.Compare(b.At), a.ID-b.ID)
	}
	return a.ID - b.ID
}

func (f Filter) byTime() bool { return !f.From.IsZero() || !f.To.IsZero() }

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
	// This follows from the prefix, and lets PostgreSQL use the index of the other actions.
	const everyday = "reservation."
	add(!strings.HasPrefix(f.Action, everyday) && !strings.HasPrefix(everyday, f.Action), store.Holds(`action NOT LIKE 'reservation.%'`))
	return all
}
