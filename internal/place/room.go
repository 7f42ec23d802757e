// Package place reads what changes seldom, for the writer and the maps alike: a room's settings, and the
// room that a seat is in.
package place

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Room is a stored room, with its building and its policy. It is true for as long as the room's revision is.
type Room struct {
	*ent.Room
	Rules rules.Room
}

// Load reads rooms.
func Load(ctx context.Context, tx *store.Tx, ids ...int) ([]*Room, error) {
	rows, err := tx.Room.Query().Where(room.IDIn(ids...)).WithBuilding().WithPolicy().All(ctx)
	return store.Column(rows, func(row *ent.Room) *Room {
		return &Room{row, rules.Room{
			Policy:   row.Edges.Policy.Settings,
			Schedule: calendar.Schedule{Zone: row.Edges.Building.TimeZone, Week: row.Hours},
		}}
	}), err
}
