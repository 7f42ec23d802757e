package transfer

import (
	"context"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/building"
	entclosure "github.com/carrel-app/carrel/ent/closure"
	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/sheet"
)

// closures has a column of seats only if there is a closure of seats.
func (e export) closures(ctx context.Context) error {
	all, err := e.db.Closure.Query().Order(entclosure.ByStartsAt(), entclosure.ByID()).All(ctx)
	if err != nil {
		return err
	}
	// Those that were called off hold no time.
	all = slices.DeleteFunc(all, func(c *ent.Closure) bool { return c.StartsAt.Unix() >= c.EndsAt.Unix() })
	header := closureLayout.Header(e.Chinese)
	if !slices.ContainsFunc(all, func(c *ent.Closure) bool { return len(c.SeatIds) > 0 }) {
		header = header[:len(header)-1]
	}
	buildings, err := e.db.Building.Query().Order(building.ByID()).WithRooms(func(q *ent.RoomQuery) { q.Order(room.ByID()) }).All(ctx)
	if err != nil {
		return err
	}
	seats, err := e.seatsByID(ctx)
	if err != nil {
		return err
	}
	return e.write(header, func(add sheet.AddRow) error {
		for _, c := range all {
			for _, b := range buildings {
				for _, row := range closureRows(c, b, seats) {
					if err := add(row[:len(header)]...); err != nil {
						return err
					}
				}
			}
		}
		return nil
	})
}

// closureRows returns what a closure closes in one building.
func closureRows(c *ent.Closure, b *ent.Building, seats map[int]*ent.Seat) (rows [][]string) {
	end := stamp(b.TimeZone, c.EndsAt)
	if c.EndsAt.Equal(calendar.Forever()) {
		end = ""
	}
	add := func(closed bool, name string, labels []string) {
		if closed {
			rows = append(rows, []string{b.Name, name, stamp(b.TimeZone, c.StartsAt), end, sheet.Tidy(c.Reason), sheet.JoinList(labels)})
		}
	}
	labels := map[int][]string{}
	for _, id := range c.SeatIds {
		if s := seats[id]; s != nil {
			labels[s.RoomID] = append(labels[s.RoomID], s.Label)
		}
	}
	add(c.BuildingID == b.ID, "", nil)
	for _, r := range b.Edges.Rooms {
		add(c.RoomID == r.ID || labels[r.ID] != nil, r.Name, labels[r.ID])
	}
	return rows
}
