package graph

import (
	"cmp"
	"context"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/desk"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

func (q query) Reservations(ctx context.Context, input *model.ReservationFilter, order desk.Order, first *int, after *string) (*model.ReservationConnection, error) {
	var keys model.Keys
	given := model.OrZero(input)
	filter := desk.Filter{
		UserID: keys.Optional(given.UserID, model.UserKind), SeatID: keys.Optional(given.SeatID, model.SeatKind),
		RoomID: keys.Optional(given.RoomID, model.RoomKind), BuildingID: keys.Optional(given.BuildingID, model.BuildingKind),
		Statuses: given.Statuses, From: model.OrZero(given.From), To: model.OrZero(given.To),
	}
	if keys.Err != nil {
		return nil, keys.Err
	}
	return model.Paginate(first, after, model.NewReservation, func(page store.Page) (store.Paged[*ent.Reservation], error) {
		return q.Desk.Reservations(ctx, access.From(ctx), filter, order, page)
	})
}

// alerts reads a room's alerts. It fails with BadInput for an unknown room.
func (s *Services) alerts(ctx context.Context, roomID model.ID) ([]*desk.Alert, error) {
	return withID(roomID, model.RoomKind, func(id int) ([]*desk.Alert, error) {
		alerts, err := s.Desk.Alerts(ctx, access.From(ctx), id)
		if err != nil {
			return nil, err
		}
		if room, err := s.Hub.Map(ctx, id); room == nil {
			return nil, cmp.Or[error](err, fault.New(fault.BadInput, "There is no such room."))
		}
		return alerts, nil
	})
}

func (q query) SeatAlerts(ctx context.Context, roomID model.ID) ([]*model.SeatAlert, error) {
	alerts, err := q.alerts(ctx, roomID)
	if err != nil {
		return nil, err
	}
	return afford(ctx, store.Column(alerts, model.NewSeatAlert))
}

func (s subscription) SeatAlertsChanged(ctx context.Context, roomID model.ID) (<-chan []*model.SeatAlert, error) {
	if _, err := s.alerts(ctx, roomID); err != nil {
		return nil, err
	}
	var sent []*desk.Alert
	begun := false
	return stream(ctx, s.Hub.AttendAll(ctx), func() ([][]*model.SeatAlert, error) {
		alerts, err := s.Desk.Alerts(ctx, access.From(ctx), roomID.Key)
		if err != nil || (begun && slices.CompareFunc(alerts, sent, (*desk.Alert).Compare) == 0) {
			return nil, err
		}
		sent, begun = alerts, true
		return [][]*model.SeatAlert{store.Column(alerts, model.NewSeatAlert)}, nil
	}), nil
}

func (r seatAlertResolver) Seat(ctx context.Context, alert *model.SeatAlert) (*model.Seat, error) {
	return r.seat(ctx, alert.SeatID)
}

func (r seatAlertResolver) Reservation(ctx context.Context, alert *model.SeatAlert) (*model.Reservation, error) {
	return r.reservation(ctx, alert.ReservationID)
}
