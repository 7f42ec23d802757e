package graph

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
)

func (s *Services) reservation(ctx context.Context, id int) (*model.Reservation, error) {
	row, err := s.Booking.Reservation(ctx, access.From(ctx), id)
	return optional(row, model.NewReservation), err
}

func (r reservationResolver) Seat(ctx context.Context, reservation *model.Reservation) (*model.Seat, error) {
	return r.seat(ctx, reservation.SeatID)
}

func (r reservationResolver) User(ctx context.Context, reservation *model.Reservation) (*model.User, error) {
	return r.user(ctx, reservation.UserID)
}

func (r violationResolver) Reservation(ctx context.Context, violation *model.Violation) (*model.Reservation, error) {
	return r.reservation(ctx, violation.ReservationID)
}

func (m mutation) ReservationCreate(ctx context.Context, input model.ReservationCreateInput) (*model.ReservationPayload, error) {
	seatID, err := input.SeatID.Of(model.SeatKind)
	if err != nil {
		return nil, err
	}
	return reservationPayload(m.Booking.Reserve(ctx, access.From(ctx), booking.Request{
		SeatID:         seatID,
		StartsAt:       model.OrZero(input.StartsAt),
		EndsAt:         input.EndsAt,
		IdempotencyKey: model.OrZero(input.IdempotencyKey),
	}))
}

func (m mutation) ReservationCancel(ctx context.Context, input model.ReservationInput) (*model.ReservationPayload, error) {
	return actOn(ctx, input.ID, m.Booking.Cancel)
}

func (m mutation) ReservationCheckIn(ctx context.Context, input model.PresenceInput) (*model.ReservationPayload, error) {
	return actOn(ctx, input.ID, m.Booking.CheckIn)
}

func (m mutation) ReservationStepAway(ctx context.Context, input model.ReservationInput) (*model.ReservationPayload, error) {
	return actOn(ctx, input.ID, m.Booking.StepAway)
}

func (m mutation) ReservationReturn(ctx context.Context, input model.PresenceInput) (*model.ReservationPayload, error) {
	return actOn(ctx, input.ID, m.Booking.Return)
}

func (m mutation) ReservationCheckOut(ctx context.Context, input model.ReservationInput) (*model.ReservationPayload, error) {
	return actOn(ctx, input.ID, m.Booking.CheckOut)
}

func actOn(ctx context.Context, id model.ID, action func(context.Context, access.Actor, int) (*ent.Reservation, error)) (*model.ReservationPayload, error) {
	key, err := id.Of(model.ReservationKind)
	if err != nil {
		return nil, err
	}
	return reservationPayload(action(ctx, access.From(ctx), key))
}

func reservationPayload(row *ent.Reservation, err error) (*model.ReservationPayload, error) {
	userErrors, err := refusals(err)
	return &model.ReservationPayload{Reservation: optional(row, model.NewReservation), UserErrors: userErrors}, err
}
