package graph

import (
	"context"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

func (q query) AuditEntries(ctx context.Context, input *model.AuditFilter, order model.RecordOrder, first *int, after *string) (*model.AuditEntryConnection, error) {
	var keys model.Keys
	given := model.OrZero(input)
	filter := audit.Filter{
		SeatID: keys.Optional(given.SeatID, model.SeatKind), RoomID: keys.Optional(given.RoomID, model.RoomKind),
		UserID: keys.Optional(given.UserID, model.UserKind), ActorID: keys.Optional(given.ActorID, model.UserKind),
		Action: model.OrZero(given.Action), From: model.OrZero(given.From), To: model.OrZero(given.To),
	}
	if keys.Err != nil {
		return nil, keys.Err
	}
	return model.Paginate(first, after, model.NewAuditEntry, func(page store.Page) (store.Paged[*audit.Entry], error) {
		page.OldestFirst = order == model.RecordOrderOldestFirst
		return audit.Search(ctx, q.DB, access.From(ctx), filter, page)
	})
}

func (r reservationResolver) AuditTrail(ctx context.Context, reservation *model.Reservation, first *int, after *string) (*model.AuditEntryConnection, error) {
	return model.Paginate(first, after, model.NewAuditEntry, func(page store.Page) (store.Paged[*audit.Entry], error) {
		return r.Trails.Of(ctx, access.From(ctx), reservation.Reservation, page)
	})
}

func (r auditEntryResolver) Actor(ctx context.Context, entry *model.AuditEntry) (*model.User, error) {
	if entry.Action == string(rules.Report) && entry.UserID == access.From(ctx).Self() {
		// Not even staff learn who reported their own seat.
		return nil, nil
	}
	return r.user(ctx, entry.ActorID)
}

func (r auditEntryResolver) User(ctx context.Context, entry *model.AuditEntry) (*model.User, error) {
	return r.user(ctx, entry.UserID)
}

func (r auditEntryResolver) Room(ctx context.Context, entry *model.AuditEntry) (*model.Room, error) {
	return r.room(ctx, entry.RoomID)
}

func (r auditEntryResolver) Seat(ctx context.Context, entry *model.AuditEntry) (*model.Seat, error) {
	return r.seat(ctx, entry.SeatID)
}

func (r auditEntryResolver) Reservation(ctx context.Context, entry *model.AuditEntry) (*model.Reservation, error) {
	return r.reservation(ctx, entry.ReservationID)
}
