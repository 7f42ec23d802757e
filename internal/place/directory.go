package place

import (
	"context"
	"maps"
	"sync"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/store"
)

// Directory remembers each seat's room, which never changes.
type Directory struct {
	db     *store.DB
	lookup *store.Lookup[int, int]

	mu    sync.RWMutex
	rooms map[int]int
}

// NewDirectory returns an empty directory.
func NewDirectory(db *store.DB) *Directory {
	d := &Directory{db: db, rooms: map[int]int{}}
	d.lookup = store.NewLookup(d.fetch)
	return d
}

// RoomOf returns the id of a seat's room, or 0 if there is no such seat.
func (d *Directory) RoomOf(ctx context.Context, seatID int) (int, error) {
	d.mu.RLock()
	roomID := d.rooms[seatID]
	d.mu.RUnlock()
	if roomID != 0 {
		return roomID, nil
	}
	return d.lookup.Get(ctx, seatID)
}

// fetch learns the seats' neighbours too.
func (d *Directory) fetch(ctx context.Context, seatIDs []int) (map[int]int, error) {
	found := map[int]int{}
	rows, _ := d.db.Pool.Query(ctx, `SELECT id, room_id FROM seats WHERE room_id IN (SELECT room_id FROM seats WHERE id = ANY($1))`, seatIDs)
	var seatID, roomID int
	_, err := pgx.ForEachRow(rows, []any{&seatID, &roomID}, func() error {
		found[seatID] = roomID
		return nil
	})
	d.mu.Lock()
	defer d.mu.Unlock()
	maps.Copy(d.rooms, found)
	return found, err
}
