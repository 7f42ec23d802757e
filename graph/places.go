package graph

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/store"
)

func (s *Services) building(ctx context.Context, id int) (*model.Building, error) {
	row, err := s.Floorplan.Building(ctx, id)
	return optional(row, model.NewBuilding), err
}

// room finds hidden rooms too: it is for following a reference that the viewer may see.
func (s *Services) room(ctx context.Context, id int) (*model.Room, error) {
	return responseOf(ctx).rooms.get(id, func() (*model.Room, error) {
		found, err := s.Hub.Map(ctx, id)
		if found == nil {
			return nil, err
		}
		return &model.Room{Map: found}, nil
	})
}

func (s *Services) visibleRoom(ctx context.Context, id int) (*model.Room, error) {
	room, err := s.room(ctx, id)
	if room == nil || !room.Room.VisibleTo(access.From(ctx)) {
		return nil, err
	}
	return room, nil
}

func (q query) Buildings(ctx context.Context) ([]*model.Building, error) {
	rows, err := q.Floorplan.Buildings(ctx)
	if err != nil {
		return nil, err
	}
	return afford(ctx, store.Column(rows, model.NewBuilding))
}

func (q query) Room(ctx context.Context, id model.ID) (*model.Room, error) {
	return withID(id, model.RoomKind, func(key int) (*model.Room, error) { return q.visibleRoom(ctx, key) })
}

func (r buildingResolver) Rooms(ctx context.Context, building *model.Building) ([]*model.Room, error) {
	ids, err := r.Floorplan.RoomIDs(ctx, building.Building.ID)
	if err != nil {
		return nil, err
	}
	return gather(ctx, ids, r.visibleRoom)
}

func (roomResolver) Slots(ctx context.Context, room *model.Room, date calendar.Date) ([]*calendar.Span, error) {
	day := room.Room.Rules.On(date)
	return afford(ctx, store.Column(day.Slots(date, day.Step), func(slot calendar.Span) *calendar.Span { return &slot }))
}

func (r roomResolver) DoorCode(ctx context.Context, room *model.Room) (*model.DoorCode, error) {
	code, err := r.Floorplan.DoorCode(ctx, access.From(ctx), room.Room.ID)
	if err != nil {
		return nil, err
	}
	return doorCode(code), nil
}

func (m mutation) BuildingCreate(ctx context.Context, input model.BuildingCreateInput) (*model.BuildingPayload, error) {
	row, err := m.Floorplan.CreateBuilding(ctx, access.From(ctx), input.Name, input.TimeZone)
	return model.Answer(optional(row, model.NewBuilding), err)
}

func (m mutation) BuildingUpdate(ctx context.Context, input model.BuildingUpdateInput) (*model.BuildingPayload, error) {
	return change(input.ID, model.BuildingKind, model.NewBuilding, func(id int) (*ent.Building, error) {
		return m.Floorplan.UpdateBuilding(ctx, access.From(ctx), id, input.Name, input.TimeZone)
	})
}

func (m mutation) BuildingDelete(ctx context.Context, input model.IDInput) (*model.DonePayload, error) {
	return done(input.ID, model.BuildingKind, func(id int) error { return m.Floorplan.DeleteBuilding(ctx, access.From(ctx), id) })
}

func (m mutation) RoomCreate(ctx context.Context, input model.RoomInput) (*model.RoomPayload, error) {
	var keys model.Keys
	var id int
	building, settings := keys.Of(input.BuildingID, model.BuildingKind), input.Change(&keys)
	if keys.Err == nil {
		id, keys.Err = m.Floorplan.CreateRoom(ctx, access.From(ctx), building, settings)
	}
	return m.roomPayload(ctx, id, keys.Err)
}

func (m mutation) RoomUpdate(ctx context.Context, input model.RoomInput) (*model.RoomPayload, error) {
	var keys model.Keys
	id, settings := keys.Of(input.ID, model.RoomKind), input.Change(&keys)
	return m.roomPayload(ctx, id, keys.Then(func() error { return m.Floorplan.UpdateRoom(ctx, access.From(ctx), id, settings) }))
}

func (m mutation) RoomDelete(ctx context.Context, input model.IDInput) (*model.DonePayload, error) {
	return done(input.ID, model.RoomKind, func(id int) error { return m.Floorplan.DeleteRoom(ctx, access.From(ctx), id) })
}

func (m mutation) roomPayload(ctx context.Context, id int, err error) (*model.RoomPayload, error) {
	return then(err, func() (*model.Room, error) { return m.room(ctx, id) })
}
