package floorplan

import (
	"cmp"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// SeatFilter narrows a search of seats. Its zero fields do not, and an empty list matches nothing.
type SeatFilter struct {
	Statuses []rules.SeatStatus
	Kinds    []rules.SeatKind
	Area     *string
	// A seat must have all of the Features.
	Features []string
	// Available is a period for which a seat must be free to reserve.
	Available *calendar.Span
}

// SeatOrder is by room, as they were created, and then by label.
type SeatOrder string

// The orders.
const (
	LabelsUp   SeatOrder = "LABEL_ASC"
	LabelsDown SeatOrder = "LABEL_DESC"
)

// SearchSeats returns a page of the seats of those maps, to anyone who may see seats. last is the seat with which
// the previous page ended, if any. It fails with BadInput.
func SearchSeats(actor access.Actor, maps []*live.Map, filter SeatFilter, order SeatOrder, last *ent.Seat, size int) (none store.Paged[*ent.Seat], err error) {
	if err := actor.RequireSeats(); err != nil {
		return none, err
	}
	direction, labels := 1, naturalOrder()
	if order == LabelsDown {
		direction = -1
	}
	compare := func(a, b *ent.Seat) int {
		return direction * cmp.Or(a.RoomID-b.RoomID, labels(a.Label, b.Label), a.ID-b.ID)
	}
	var found []*ent.Seat
	for _, m := range slices.SortedFunc(slices.Values(maps), func(a, b *live.Map) int { return direction * (a.Room.ID - b.Room.ID) }) {
		if len(found) > size || last != nil && direction*(m.Room.ID-last.RoomID) < 0 {
			continue
		}
		seats, err := m.Seats(actor)
		if filter.Available != nil {
			seats, err = m.Available(actor, *filter.Available)
		}
		if err != nil {
			return none, err
		}
		seats = slices.DeleteFunc(seats, func(s *ent.Seat) bool { return !filter.matches(s) || last != nil && compare(s, last) <= 0 })
		slices.SortFunc(seats, compare)
		found = append(found, seats...)
	}
	return store.Cut(store.Page{Size: size}, found), nil
}

func (f SeatFilter) matches(s *ent.Seat) bool {
	return (f.Statuses == nil || slices.Contains(f.Statuses, s.Status)) &&
		(f.Kinds == nil || slices.Contains(f.Kinds, s.Kind)) &&
		(f.Area == nil || *f.Area == orEmpty(s.Area)) &&
		!slices.ContainsFunc(f.Features, func(feature string) bool { return !slices.Contains(s.Features, feature) })
}
