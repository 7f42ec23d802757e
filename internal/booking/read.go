package booking

import (
	"context"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/auditentry"
	"github.com/carrel-app/carrel/ent/predicate"
	entreservation "github.com/carrel-app/carrel/ent/reservation"
	entseat "github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/ent/waitlistentry"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/store"
)

// A reservation is seen by its person and by staff. To anyone else it does not exist.

// reads lets the items of a list share the statements for what belongs to each.
type reads struct {
	byID                     *store.Lookup[int, *ent.Reservation]
	byPerson                 *store.Pages[*ent.Reservation]
	live, heldBy, heldInRoom *store.Lookup[int, []*ent.Reservation]
	waiting                  *store.Lookup[int, []*ent.WaitlistEntry]
}

func newReads(db *store.DB) reads {
	holder := func(r *ent.Reservation) int { return r.UserID }
	live := func(where ...predicate.Reservation) *ent.ReservationQuery {
		return db.Reservation.Query().Where(entreservation.EndedAtIsNil()).Where(where...)
	}
	current := func(ctx context.Context, query *ent.ReservationQuery) ([]*ent.Reservation, error) {
		now, err := db.Now(ctx)
		if err != nil {
			return nil, err
		}
		return query.Where(entreservation.HeldFromLTE(now), entreservation.EndsAtGT(now)).All(ctx)
	}
	return reads{
		byID: store.NewLookup(func(ctx context.Context, ids []int) (map[int]*ent.Reservation, error) {
			found, err := db.Reservation.Query().Where(entreservation.IDIn(ids...)).All(ctx)
			return store.ByKey(found, func(r *ent.Reservation) int { return r.ID }), err
		}),
		byPerson: store.NewPages(`user_id = parent`, holder, func(ctx context.Context, page func(*entsql.Selector)) ([]*ent.Reservation, error) {
			return db.Reservation.Query().Where(page).All(ctx)
		}),
		live: store.NewLists(holder, func(ctx context.Context, people []int) ([]*ent.Reservation, error) {
			return live(entreservation.UserIDIn(people...)).Order(entreservation.ByHeldFrom()).All(ctx)
		}),
		heldBy: store.NewLists(holder, func(ctx context.Context, people []int) ([]*ent.Reservation, error) {
			return current(ctx, live(entreservation.UserIDIn(people...)))
		}),
		heldInRoom: store.NewLists(func(r *ent.Reservation) int { return r.Edges.Seat.RoomID }, func(ctx context.Context, rooms []int) ([]*ent.Reservation, error) {
			return current(ctx, live(entreservation.HasSeatWith(entseat.RoomIDIn(rooms...))).WithSeat(func(q *ent.SeatQuery) { q.Select(entseat.FieldRoomID) }))
		}),
		waiting: store.NewLists(func(w *ent.WaitlistEntry) int { return w.UserID }, func(ctx context.Context, people []int) ([]*ent.WaitlistEntry, error) {
			now, err := db.Now(ctx)
			if err != nil {
				return nil, err
			}
			return db.WaitlistEntry.Query().Where(waitlistentry.UserIDIn(people...), waitlistentry.EndedAtIsNil(), waitlistentry.EndsAtGT(now)).
				Order(waitlistentry.ByID()).All(ctx)
		}),
	}
}

// Reservation returns one reservation, or nil.
func (s *Service) Reservation(ctx context.Context, actor access.Actor, id int) (*ent.Reservation, error) {
	r, err := s.reads.byID.Get(ctx, id)
	if r == nil || !actor.Sees(r.UserID) {
		return nil, err
	}
	return r, nil
}

// Current returns the reservations that hold a room's seats now, by seat.
func (s *Service) Current(ctx context.Context, actor access.Actor, roomID int) (map[int]*ent.Reservation, error) {
	held, key := s.reads.heldBy, actor.Self()
	if actor.Is(access.Staff) {
		held, key = s.reads.heldInRoom, roomID
	}
	found, err := held.Get(ctx, key)
	return store.ByKey(found, func(r *ent.Reservation) int { return r.SeatID }), err
}

// Live returns a person's reservations that hold a seat now or later, soonest first.
func (s *Service) Live(ctx context.Context, actor access.Actor, userID int) ([]*ent.Reservation, error) {
	if !actor.Sees(userID) {
		return nil, nil
	}
	return s.reads.live.Get(ctx, userID)
}

// Reservations returns a page of a person's reservations, newest first.
func (s *Service) Reservations(ctx context.Context, actor access.Actor, userID int, page store.Page) (store.Paged[*ent.Reservation], error) {
	if !actor.Sees(userID) {
		return store.Paged[*ent.Reservation]{}, nil
	}
	return s.reads.byPerson.Get(ctx, userID, page)
}

// ChangedSince returns the actor's own reservations that have changed after an entry of the audit log, and the
// entry to ask with next. With a negative one, it only finds where the log stands.
func (s *Service) ChangedSince(ctx context.Context, actor access.Actor, entry int) ([]*ent.Reservation, int, error) {
	if err := actor.Require(access.Reader); err != nil {
		return nil, entry, err
	}
	// A person's reservations change under their lock, so these entries commit in order of id.
	query := s.db.AuditEntry.Query().Where(auditentry.UserID(actor.Self()), auditentry.IDGT(entry), auditentry.ActionHasPrefix("reservation.")).
		Order(ent.Desc(auditentry.FieldID))
	if entry < 0 {
		query.Limit(1)
	}
	entries, err := query.All(ctx)
	if err != nil || len(entries) == 0 {
		return nil, max(entry, 0), err
	}
	if entry < 0 {
		return nil, entries[0].ID, nil
	}
	changed, err := s.db.Reservation.Query().Order(entreservation.ByID()).
		Where(entreservation.IDIn(store.Column(entries, func(e *ent.AuditEntry) int { return e.ReservationID })...)).All(ctx)
	if err != nil {
		return nil, entry, err
	}
	return changed, entries[0].ID, nil
}
