package graph

import (
	"context"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
)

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

func (r userErrorResolver) Alternatives(ctx context.Context, refusal *model.UserError) ([]*model.Seat, error) {
	if refusal.Taken == nil {
		return nil, nil
	}
	taken, err := r.seat(ctx, refusal.Taken.SeatID)
	if taken == nil {
		return nil, err
	}
	seats, err := r.Booking.Alternatives(ctx, access.From(ctx), taken.Room.Map, refusal.Taken)
	return taken.Room.Wrap(seats), err
}
