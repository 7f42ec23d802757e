package standing

import (
	"context"
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/predicate"
	"github.com/carrel-app/carrel/ent/reservation"
	"github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/ent/violation"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Filter narrows a list of violations. Its zero fields do not, and an empty list matches nothing.
type Filter struct {
	UserID, RoomID int
	Verdict        rules.Verdict
	Kinds          []rules.ViolationKind
	// From is included, and To is not.
	From, To time.Time
}

// Violations returns a page of everyone's violations. Only staff may call it.
func (s *Service) Violations(ctx context.Context, actor access.Actor, filter Filter, page store.Page) (none store.Paged[*ent.Violation], err error) {
	if err := actor.Require(access.Staff); err != nil {
		return none, err
	}
	var conditions []predicate.Violation
	add := func(given bool, condition predicate.Violation) {
		if given {
			conditions = append(conditions, condition)
		}
	}
	add(filter.UserID != 0, violation.UserID(filter.UserID))
	add(filter.RoomID != 0, violation.HasReservationWith(reservation.HasSeatWith(seat.RoomID(filter.RoomID))))
	add(filter.Verdict != "", violation.VerdictEQ(filter.Verdict))
	add(filter.Kinds != nil, violation.KindIn(slices.Compact(slices.Sorted(slices.Values(filter.Kinds)))...))
	add(!filter.From.IsZero(), violation.AtGTE(filter.From))
	add(!filter.To.IsZero(), violation.AtLT(filter.To))
	order := page.Select
	if !filter.From.IsZero() || !filter.To.IsZero() {
		order = page.SelectByTime
	}
	var rows []*ent.Violation
	err = s.db.Search(ctx, func(tx *store.Tx) (err error) {
		rows, err = tx.Violation.Query().Where(conditions...).Modify(order).All(ctx)
		return err
	})
	return store.Cut(page, rows), err
}

// ViolationsOf returns a page of a person's violations, to them and to staff.
func (s *Service) ViolationsOf(ctx context.Context, actor access.Actor, userID int, page store.Page) (store.Paged[*ent.Violation], error) {
	if !actor.Sees(userID) {
		return store.Paged[*ent.Violation]{}, actor.Require(access.Staff)
	}
	return s.byPerson.Get(ctx, userID, page)
}
