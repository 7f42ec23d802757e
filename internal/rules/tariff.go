package rules

import (
	"cmp"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
)

// Tariff is the site-wide settings of standing: what each violation costs, and when that blocks a person.
type Tariff struct {
	Thresholds
	Penalties map[ViolationKind]Penalty `json:"penalties"`
}

// Thresholds turn strikes and points into blocks.
type Thresholds struct {
	// StrikeLimit strikes within StrikeWindow ban for StrikeBan, and are then spent.
	StrikeLimit  float64       `json:"strikeLimit"`
	StrikeWindow time.Duration `json:"strikeWindow"`
	StrikeBan    time.Duration `json:"strikeBan"`
	// Credit starts at FullCredit, regains WeeklyCredit each Monday, and blocks while under CreditFloor.
	FullCredit   int `json:"fullCredit"`
	WeeklyCredit int `json:"weeklyCredit"`
	CreditFloor  int `json:"creditFloor"`
}

// Penalty is what one violation costs.
type Penalty struct {
	Strikes float64 `json:"strikes"`
	Points  int     `json:"points"`
	// Ban begins at once.
	Ban time.Duration `json:"ban"`
}

// DefaultTariff returns the settings of a new installation.
func DefaultTariff() Tariff {
	whole, half := Penalty{Strikes: 1, Points: 10}, Penalty{Strikes: 0.5, Points: 5}
	return Tariff{
		Thresholds{StrikeLimit: 3, StrikeWindow: 30 * day, StrikeBan: 7 * day, FullCredit: 100, WeeklyCredit: 5, CreditFloor: 60},
		map[ViolationKind]Penalty{
			ViolationNoShow: whole, ViolationAwayTimeout: whole, ViolationUnattended: whole, ViolationExcessCancel: whole,
			ViolationLateCancel: half, ViolationNoCheckOut: half,
			ViolationSquatting: {Strikes: 2, Points: 20, Ban: 14 * day},
		},
	}
}

// Validate fails with InvalidInput on the first setting that makes no sense.
func (t Tariff) Validate() error {
	const year, mostPoints = 366 * day, 1_000
	err := cmp.Or(
		countWithin("strikeLimit", t.StrikeLimit, 0.5, most),
		durationWithin("strikeWindow", t.StrikeWindow, time.Second, year),
		durationWithin("strikeBan", t.StrikeBan, 0, year),
		countWithin("fullCredit", t.FullCredit, 1, mostPoints),
		countWithin("weeklyCredit", t.WeeklyCredit, 1, mostPoints),
		countWithin("creditFloor", t.CreditFloor, 0, t.FullCredit),
	)
	for _, p := range t.Penalties {
		err = cmp.Or(err, countWithin("strikes", p.Strikes, 0, most), countWithin("points", p.Points, 0, mostPoints), durationWithin("ban", p.Ban, 0, year))
	}
	return err
}

// Terms are the settings under which a violation was recorded. They stay with it, so that a new tariff
// punishes nobody for the past.
type Terms struct {
	Penalty
	Thresholds
	// Zone is the building's, in which days and Mondays are reckoned.
	Zone     calendar.Zone `json:"zone"`
	BookedAt time.Time     `json:"bookedAt"`
	// Warning says that the room's penalties were off.
	Warning bool `json:"warning,omitempty"`
}
