package rules

import (
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
)

// StandardPolicy names the policy of a new room.
const StandardPolicy = "standard"

// Presets returns the policies that a new installation has, by name.
func Presets() map[string]Policy {
	return map[string]Policy{StandardPolicy: Standard(), "relaxed": relaxed(), "strict": strict()}
}

// Standard returns the settings that suit most libraries.
func Standard() Policy {
	return Policy{
		Step:              30 * time.Minute,
		MinLength:         30 * time.Minute,
		MaxLength:         4 * time.Hour,
		AdvanceDays:       7,
		ReleaseTime:       calendar.At(8, 0),
		MaxUpcoming:       3,
		MaxPerDay:         12 * time.Hour,
		CheckInEarly:      30 * time.Minute,
		CheckInLate:       15 * time.Minute,
		Presence:          ByButton,
		AwayLimit:         30 * time.Minute,
		AwayCount:         1,
		MealWindows:       lunchAndDinner(time.Hour),
		ExtendWindow:      time.Hour,
		MaxExtensions:     2,
		FreeCancelsPerDay: 5,
		ReportAnswer:      20 * time.Minute,
		OfferHold:         10 * time.Minute,
		Penalties:         true,
	}
}

func relaxed() Policy {
	p := Standard()
	p.MaxLength = 14 * time.Hour
	p.AdvanceDays, p.ReleaseTime = 14, 0
	p.MaxUpcoming, p.MaxPerDay = 14, 0
	p.CheckInLate = 30 * time.Minute
	p.AwayLimit, p.AwayCount, p.MealWindows = time.Hour, 4, lunchAndDinner(90*time.Minute)
	p.MaxExtensions, p.FreeCancelsPerDay = 4, 10
	p.ReportAnswer, p.OfferHold = 0, 30*time.Minute
	return p
}

func strict() Policy {
	p := Standard()
	p.Step, p.MinLength = time.Hour, time.Hour
	p.AdvanceDays, p.ReleaseTime = 1, calendar.At(20, 0)
	p.MaxUpcoming, p.MaxPerDay, p.MaxPerWeek = 2, 8*time.Hour, 40*time.Hour
	p.CheckInEarly, p.CheckInLate, p.Presence = 10*time.Minute, 10*time.Minute, ByDoorCode
	p.AwayLimit, p.MealWindows = 20*time.Minute, lunchAndDinner(45*time.Minute)
	p.ExtendWindow, p.MaxExtensions = 30*time.Minute, 1
	p.FreeCancelsPerDay, p.RequireCheckOut = 2, true
	p.OfferHold, p.DrawWindow = 5*time.Minute, time.Hour
	return p
}

func lunchAndDinner(limit time.Duration) []MealWindow {
	return []MealWindow{{calendar.At(11, 0), calendar.At(13, 0), limit}, {calendar.At(17, 0), calendar.At(19, 0), limit}}
}
