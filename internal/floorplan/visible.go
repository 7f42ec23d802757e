package floorplan

import (
	"context"

	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/internal/access"
)

// VisibleRoomIDs returns every room that the actor may see, in every building.
func (s *Service) VisibleRoomIDs(ctx context.Context, actor access.Actor) ([]int, error) {
	query := s.db.Room.Query().Order(room.ByID())
	if !actor.Is(access.Staff) {
		query.Where(room.Hidden(false))
	}
	return query.IDs(ctx)
}
