package live

import (
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/place"
	"github.com/carrel-app/carrel/internal/rules"
)

// Map is a room exactly as it was at one version. It never changes, so any number of requests share it.
type Map struct {
	// Room's own version may be older than the map's.
	Room    *place.Room
	Version int
	// seats is in order of id.
	seats []*ent.Seat
}

// with returns the map at a later version, given the seats that have changed since.
func (m *Map) with(version int, changed []*ent.Seat) *Map {
	next := &Map{Room: m.Room, Version: version, seats: slices.Clone(m.seats)}
	for _, seat := range changed {
		if at, found := next.position(seat.ID); found {
			next.seats[at] = seat
		} else {
			next.seats = slices.Insert(next.seats, at, seat)
		}
	}
	return next
}

func (m *Map) position(seatID int) (int, bool) {
	return slices.BinarySearchFunc(m.seats, seatID, func(seat *ent.Seat, id int) int { return seat.ID - id })
}

// changedSince returns the latest state of each seat that has changed after a version, oldest first.
func (m *Map) changedSince(version int) []*ent.Seat {
	var changed []*ent.Seat
	for _, seat := range m.seats {
		if seat.Version > version {
			changed = append(changed, seat)
		}
	}
	slices.SortFunc(changed, func(a, b *ent.Seat) int { return a.Version - b.Version })
	return changed
}

// Counts returns how many seats there are, and how many are free. Anyone may know.
func (m *Map) Counts() (seats, free int) {
	for _, seat := range m.seats {
		if !seat.Retired {
			seats++
		}
		if seat.Status == rules.SeatFree {
			free++
		}
	}
	return seats, free
}

// Seats returns the seats on the plan to anyone signed in.
func (m *Map) Seats(actor access.Actor) ([]*ent.Seat, error) {
	if err := actor.RequireSeats(); err != nil {
		return nil, err
	}
	return onPlan(m.seats), nil
}

func onPlan(seats []*ent.Seat) []*ent.Seat {
	return slices.DeleteFunc(slices.Clone(seats), func(seat *ent.Seat) bool { return seat.Retired })
}

// Seat returns one seat, retired or not, to anyone signed in; or nil.
func (m *Map) Seat(actor access.Actor, id int) (*ent.Seat, error) {
	err := actor.RequireSeats()
	if at, found := m.position(id); found && err == nil {
		return m.seats[at], nil
	}
	return nil, err
}

// Available returns, to anyone signed in, the reservable seats that are open and free for a whole span.
func (m *Map) Available(actor access.Actor, span calendar.Span) ([]*ent.Seat, error) {
	const longest = 366
	seats, err := m.Seats(actor)
	switch {
	case err != nil:
		return nil, err
	case span.Empty():
		return nil, fault.New(fault.BadInput, "endsAt must lie after startsAt.")
	case span.End.After(span.Start.AddDate(0, 0, longest)):
		return nil, fault.New(fault.BadInput, "Ask about at most %d days at a time.", longest)
	case !m.Room.Rules.Schedule.OpenThroughout(span):
		return nil, nil
	}
	return slices.DeleteFunc(seats, func(seat *ent.Seat) bool {
		return seat.Kind != rules.Reservable || seat.Holds.Overlaps(span) || seat.Closed.Overlaps(span)
	}), nil
}
