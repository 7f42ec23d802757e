package analytics

import (
	"context"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/place"
)

const (
	usualWeeks = 4
	// leastOpenMinutes is ten seats for every one of those weeks. One person cannot lift so many above Quiet.
	leastOpenMinutes = 10 * usualWeeks * 60
)

// Busyness is a share of open seat time that was occupied, to a quarter.
type Busyness string

// The levels.
const (
	Quiet    Busyness = "QUIET"
	Moderate Busyness = "MODERATE"
	Busy     Busyness = "BUSY"
	VeryBusy Busyness = "VERY_BUSY"
)

// UsualHour is how busy a room usually is in one hour of the week.
type UsualHour struct {
	Weekday time.Weekday
	Hour    int
	Level   Busyness
}

// usualKey changes as often as the roll-ups can, so that a room's readers cost one read in that time.
type usualKey struct {
	roomID int
	monday calendar.Date
	period int64
}

// Usual returns how busy a room was in the last whole weeks, to anyone who may see it. The levels are coarse, leave
// out small rooms, and move on once a week, so that neither they nor their changes tell of any one person.
func (s *Service) Usual(ctx context.Context, room *place.Room) ([]UsualHour, error) {
	now, err := s.db.Now(ctx)
	if err != nil {
		return nil, err
	}
	key := usualKey{room.ID, monday(room.Zone().Date(now)), now.Truncate(refreshInterval).Unix()}
	// Others may be waiting for this load, so it outlives its caller.
	return s.usual.Get(context.WithoutCancel(ctx), key, otter.LoaderFunc[usualKey, []UsualHour](s.readUsual))
}

func (s *Service) readUsual(ctx context.Context, key usualKey) (usual []UsualHour, err error) {
	report, err := s.read(ctx, Scope{RoomID: key.roomID, From: key.monday - 7*usualWeeks, To: key.monday - 1, WithoutSeats: true})
	if report == nil {
		return nil, err
	}
	levels := []Busyness{Quiet, Moderate, Busy, VeryBusy}
	for _, h := range report.Hours() {
		if h.Figures.OpenMinutes() >= leastOpenMinutes {
			usual = append(usual, UsualHour{h.Weekday, h.Hour, levels[min(int(*h.Figures.Utilisation()*4), 3)]})
		}
	}
	return usual, nil
}
