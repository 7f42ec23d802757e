package graph

import (
	"context"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/floorplan"
)

// imageWeight is what each field of a floor image counts for, since any may be the picture: 50 fit in a response.
const imageWeight = maxFields / 50

func (r roomResolver) FloorImage(ctx context.Context, room *model.Room) (*floorplan.Image, error) {
	if err := spend(ctx, imageWeight); err != nil {
		return nil, err
	}
	return r.Floorplan.Image(ctx, access.From(ctx), room.Room.ID)
}

func (m mutation) FloorImageSet(ctx context.Context, input model.FloorImageInput) (*model.RoomPayload, error) {
	var keys model.Keys
	id := keys.Of(input.RoomID, model.RoomKind)
	change := floorplan.ImageChange{Data: input.Data, X: input.X, Y: input.Y, Width: input.Width, Opacity: input.Opacity}
	return m.roomPayload(ctx, id, keys.Then(func() error { return m.Floorplan.SetImage(ctx, access.From(ctx), id, change) }))
}

func (m mutation) FloorImageRemove(ctx context.Context, input model.IDInput) (*model.DonePayload, error) {
	return done(input.ID, model.RoomKind, func(id int) error { return m.Floorplan.RemoveImage(ctx, access.From(ctx), id) })
}
