package graph

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/store"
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

func (r userResolver) LiveReservations(ctx context.Context, user *model.User) ([]*model.Reservation, error) {
	rows, err := r.Booking.Live(ctx, access.From(ctx), user.User.ID)
	if err != nil {
		return nil, err
	}
	return afford(ctx, store.Column(rows, model.NewReservation))
}

func (r userResolver) Reservations(ctx context.Context, user *model.User, first *int, after *string) (*model.ReservationConnection, error) {
	return model.Paginate(first, after, model.NewReservation, func(page store.Page) (store.Paged[*ent.Reservation], error) {
		return r.Booking.Reservations(ctx, access.From(ctx), user.User.ID, page)
	})
}

func (q query) ReservationCheck(ctx context.Context, input model.ReservationCreateInput) ([]*model.UserError, error) {
	payload, err := request(ctx, input, "", func(ctx context.Context, actor access.Actor, r booking.Request) (*ent.Reservation, error) {
		return nil, q.Booking.WouldReserve(ctx, actor, r)
	})
	if err != nil {
		return nil, err
	}
	return payload.UserErrors, nil
}

func (m mutation) ReservationCreate(ctx context.Context, input model.ReservationCreateInput) (*model.ReservationPayload, error) {
	return request(ctx, input, "", m.Booking.Reserve)
}

func (m mutation) ReservationCreateAny(ctx context.Context, input model.ReservationCreateAnyInput) (*model.ReservationPayload, error) {
	var keys model.Keys
	wish := booking.Wish{
		BuildingID: keys.Optional(input.BuildingID, model.BuildingKind), RoomID: keys.Optional(input.RoomID, model.RoomKind),
		SeatIDs: keys.All(input.SeatIds, model.SeatKind), Features: input.Features, StartsAt: model.OrZero(input.StartsAt), EndsAt: input.EndsAt,
	}
	if keys.Err != nil {
		return nil, keys.Err
	}
	row, err := m.Booking.ReserveAny(ctx, access.From(ctx), wish, model.OrZero(input.IdempotencyKey))
	return model.Answer(optional(row, model.NewReservation), err)
}

func (m mutation) SeatOccupy(ctx context.Context, input model.SeatOccupyInput) (*model.ReservationPayload, error) {
	return request(ctx, model.ReservationCreateInput{
		SeatID: input.SeatID, EndsAt: model.OrZero(input.EndsAt), IdempotencyKey: input.IdempotencyKey, UserID: input.UserID, Reason: input.Reason,
	}, model.OrZero(input.Code), m.Booking.SitDown)
}

func (m mutation) SeatAssign(ctx context.Context, input model.SeatAssignInput) (*model.ReservationPayload, error) {
	return request(ctx, model.ReservationCreateInput{
		SeatID: input.SeatID, StartsAt: input.StartsAt, EndsAt: input.EndsAt, IdempotencyKey: input.IdempotencyKey, UserID: &input.UserID, Reason: &input.Reason,
	}, "", m.Booking.Assign)
}

func request(ctx context.Context, input model.ReservationCreateInput, code string, take func(context.Context, access.Actor, booking.Request) (*ent.Reservation, error)) (*model.ReservationPayload, error) {
	var keys model.Keys
	r := booking.Request{
		SeatID: keys.Of(input.SeatID, model.SeatKind), StartsAt: model.OrZero(input.StartsAt), EndsAt: input.EndsAt, Code: code,
		IdempotencyKey: model.OrZero(input.IdempotencyKey), UserID: keys.Optional(input.UserID, model.UserKind), Reason: model.OrZero(input.Reason),
	}
	if keys.Err != nil {
		return nil, keys.Err
	}
	row, err := take(ctx, access.From(ctx), r)
	return model.Answer(optional(row, model.NewReservation), err)
}

func (m mutation) ReservationCancel(ctx context.Context, input model.ReservationInput) (*model.ReservationPayload, error) {
	return act(ctx, input.ID, nil, input.Reason, m.Booking.Cancel)
}

func (m mutation) ReservationCheckIn(ctx context.Context, input model.PresenceInput) (*model.ReservationPayload, error) {
	return act(ctx, input.ID, input.Code, input.Reason, m.Booking.CheckIn)
}

func (m mutation) ReservationStepAway(ctx context.Context, input model.ReservationInput) (*model.ReservationPayload, error) {
	return act(ctx, input.ID, nil, input.Reason, m.Booking.StepAway)
}

func (m mutation) ReservationReturn(ctx context.Context, input model.PresenceInput) (*model.ReservationPayload, error) {
	return act(ctx, input.ID, input.Code, input.Reason, m.Booking.Return)
}

func (m mutation) ReservationCheckOut(ctx context.Context, input model.ReservationInput) (*model.ReservationPayload, error) {
	return act(ctx, input.ID, nil, input.Reason, m.Booking.CheckOut)
}

func (m mutation) ReservationExtend(ctx context.Context, input model.ReservationExtendInput) (*model.ReservationPayload, error) {
	return act(ctx, input.ID, nil, input.Reason, func(ctx context.Context, actor access.Actor, a booking.Act) (*ent.Reservation, error) {
		return m.Booking.Extend(ctx, actor, a, input.EndsAt)
	})
}

func (m mutation) ReservationMove(ctx context.Context, input model.ReservationMoveInput) (*model.ReservationPayload, error) {
	return act(ctx, input.ID, input.Code, input.Reason, func(ctx context.Context, actor access.Actor, a booking.Act) (*ent.Reservation, error) {
		return withID(input.SeatID, model.SeatKind, func(seat int) (*ent.Reservation, error) { return m.Booking.Move(ctx, actor, a, seat) })
	})
}

func (m mutation) ReservationRelease(ctx context.Context, input model.ReservationReleaseInput) (*model.ReservationPayload, error) {
	return act(ctx, input.ID, nil, &input.Reason, func(ctx context.Context, actor access.Actor, a booking.Act) (*ent.Reservation, error) {
		return m.Booking.Release(ctx, actor, a, input.Squatting)
	})
}

func act(ctx context.Context, id model.ID, code, reason *string, action func(context.Context, access.Actor, booking.Act) (*ent.Reservation, error)) (*model.ReservationPayload, error) {
	return change(id, model.ReservationKind, model.NewReservation, func(key int) (*ent.Reservation, error) {
		return action(ctx, access.From(ctx), booking.Act{ID: key, Code: model.OrZero(code), Reason: model.OrZero(reason)})
	})
}

func (s subscription) ReservationChanged(ctx context.Context) (<-chan *model.Reservation, error) {
	actor := access.From(ctx)
	news := s.Hub.Attend(ctx, actor.Self())
	_, seen, err := s.Booking.ChangedSince(ctx, actor, -1)
	if err != nil {
		return nil, err
	}
	return stream(ctx, news, func() (_ []*model.Reservation, err error) {
		var rows []*ent.Reservation
		rows, seen, err = s.Booking.ChangedSince(ctx, actor, seen)
		return store.Column(rows, model.NewReservation), err
	}), nil
}
