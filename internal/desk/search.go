package desk

import (
	"cmp"
	"context"
	"slices"
	"time"

	entsql "entgo.io/ent/dialect/sql"
	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/predicate"
	"github.com/carrel-app/carrel/ent/reservation"
	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Order is by planned start, and then by id.
type Order string

// The orders.
const (
	EarliestFirst Order = "STARTS_AT_ASC"
	LatestFirst   Order = "STARTS_AT_DESC"
)

// Filter narrows a search. Its zero fields do not.
type Filter struct {
	UserID, SeatID, RoomID, BuildingID int
	// Statuses matches nothing if it is empty but not nil.
	Statuses []rules.Status
	// From and To bound a period that the planned time overlaps.
	From, To time.Time
}

// Reservations returns a page of everyone's reservations. It fails with BadInput.
func (s *Service) Reservations(ctx context.Context, actor access.Actor, filter Filter, order Order, page store.Page) (none store.Paged[*ent.Reservation], err error) {
	if err := actor.Require(access.Staff); err != nil {
		return none, err
	}
	if !filter.To.IsZero() && filter.To.Before(filter.From) {
		return none, fault.New(fault.BadInput, "The end must lie after the start.")
	}
	var rows []*ent.Reservation
	err = s.db.Search(ctx, func(tx *store.Tx) error {
		place, inUse, placeErr := filter.place(ctx, tx, order)
		following, cursorErr := order.following(ctx, tx, page.After)
		if err := cmp.Or(placeErr, cursorErr); err != nil {
			return err
		}
		for _, part := range filter.parts(inUse) {
			found, err := tx.Reservation.Query().Where(slices.Concat(part, filter.conditions(), place, following)...).
				Order(order.clause()).Limit(page.Size + 1).All(ctx)
			if err != nil {
				return err
			}
			rows = append(rows, found...)
		}
		return nil
	})
	slices.SortFunc(rows, order.compare)
	return store.Cut(page, rows), err
}

type conditions = []predicate.Reservation

// parts splits the search so that each part has an index. Live reservations are few, and have none by time,
// which every booking would pay for. An ended one that reaches From began within a day of it, or is one of the few long ones.
func (f Filter) parts(inUse conditions) (parts []conditions) {
	wanted := func(live bool) bool {
		return f.Statuses == nil || slices.ContainsFunc(f.Statuses, func(s rules.Status) bool { return s.Live() == live })
	}
	if wanted(true) {
		parts = append(parts, conditions{reservation.EndedAtIsNil()})
	}
	ended, dayBefore := reservation.And(append(inUse, reservation.EndedAtNotNil())...), f.From.Add(-24*time.Hour)
	switch {
	case !wanted(false):
		return parts
	case f.From.IsZero():
		return append(parts, conditions{ended})
	default:
		long := store.Holds(`ends_at - starts_at > interval '24 hours'`)
		return append(parts, conditions{ended, reservation.StartsAtGTE(dayBefore)}, conditions{ended, reservation.StartsAtLT(dayBefore), long})
	}
}

func (f Filter) conditions() (all conditions) {
	if f.UserID != 0 {
		all = append(all, reservation.UserID(f.UserID))
	}
	if f.SeatID != 0 {
		all = append(all, reservation.SeatID(f.SeatID))
	}
	if f.Statuses != nil {
		all = append(all, reservation.StatusIn(slices.Compact(slices.Sorted(slices.Values(f.Statuses)))...))
	}
	if !f.From.IsZero() {
		all = append(all, reservation.EndsAtGT(f.From))
	}
	if !f.To.IsZero() {
		all = append(all, reservation.StartsAtLT(f.To))
	}
	return all
}

// place names the seats themselves, so that the planner can tell a busy room from a quiet one. inUse starts the search
// of ended reservations at the first that those seats have, or a disused room's would read all later history.
func (f Filter) place(ctx context.Context, tx *store.Tx, o Order) (onSeats, inUse conditions, err error) {
	if f.RoomID == 0 && f.BuildingID == 0 {
		return nil, nil, nil
	}
	seats := tx.Seat.Query()
	if f.RoomID != 0 {
		seats.Where(seat.RoomID(f.RoomID))
	}
	if f.BuildingID != 0 {
		seats.Where(seat.HasRoomWith(room.BuildingID(f.BuildingID)))
	}
	ids, err := seats.IDs(ctx)
	// So many seats are hardly all out of use, and asking each would take longer than the search.
	const many = 5_000
	if onSeats = (conditions{store.Holds(`seat_id = ANY(?)`, ids)}); err != nil || len(ids) > many {
		return onSeats, nil, err
	}
	within, first := `<=`, `max`
	if o == EarliestFirst {
		within, first = `>=`, `min`
	}
	var edge *time.Time
	var statements pgx.Batch
	statements.Queue(`
		SELECT `+first+`((SELECT `+first+`(starts_at) FROM reservations WHERE seat_id = seat AND ended_at IS NOT NULL))
		FROM unnest($1::bigint[]) AS seat`, ids).QueryRow(func(row pgx.Row) error { return row.Scan(&edge) })
	err = tx.Send(ctx, &statements)
	return onSeats, conditions{store.Holds(`starts_at `+within+` ?`, edge)}, err
}

// following keeps what comes after the reservation with which the last page ended.
func (o Order) following(ctx context.Context, tx *store.Tx, lastID int) (conditions, error) {
	if lastID == 0 {
		return nil, nil
	}
	last, err := store.Absent(tx.Reservation.Get(ctx, lastID))
	if last == nil {
		return nil, cmp.Or(err, store.BadCursor())
	}
	beyond := entsql.CompositeLT
	if o == EarliestFirst {
		beyond = entsql.CompositeGT
	}
	return conditions{func(query *entsql.Selector) {
		query.Where(beyond([]string{reservation.FieldStartsAt, reservation.FieldID}, last.StartsAt, last.ID))
	}}, nil
}

func (o Order) clause() reservation.OrderOption {
	if o == EarliestFirst {
		return ent.Asc(reservation.FieldStartsAt, reservation.FieldID)
	}
	return ent.Desc(reservation.FieldStartsAt, reservation.FieldID)
}

func (o Order) compare(a, b *ent.Reservation) int {
	if o != EarliestFirst {
		a, b = b, a
	}
	return cmp.Or(a.StartsAt.Compare(b.StartsAt), a.ID-b.ID)
}
