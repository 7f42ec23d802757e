package rules

import (
	"fmt"
	"strings"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
)

// StandardPolicy names the policy of a new room.
const StandardPolicy = "standard"

// Policy is a room's rules for reserving. A quota of zero is no limit.
type Policy struct {
	Step         time.Duration      `json:"step"`
	MinLength    time.Duration      `json:"minLength"`
	MaxLength    time.Duration      `json:"maxLength"`
	AdvanceDays  int                `json:"advanceDays"`
	ReleaseTime  calendar.LocalTime `json:"releaseTime"`
	MaxUpcoming  int                `json:"maxUpcoming"`
	MaxPerDay    time.Duration      `json:"maxPerDay"`
	CheckInEarly time.Duration      `json:"checkInEarly"`
	CheckInLate  time.Duration      `json:"checkInLate"`
	AwayLimit    time.Duration      `json:"awayLimit"`
	AwayCount    int                `json:"awayCount"`
	OfferHold    time.Duration      `json:"offerHold"`
}

// Standard returns the settings that suit most libraries.
func Standard() Policy {
	return Policy{
		Step:         30 * time.Minute,
		MinLength:    30 * time.Minute,
		MaxLength:    4 * time.Hour,
		AdvanceDays:  7,
		ReleaseTime:  calendar.At(8, 0),
		MaxUpcoming:  3,
		MaxPerDay:    12 * time.Hour,
		CheckInEarly: 30 * time.Minute,
		CheckInLate:  15 * time.Minute,
		AwayLimit:    30 * time.Minute,
		AwayCount:    1,
		OfferHold:    10 * time.Minute,
	}
}

const day = 24 * time.Hour

// Validate fails with InvalidInput on the first setting that makes no sense.
func (p Policy) Validate() error {
	for _, err := range []error{
		durationWithin("step", p.Step, time.Second, day),
		durationWithin("minLength", p.MinLength, 0, 31*day),
		durationWithin("maxLength", p.MaxLength, max(p.MinLength, p.Step), 31*day),
		countWithin("advanceDays", p.AdvanceDays, 0, 366),
		countWithin("maxUpcoming", p.MaxUpcoming, 1, 100_000),
		durationWithin("maxPerDay", p.MaxPerDay, 0, 31*day),
		durationWithin("checkInEarly", p.CheckInEarly, 0, 31*day),
		durationWithin("checkInLate", p.CheckInLate, time.Second, 31*day),
		durationWithin("awayLimit", p.AwayLimit, time.Second, 31*day),
		countWithin("awayCount", p.AwayCount, 0, 100_000),
		durationWithin("offerHold", p.OfferHold, time.Second, 31*day),
	} {
		if err != nil {
			return err
		}
	}
	return nil
}

func durationWithin(setting string, value, least, most time.Duration) error {
	if value < least || value > most || value%time.Second != 0 {
		return fault.New(fault.InvalidInput, "%s must be a whole number of seconds from %s to %s.",
			setting, words(least), words(most)).On(setting)
	}
	return nil
}

func countWithin(setting string, value, least, most int) error {
	if value < least || value > most {
		return fault.New(fault.InvalidInput, "%s must be from %d to %d.", setting, least, most).On(setting)
	}
	return nil
}

// words writes a duration as people do: "1 h 30 min".
func words(d time.Duration) string {
	var parts []string
	for _, unit := range []struct {
		name string
		size time.Duration
	}{{"h", time.Hour}, {"min", time.Minute}, {"s", time.Second}} {
		if d >= unit.size {
			parts = append(parts, fmt.Sprintf("%d %s", d/unit.size, unit.name))
			d %= unit.size
		}
	}
	if len(parts) == 0 {
		return "0 s"
	}
	return strings.Join(parts, " ")
}
