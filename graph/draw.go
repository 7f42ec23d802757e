package graph

import (
	"context"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/store"
)

func (r roomResolver) Draw(ctx context.Context, room *model.Room, date calendar.Date) (*model.Draw, error) {
	draw, err := r.Booking.Draw(ctx, room.Room, date)
	return optional(draw, model.NewDraw), err
}

func (r drawResolver) EntryCount(ctx context.Context, draw *model.Draw) (int, error) {
	return r.Booking.Entrants(ctx, draw.Draw)
}

func (r drawResolver) Order(ctx context.Context, draw *model.Draw) ([]string, error) {
	order, err := r.Booking.Order(ctx, draw.Draw)
	if err != nil {
		return nil, err
	}
	return afford(ctx, order)
}

func (r drawResolver) Entry(ctx context.Context, draw *model.Draw) (*model.DrawEntry, error) {
	row, err := r.Booking.OwnEntry(ctx, access.From(ctx), draw.Draw)
	return optional(row, model.NewDrawEntry), err
}

func (r userResolver) DrawEntries(ctx context.Context, user *model.User) ([]*model.DrawEntry, error) {
	rows, err := r.Booking.Entries(ctx, access.From(ctx), user.User.ID)
	return store.Column(rows, model.NewDrawEntry), err
}

func (r drawEntryResolver) Draw(ctx context.Context, entry *model.DrawEntry) (*model.Draw, error) {
	room, err := r.room(ctx, entry.RoomID)
	if room == nil {
		return nil, err
	}
	draw, err := r.Booking.DrawOf(ctx, room.Room, entry.DrawEntry)
	return optional(draw, model.NewDraw), err
}

func (r drawEntryResolver) Room(ctx context.Context, entry *model.DrawEntry) (*model.Room, error) {
	return r.visibleRoom(ctx, entry.RoomID)
}

func (r drawEntryResolver) Seats(ctx context.Context, entry *model.DrawEntry) ([]*model.Seat, error) {
	return gather(ctx, entry.SeatIds, r.visibleSeat)
}

func (r drawEntryResolver) Reservation(ctx context.Context, entry *model.DrawEntry) (*model.Reservation, error) {
	return r.reservation(ctx, entry.ReservationID)
}

func (m mutation) DrawEnter(ctx context.Context, input model.DrawEnterInput) (*model.DrawPayload, error) {
	var keys model.Keys
	var date calendar.Date
	entry := booking.Entry{
		RoomID: keys.Of(input.RoomID, model.RoomKind), SeatIDs: keys.All(input.SeatIds, model.SeatKind),
		Period: calendar.Span{Start: input.StartsAt, End: input.EndsAt}, AnyRoom: input.AnyRoom, AutoAccept: input.AutoAccept,
	}
	if keys.Err == nil {
		date, keys.Err = m.Booking.Enter(ctx, access.From(ctx), entry)
	}
	return m.drawPayload(ctx, entry.RoomID, date, keys.Err)
}

func (m mutation) DrawWithdraw(ctx context.Context, input model.DrawWithdrawInput) (*model.DrawPayload, error) {
	var keys model.Keys
	room := keys.Of(input.RoomID, model.RoomKind)
	return m.drawPayload(ctx, room, input.Date, keys.Then(func() error { return m.Booking.Withdraw(ctx, access.From(ctx), room, input.Date) }))
}

func (m mutation) drawPayload(ctx context.Context, roomID int, date calendar.Date, err error) (*model.DrawPayload, error) {
	return then(err, func() (*model.Draw, error) {
		room, err := m.room(ctx, roomID)
		if room == nil {
			return nil, err
		}
		return roomResolver(m).Draw(ctx, room, date)
	})
}
