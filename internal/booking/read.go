package booking

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	entreservation "github.com/carrel-app/carrel/ent/reservation"
	entseat "github.com/carrel-app/carrel/ent/seat"
	entviolation "github.com/carrel-app/carrel/ent/violation"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/store"
)

// A reservation or a violation is seen by its person and by staff. To anyone else it does not exist.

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
		query.Where(entreservation.UserID(actor.UserID))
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

// Violation returns one violation, or nil.
func (s *Service) Violation(ctx context.Context, actor access.Actor, id int) (*ent.Violation, error) {
	v, err := store.Absent(s.db.Violation.Get(ctx, id))
	if v == nil || !actor.Sees(v.UserID) {
		return nil, err
	}
	return v, nil
}

// Violations returns a page of a person's violations, newest first.
func (s *Service) Violations(ctx context.Context, actor access.Actor, userID int, page store.Page) (store.Paged[*ent.Violation], error) {
	if !actor.Sees(userID) {
		return store.Paged[*ent.Violation]{}, nil
	}
	rows, err := s.db.Violation.Query().Where(entviolation.UserID(userID)).Modify(page.Select).All(ctx)
	return store.Cut(page, rows), err
}
