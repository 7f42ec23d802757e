package booking

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/auditentry"
	entreservation "github.com/carrel-app/carrel/ent/reservation"
	entseat "github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/store"
)

// A reservation is seen by its person and by staff. To anyone else it does not exist.

// Reservation returns one reservation, or nil.
func (s *Service) Reservation(ctx context.Context, actor access.Actor, id int) (*ent.Reservation, error) {
	r, err := s.byID.Get(ctx, id)
	if r == nil || !actor.Sees(r.UserID) {
		return nil, err
	}
	return r, nil
}

func (s *Service) fetchReservations(ctx context.Context, ids []int) (map[int]*ent.Reservation, error) {
	found, err := s.db.Reservation.Query().Where(entreservation.IDIn(ids...)).All(ctx)
	return store.ByKey(found, func(r *ent.Reservation) int { return r.ID }), err
}

// Current returns the reservations that hold a room's seats now, by seat.
func (s *Service) Current(ctx context.Context, actor access.Actor, roomID int) (map[int]*ent.Reservation, error) {
	now, err := s.db.Now(ctx)
	if err != nil {
		return nil, err
	}
	query := s.db.Reservation.Query().Where(entreservation.EndedAtIsNil(), entreservation.HeldFromLTE(now), entreservation.EndsAtGT(now))
	if actor.Is(access.Staff) {
		query.Where(entreservation.HasSeatWith(entseat.RoomID(roomID)))
	} else {
		query.Where(entreservation.UserID(actor.Self()))
	}
	found, err := query.All(ctx)
	return store.ByKey(found, func(r *ent.Reservation) int { return r.SeatID }), err
}

// Live returns a person's reservations that hold a seat now or later, soonest first.
func (s *Service) Live(ctx context.Context, actor access.Actor, userID int) ([]*ent.Reservation, error) {
	if !actor.Sees(userID) {
		return nil, nil
	}
	return s.db.Reservation.Query().
		Where(entreservation.UserID(userID), entreservation.EndedAtIsNil()).
		Order(entreservation.ByHeldFrom()).All(ctx)
}

// Reservations returns a page of a person's reservations, newest first.
func (s *Service) Reservations(ctx context.Context, actor access.Actor, userID int, page store.Page) (store.Paged[*ent.Reservation], error) {
	if !actor.Sees(userID) {
		return store.Paged[*ent.Reservation]{}, nil
	}
	rows, err := s.db.Reservation.Query().Where(entreservation.UserID(userID)).Modify(page.Select).All(ctx)
	return store.Cut(page, rows), err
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
