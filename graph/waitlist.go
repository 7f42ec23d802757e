package graph

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/store"
)

func (m mutation) WaitlistJoin(ctx context.Context, input model.WaitlistJoinInput) (*model.WaitlistPayload, error) {
	var keys model.Keys
	wish := booking.Wish{
		RoomID: keys.Of(input.RoomID, model.RoomKind), SeatIDs: keys.All(input.SeatIds, model.SeatKind),
		Features: input.Features, StartsAt: input.StartsAt, EndsAt: input.EndsAt,
	}
	if keys.Err != nil {
		return nil, keys.Err
	}
	row, err := m.Booking.Join(ctx, access.From(ctx), wish, input.AutoAccept)
	return model.Answer(optional(row, model.NewWaitlistEntry), err)
}

func (m mutation) WaitlistLeave(ctx context.Context, input model.IDInput) (*model.WaitlistPayload, error) {
	return change(input.ID, model.WaitlistEntryKind, model.NewWaitlistEntry, func(id int) (*ent.WaitlistEntry, error) {
		return m.Booking.Leave(ctx, access.From(ctx), id)
	})
}

func (m mutation) ReservationAccept(ctx context.Context, input model.ReservationInput) (*model.ReservationPayload, error) {
	return act(ctx, input.ID, nil, input.Reason, m.Booking.Accept)
}

func (r userResolver) Waitlist(ctx context.Context, user *model.User) ([]*model.WaitlistEntry, error) {
	rows, err := r.Booking.Waiting(ctx, access.From(ctx), user.User.ID)
	return store.Column(rows, model.NewWaitlistEntry), err
}

func (r waitlistEntryResolver) Building(ctx context.Context, entry *model.WaitlistEntry) (*model.Building, error) {
	return r.building(ctx, entry.BuildingID)
}

func (r waitlistEntryResolver) Room(ctx context.Context, entry *model.WaitlistEntry) (*model.Room, error) {
	return r.visibleRoom(ctx, entry.RoomID)
}

func (r waitlistEntryResolver) Seats(ctx context.Context, entry *model.WaitlistEntry) ([]*model.Seat, error) {
	return gather(ctx, entry.SeatIds, r.visibleSeat)
}

func (r waitlistEntryResolver) Position(ctx context.Context, entry *model.WaitlistEntry) (*int, error) {
	position, err := r.Booking.Position(ctx, entry.WaitlistEntry)
	if position == 0 {
		return nil, err
	}
	return &position, err
}

func (r waitlistEntryResolver) Reservation(ctx context.Context, entry *model.WaitlistEntry) (*model.Reservation, error) {
	return r.reservation(ctx, entry.ReservationID)
}
