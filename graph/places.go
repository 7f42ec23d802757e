package graph

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

func (s *Services) room(ctx context.Context, id int) (*model.Room, error) {
	return responseOf(ctx).rooms.get(id, func() (*model.Room, error) {
		found, err := s.Hub.Map(ctx, id)
		if found == nil {
			return nil, err
		}
		return &model.Room{Map: found}, nil
	})
}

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

func (q query) Buildings(ctx context.Context) ([]*model.Building, error) {
	rows, err := q.Floorplan.Buildings(ctx)
	if err != nil {
		return nil, err
	}
	return afford(ctx, store.Column(rows, model.NewBuilding))
}

func (q query) Room(ctx context.Context, id model.ID) (*model.Room, error) {
	key, err := id.Of(model.RoomKind)
	if err != nil {
		return nil, err
	}
	return q.room(ctx, key)
}

func (r buildingResolver) Rooms(ctx context.Context, building *model.Building) ([]*model.Room, error) {
	ids, err := r.Floorplan.RoomIDs(ctx, building.Building.ID)
	if err != nil {
		return nil, err
	}
	rooms, err := afford(ctx, make([]*model.Room, len(ids)))
	if err != nil {
		return nil, err
	}
	// Asked for together, the rooms share a read of their versions.
	var reads errgroup.Group
	for i, id := range ids {
		reads.Go(func() (err error) {
			rooms[i], err = r.room(ctx, id)
			return err
		})
	}
	return rooms, reads.Wait()
}

func (roomResolver) Slots(ctx context.Context, room *model.Room, date calendar.Date) ([]*calendar.Span, error) {
	roomRules := room.Room.Rules
	return afford(ctx, store.Column(roomRules.Slots(date, roomRules.Step), func(slot calendar.Span) *calendar.Span { return &slot }))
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

func (m mutation) RoomUpdate(ctx context.Context, input model.RoomUpdateInput) (*model.RoomPayload, error) {
	id, err := input.ID.Of(model.RoomKind)
	if err != nil {
		return nil, err
	}
	var change floorplan.RoomChange
	if policy, given := input.PolicyID.ValueOK(); given {
		if change.PolicyID = new(0); policy != nil {
			if *change.PolicyID, err = policy.Of(model.PolicyKind); err != nil {
				return nil, err
			}
		}
	}
	if hours, given := input.OpeningHours.ValueOK(); given {
		change.Hours = new(calendar.Week(store.Column(hours, model.OrZero)))
	}

	var payload model.RoomPayload
	if err = m.Floorplan.UpdateRoom(ctx, access.From(ctx), id, change); err == nil {
		payload.Room, err = m.room(ctx, id)
	}
	payload.UserErrors, err = refusals(err)
	return &payload, err
}
