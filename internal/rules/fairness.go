package rules

import (
	"encoding/hex"
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
)

const (
	// MaxChoices is how many seats an entry of a draw may rank.
	MaxChoices = 10
	// ReportsPerDay is how many seats a person may report as empty in a day.
	ReportsPerDay = 3
	// ReportedPause is how long someone who answers a report by leaving cannot have that seat again.
	ReportedPause = time.Hour
	// automaticUntil is how long before its start an offer is still accepted for someone who asked for that.
	// Any later they might not hear of it in time, and would earn a no-show.
	automaticUntil = time.Hour
)

// AcceptsItself reports whether an offer made now needs no answer from someone who chose to accept automatically.
func AcceptsItself(startsAt, now time.Time) bool { return startsAt.Sub(now) >= automaticUntil }

// Draw names one: there is one for each building, day and release time.
type Draw struct {
	BuildingID int
	Day        calendar.Date
	ClosesAt   time.Time
}

// DrawWindow returns when a room takes entries for a day's draw. It is empty if that day has none.
func (p *Place) DrawWindow(date calendar.Date) calendar.Span {
	release := p.Release(date)
	return calendar.Span{Start: release.Add(-p.On(date).DrawWindow), End: release}
}

// Seed returns a draw's seed, which is fixed before anyone enters.
func (s Signer) Seed(draw Draw) string {
	return hex.EncodeToString(s.sign("seed", draw.BuildingID, draw.Day, draw.ClosesAt.Unix()))
}

// Pseudonym returns a person's name in a draw. They can neither choose it nor get another by entering again.
func (s Signer) Pseudonym(draw Draw, userID int) string {
	return hex.EncodeToString(s.sign("pseudonym", draw.BuildingID, draw.Day, draw.ClosesAt.Unix(), userID)[:8])
}

// Taste is what a person's past says of the seats that they like.
type Taste struct {
	Favourites []int
	// Stays counts their recent stays by seat, and Areas by the part of a room.
	Stays map[int]int
	Areas map[Area]int
}

// Area is a part of a room, or with no name the rest of it.
type Area struct {
	RoomID int
	Name   string
}

// Score is higher for a better seat: a favourite, then one that they have often used, then one near those.
func (t Taste) Score(seatID int, area Area) int {
	const weight = 1_000
	score := t.Stays[seatID]*weight + t.Areas[area]
	if slices.Contains(t.Favourites, seatID) {
		score += weight * weight
	}
	return score
}
