package rules

import (
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
)

// Place is all that the rules need to know of a room.
type Place struct {
	Schedule calendar.Schedule
	Usual    Policy
	// Dated stand in for the usual policy. They do not overlap.
	Dated []DatedPolicy
	// released is a day that is open whatever its policy says.
	released *calendar.Date
}

// DatedPolicy holds from one date to another, both included.
type DatedPolicy struct {
	From, To calendar.Date
	Policy   Policy
}

// Room is a place under the policy of one day.
type Room struct {
	*Policy
	calendar.Schedule
	place *Place
}

// On returns the rules for what starts on that day.
func (p *Place) On(date calendar.Date) Room {
	if at := p.DatedOn(date); at >= 0 {
		return Room{&p.Dated[at].Policy, p.Schedule, p}
	}
	return Room{&p.Usual, p.Schedule, p}
}

// DatedOn returns which of the dated policies holds on that day, or -1.
func (p *Place) DatedOn(date calendar.Date) int {
	return slices.IndexFunc(p.Dated, func(dated DatedPolicy) bool { return dated.From <= date && date <= dated.To })
}

// At returns the rules for what starts at that instant.
func (p *Place) At(t time.Time) Room { return p.On(p.Schedule.Zone.Date(t)) }

// Releasing returns the same place, with that day open for reservations.
func (p *Place) Releasing(date calendar.Date) *Place {
	released := *p
	released.released = &date
	return &released
}

// Release returns when a day opens for reservations.
func (p *Place) Release(date calendar.Date) time.Time {
	if p.released != nil && *p.released == date {
		return time.Time{}
	}
	r := p.On(date)
	return r.Zone.Instant(date-calendar.Date(r.AdvanceDays), r.ReleaseTime)
}
