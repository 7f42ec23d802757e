package transfer

import (
	"context"
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
)

// places finds buildings, rooms and seats by their names in a row.
type places struct {
	buildings map[string]*ent.Building
	rooms     map[[2]string]*ent.Room
	// seats has each room's by label, the retired ones too.
	seats map[int]map[string]int
}

func loadPlaces(ctx context.Context, tx *store.Tx) (*places, error) {
	buildings, err := tx.Building.Query().WithRooms().All(ctx)
	if err != nil {
		return nil, err
	}
	p := &places{store.ByKey(buildings, func(b *ent.Building) string { return b.Name }), map[[2]string]*ent.Room{}, map[int]map[string]int{}}
	for _, b := range buildings {
		for _, r := range b.Edges.Rooms {
			p.rooms[[2]string{b.Name, r.Name}], p.seats[r.ID] = r, map[string]int{}
		}
	}
	seats, err := tx.Seat.Query().Select(seat.FieldRoomID, seat.FieldLabel).All(ctx)
	for _, s := range seats {
		p.seats[s.RoomID][s.Label] = s.ID
	}
	return p, err
}

// building rejects the row and returns nil for a name that is unknown, as room does.
func (p *places) building(t *sheet.Table, r sheet.Row, name string) *ent.Building {
	if p.buildings[name] == nil {
		t.Reject(r.Number, "building", "There is no building named %.60q. Import the seats first.", name)
	}
	return p.buildings[name]
}

func (p *places) room(t *sheet.Table, r sheet.Row, in *ent.Building) *ent.Room {
	found := p.rooms[[2]string{in.Name, t.Text(r, "room")}]
	if found == nil {
		t.Reject(r.Number, "room", "%.60q has no room named %.60q. Import the seats first.", in.Name, t.Text(r, "room"))
	}
	return found
}

func (p *places) seat(t *sheet.Table, r sheet.Row, in *ent.Room, column, label string) int {
	id := p.seats[in.ID][label]
	if id == 0 {
		t.Reject(r.Number, column, "%.60q has no seat %.60q. Import the seats first.", in.Name, label)
	}
	return id
}

// readSpan reads two columns of times. An optional one that is empty stays zero.
func readSpan(t *sheet.Table, r sheet.Row, zone calendar.Zone, start, end string, optional ...string) calendar.Span {
	read := func(column string) time.Time {
		text := t.Text(r, column)
		if text == "" && slices.Contains(optional, column) {
			return time.Time{}
		}
		at, err := parseInstant(text, zone)
		if err != nil {
			t.Reject(r.Number, column, "%.60q %s.", text, err)
		}
		return at
	}
	span := calendar.Span{Start: read(start), End: read(end)}
	if end == "end" && !span.Start.IsZero() && !span.End.IsZero() && span.Empty() {
		t.Reject(r.Number, end, "The end must lie after the start.")
	}
	return span
}
