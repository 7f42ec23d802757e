package booking

import (
	"context"
	"sync"

	"github.com/carrel-app/carrel/internal/place"
	"github.com/carrel-app/carrel/internal/store"
)

// roomCache keeps each room's settings until its revision changes.
type roomCache struct{ rooms sync.Map }

// describe gives locked rooms their settings.
func (c *roomCache) describe(ctx context.Context, tx *store.Tx, rooms map[int]*room) error {
	var unknown []int
	for id, r := range rooms {
		if known, ok := c.rooms.Load(id); ok && known.(*place.Room).Revision == r.revision {
			r.Room = known.(*place.Room)
		} else {
			unknown = append(unknown, id)
		}
	}
	if unknown == nil {
		return nil
	}
	loaded, err := place.Load(ctx, tx, unknown...)
	for _, described := range loaded {
		c.rooms.Store(described.ID, described)
		rooms[described.ID].Room = described
	}
	return err
}
