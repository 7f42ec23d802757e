package rules

import (
	"cmp"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
)

// Policy is a room's rules for reserving. The API's schema describes each setting. Where zero stands for
// no limit, off or anyone, the tag zero:"null" makes a policy's YAML say null, as the API does.
type Policy struct {
	Step              time.Duration      `json:"step"`
	MinLength         time.Duration      `json:"minLength"`
	MaxLength         time.Duration      `json:"maxLength"`
	AdvanceDays       int                `json:"advanceDays"`
	ReleaseTime       calendar.LocalTime `json:"releaseTime"`
	MaxUpcoming       int                `json:"maxUpcoming"`
	MaxPerDay         time.Duration      `json:"maxPerDay" zero:"null"`
	MaxPerWeek        time.Duration      `json:"maxPerWeek" zero:"null"`
	CheckInEarly      time.Duration      `json:"checkInEarly"`
	CheckInLate       time.Duration      `json:"checkInLate"`
	Presence          Presence           `json:"presence"`
	AwayLimit         time.Duration      `json:"awayLimit"`
	AwayCount         int                `json:"awayCount"`
	MealWindows       []MealWindow       `json:"mealWindows"`
	ExtendWindow      time.Duration      `json:"extendWindow"`
	MaxExtensions     int                `json:"maxExtensions"`
	FreeCancelsPerDay int                `json:"freeCancelsPerDay"`
	RequireCheckOut   bool               `json:"requireCheckOut"`
	ReportAnswer      time.Duration      `json:"reportAnswer" zero:"null"`
	OfferHold         time.Duration      `json:"offerHold"`
	DrawWindow        time.Duration      `json:"drawWindow" zero:"null"`
	Eligibility       Eligibility        `json:"eligibility" zero:"null"`
	Penalties         bool               `json:"penalties"`
}

// MealWindow allows one further break, begun inside it.
type MealWindow struct {
	From  calendar.LocalTime `json:"from"`
	Until calendar.LocalTime `json:"until"`
	Limit time.Duration      `json:"limit"`
}

const (
	day = 24 * time.Hour
	// longest and most bound what no library needs, so that arithmetic stays small.
	longest = 31 * day
	most    = 100_000
)

// Validate fails with InvalidInput on the first setting that makes no sense.
func (p Policy) Validate() error {
	return cmp.Or(
		durationWithin("step", p.Step, time.Second, day),
		durationWithin("minLength", p.MinLength, 0, longest),
		durationWithin("maxLength", p.MaxLength, max(p.MinLength, p.Step), longest),
		countWithin("advanceDays", p.AdvanceDays, 0, 366),
		countWithin("maxUpcoming", p.MaxUpcoming, 1, most),
		durationWithin("maxPerDay", p.MaxPerDay, 0, longest),
		durationWithin("maxPerWeek", p.MaxPerWeek, 0, longest),
		durationWithin("checkInEarly", p.CheckInEarly, 0, longest),
		durationWithin("checkInLate", p.CheckInLate, time.Second, longest),
		oneOf("presence", p.Presence, p.Presence.Values()),
		durationWithin("awayLimit", p.AwayLimit, time.Second, longest),
		countWithin("awayCount", p.AwayCount, 0, most),
		p.validateMeals(),
		durationWithin("extendWindow", p.ExtendWindow, 0, longest),
		countWithin("maxExtensions", p.MaxExtensions, 0, most),
		countWithin("freeCancelsPerDay", p.FreeCancelsPerDay, 0, most),
		durationWithin("reportAnswer", p.ReportAnswer, 0, longest),
		durationWithin("offerHold", p.OfferHold, time.Second, longest),
		durationWithin("drawWindow", p.DrawWindow, 0, day),
		p.Eligibility.Validate(),
	)
}

func (p Policy) validateMeals() error {
	const mostMeals = 10
	if len(p.MealWindows) > mostMeals {
		return fault.New(fault.InvalidInput, "A day has at most %d meal windows.", mostMeals).On("mealWindows")
	}
	for _, meal := range p.MealWindows {
		if err := durationWithin("mealWindows", meal.Limit, time.Second, day); err != nil {
			return err
		}
	}
	return nil
}
