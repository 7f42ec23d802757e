package graph

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/store"
)

func (s *Services) user(ctx context.Context, id int) (*model.User, error) {
	row, err := s.Accounts.User(ctx, access.From(ctx), id)
	return optional(row, model.NewUser), err
}

func (q query) Viewer(ctx context.Context) (*model.User, error) {
	return q.user(ctx, access.From(ctx).UserID)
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

func (r userResolver) Violations(ctx context.Context, user *model.User, first *int, after *string) (*model.ViolationConnection, error) {
	return model.Paginate(first, after, model.NewViolation, func(page store.Page) (store.Paged[*ent.Violation], error) {
		return r.Booking.Violations(ctx, access.From(ctx), user.User.ID, page)
	})
}
