package graph

import (
	"context"
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// seat finds retired and hidden seats too: it is for following a reference that the viewer may see.
func (s *Services) seat(ctx context.Context, id int) (*model.Seat, error) {
	roomID, err := s.Hub.RoomOf(ctx, id)
	if roomID == 0 {
		return nil, err
	}
	room, err := s.room(ctx, roomID)
	if room == nil {
		return nil, err
	}
	seat, err := room.Seat(access.From(ctx), id)
	if seat == nil {
		return nil, err
	}
	return &model.Seat{Seat: seat, Room: room}, nil
}

func (s *Services) visibleSeat(ctx context.Context, id int) (*model.Seat, error) {
	seat, err := s.seat(ctx, id)
	if seat == nil || !seat.Room.Room.VisibleTo(access.From(ctx)) {
		return nil, err
	}
	return seat, nil
}

func (roomResolver) Seats(ctx context.Context, room *model.Room) ([]*model.Seat, error) {
	seats, err := room.Seats(access.From(ctx))
	if err != nil {
		return nil, err
	}
	return afford(ctx, room.Wrap(seats))
}

func (roomResolver) AvailableSeats(ctx context.Context, room *model.Room, startsAt, endsAt time.Time) ([]*model.Seat, error) {
	seats, err := room.Available(access.From(ctx), calendar.Span{Start: startsAt, End: endsAt})
	if err != nil {
		return nil, err
	}
	return afford(ctx, room.Wrap(seats))
}

func (roomResolver) Seat(ctx context.Context, room *model.Room, label string) (*model.Seat, error) {
	seats, err := room.Seats(access.From(ctx))
	if at := slices.IndexFunc(seats, func(seat *ent.Seat) bool { return seat.Label == label }); at >= 0 {
		return &model.Seat{Seat: seats[at], Room: room}, nil
	}
	return nil, err
}

func (r seatResolver) CurrentReservation(ctx context.Context, seat *model.Seat) (*model.Reservation, error) {
	if seat.Status == rules.SeatFree {
		return nil, nil
	}
	holders, err := responseOf(ctx).holders.get(seat.RoomID, func() (map[int]*ent.Reservation, error) {
		return r.Booking.Current(ctx, access.From(ctx), seat.RoomID)
	})
	return optional(holders[seat.Seat.ID], model.NewReservation), err
}

func (seatResolver) Eligibility(ctx context.Context, seat *model.Seat) (*string, error) {
	return forStaff(ctx, string(seat.Eligibility))
}

func (r seatResolver) Code(ctx context.Context, seat *model.Seat) (*string, error) {
	code, err := r.Floorplan.SeatCode(ctx, access.From(ctx), seat.Seat)
	return &code, err
}

// forStaff guards a text on a row that others may see too.
func forStaff(ctx context.Context, text string) (*string, error) {
	if err := access.From(ctx).Require(access.Staff); err != nil || text == "" {
		return nil, err
	}
	return &text, nil
}

func (roomResolver) PlanVersion(ctx context.Context, room *model.Room) (*string, error) {
	actor := access.From(ctx)
	seats, err := room.Seats(actor)
	if err != nil {
		return nil, err
	}
	version, err := floorplan.PlanVersion(actor, seats, room.Room.Fixtures)
	return &version, err
}

func (m mutation) RoomPlanSave(ctx context.Context, input model.RoomPlanInput) (*model.RoomPayload, error) {
	var keys model.Keys
	id := keys.Of(input.RoomID, model.RoomKind)
	plan := floorplan.RoomPlan{
		Seats:   store.Column(input.Seats, func(seat *model.SeatInput) floorplan.Seat { return seat.Seat(&keys) }),
		Version: input.PlanVersion,
	}
	if input.Fixtures != nil {
		plan.Fixtures = new(store.Column(input.Fixtures, model.OrZero))
	}
	return m.roomPayload(ctx, id, keys.Then(func() error { return m.Floorplan.SaveRoomPlan(ctx, access.From(ctx), id, plan) }))
}

func (m mutation) SeatUpdate(ctx context.Context, input model.SeatInput) (*model.SeatPayload, error) {
	var keys model.Keys
	seat := input.Seat(&keys)
	return edit(ctx, *input.ID, model.SeatKind, m.visibleSeat, nil, func(id int) error {
		return keys.Then(func() error { return m.Floorplan.UpdateSeat(ctx, access.From(ctx), id, seat, input.Retired) })
	})
}

func (m mutation) SeatLabelReissue(ctx context.Context, input model.IDInput) (*model.SeatPayload, error) {
	return edit(ctx, input.ID, model.SeatKind, m.visibleSeat, nil, func(id int) error {
		return m.Floorplan.ReissueSeatCode(ctx, access.From(ctx), id)
	})
}

func (m mutation) SeatFavour(ctx context.Context, input model.SeatFavourInput) (*model.SeatPayload, error) {
	return edit(ctx, input.ID, model.SeatKind, m.visibleSeat, nil, func(id int) error {
		return m.People.SetFavourite(ctx, access.From(ctx), id, input.Favourite)
	})
}
