package booking

import (
	"cmp"
	"context"
	"slices"
	"time"

	entroom "github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// Wish describes the seats that would do, and a period. A zero StartsAt means now.
type Wish struct {
	// RoomID is 0 for any room of the building.
	BuildingID, RoomID int
	// SeatIDs, if there are any, are the only ones that would do.
	SeatIDs []int
	// Features must all be there.
	Features         []string
	StartsAt, EndsAt time.Time
}

const maxWished = 200

func (w Wish) check() error {
	if len(w.SeatIDs) > maxWished || len(w.Features) > maxWished {
		return fault.New(fault.InvalidInput, "Name at most %d seats, and as many features.", maxWished)
	}
	return nil
}

func (w Wish) includes(r *room) bool {
	return r.id == w.RoomID || (w.RoomID == 0 && r.BuildingID == w.BuildingID)
}

func (w Wish) matches(s *seat) bool {
	return s.Kind == rules.Reservable && !s.Retired && w.includes(s.room) &&
		(len(w.SeatIDs) == 0 || slices.Contains(w.SeatIDs, s.ID)) &&
		!slices.ContainsFunc(w.Features, func(feature string) bool { return !slices.Contains(s.Features, feature) })
}

// remains is what is left of the period.
func (w Wish) remains(now time.Time) calendar.Span {
	return calendar.Span{Start: calendar.Later(w.StartsAt, now), End: w.EndsAt}
}

// freeFor reports whether nothing holds or closes the seat during a span.
func (s *seat) freeFor(span calendar.Span) bool {
	return !s.Holds.Overlaps(span) && !s.Closed.Overlaps(span)
}

// grant returns the span for which a person could reserve a seat now, if they asked for what remains of a wish.
func (u *unit) grant(s *seat, p *person, w Wish) (calendar.Span, error) {
	if !p.active || !s.room.VisibleTo(access.AnyReader()) || s.Retired {
		return calendar.Span{}, fault.New(fault.NotFound, "There is no such seat.")
	}
	request := Request{EndsAt: w.EndsAt}
	if w.StartsAt.After(u.now) {
		request.StartsAt = w.StartsAt
	}
	return admitReservation(u, theClock, s, p, request)
}

// seatsWhere returns the loaded seats that match, in order of id.
func (u *unit) seatsWhere(match func(*seat) bool) []*seat {
	var found []*seat
	for _, s := range u.seats {
		if match(s) {
			found = append(found, s)
		}
	}
	slices.SortFunc(found, func(a, b *seat) int { return cmp.Compare(a.ID, b.ID) })
	return found
}

// roomsOf returns a building's rooms.
func (s *Service) roomsOf(ctx context.Context, buildingID int) ([]int, error) {
	return s.db.Room.Query().Where(entroom.BuildingID(buildingID)).Order(entroom.ByID()).IDs(ctx)
}
