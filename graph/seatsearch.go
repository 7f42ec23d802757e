package graph

import (
	"cmp"
	"context"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/store"
)

func (q query) Seats(ctx context.Context, input *model.SeatFilter, order floorplan.SeatOrder, first *int, after *string) (*model.SeatConnection, error) {
	given := model.OrZero(input)
	filter := floorplan.SeatFilter{Statuses: given.Statuses, Kinds: given.Kinds, Area: given.Area, Features: given.Features, Available: given.Available}
	rooms, err := q.roomsIn(ctx, given)
	if err != nil {
		return nil, err
	}
	byID := store.ByKey(rooms, func(room *model.Room) int { return room.Room.ID })
	wrap := func(seat *ent.Seat) *model.Seat { return &model.Seat{Seat: seat, Room: byID[seat.RoomID]} }
	return model.Paginate(first, after, wrap, func(page store.Page) (none store.Paged[*ent.Seat], err error) {
		var last *ent.Seat
		if page.After != 0 {
			found, err := q.visibleSeat(ctx, page.After)
			if found == nil {
				return none, cmp.Or(err, store.BadCursor())
			}
			last = found.Seat
		}
		maps := store.Column(rooms, func(room *model.Room) *live.Map { return room.Map })
		return floorplan.SearchSeats(access.From(ctx), maps, filter, order, last, page.Size)
	})
}

// roomsIn returns the rooms that the viewer may see and a filter allows.
func (s *Services) roomsIn(ctx context.Context, filter model.SeatFilter) ([]*model.Room, error) {
	var keys model.Keys
	buildingID, roomID := keys.Optional(filter.BuildingID, model.BuildingKind), keys.Optional(filter.RoomID, model.RoomKind)
	ids, err := []int{roomID}, cmp.Or(keys.Err, access.From(ctx).RequireSeats())
	switch {
	case err != nil:
	case buildingID != 0:
		ids, err = s.Floorplan.RoomIDs(ctx, buildingID)
		ids = slices.DeleteFunc(slices.Clone(ids), func(id int) bool { return roomID != 0 && id != roomID })
	case roomID == 0:
		ids, err = s.Floorplan.VisibleRoomIDs(ctx, access.From(ctx))
	}
	if err != nil {
		return nil, err
	}
	return gather(ctx, ids, s.visibleRoom)
}
