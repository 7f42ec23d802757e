package rules

import (
	"cmp"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
)

// Accommodation is what staff have granted a person beyond the policy, for a disability.
type Accommodation struct {
	// ExtraTime is added to every deadline.
	ExtraTime   time.Duration
	ExtraBreaks int
}

// Validate fails with InvalidInput if it makes no sense.
func (a Accommodation) Validate() error {
	return cmp.Or(durationWithin("extraTime", a.ExtraTime, 0, day), countWithin("extraBreaks", a.ExtraBreaks, 0, 100))
}

// Breaks is what a reservation has used.
type Breaks struct {
	Taken int
	// LastMeal is when its latest meal break began.
	LastMeal *time.Time
}

// Break returns how long a break that begins now may last, and what will then be used. It takes a meal break
// if it can, and fails with NoBreaksLeft if it can take none.
func (r Room) Break(used Breaks, granted Accommodation, now time.Time) (time.Duration, Breaks, error) {
	today := r.Zone.Date(now)
	for _, meal := range r.MealWindows {
		for _, date := range []calendar.Date{today - 1, today} {
			window := r.Zone.On(date, calendar.Stretch{From: meal.From, Until: meal.Until})
			if window.Contains(now) && (used.LastMeal == nil || !window.Contains(*used.LastMeal)) {
				return meal.Limit + granted.ExtraTime, Breaks{used.Taken, &now}, nil
			}
		}
	}
	if used.Taken >= r.AwayCount+granted.ExtraBreaks {
		return 0, used, fault.New(fault.NoBreaksLeft, "This reservation has no breaks left. Check out if you need to leave.")
	}
	return r.AwayLimit + granted.ExtraTime, Breaks{used.Taken + 1, used.LastMeal}, nil
}
