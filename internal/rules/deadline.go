package rules

import (
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
)

// outage is how late a deadline may be found before the fault is taken to be the system's.
const outage = 2 * time.Minute

// Allowance returns how long a holder in that status has to act, or 0 if they need not.
func (p Policy) Allowance(status Status) time.Duration {
	switch status {
	case Pending:
		return p.CheckInLate
	case Away:
		return p.AwayLimit
	default:
		return 0
	}
}

// Timer is what the clock can see of a live reservation.
type Timer struct {
	Status Status
	Hold   calendar.Span
	// Deadline is zero if there is none. A break's may lie past the end, and passes on to a stay that follows.
	Deadline time.Time
	// Restarted says that an outage has already given this deadline a second run.
	Restarted bool
}

// Due returns the first moment after now at which the clock alone changes the reservation or its seat.
func (t Timer) Due(now time.Time) time.Time {
	due := t.Hold.End
	if !t.Deadline.IsZero() {
		due = calendar.Earlier(due, t.Deadline)
	}
	if t.Hold.Start.After(now) {
		due = calendar.Earlier(due, t.Hold.Start)
	}
	return due
}

// Overdue returns what the clock has done by now, and when; or no action.
func (t Timer) Overdue(now time.Time) (Action, time.Time) {
	ended := !now.Before(t.Hold.End)
	// A break that would outlast the stay is never overstayed; a check-in is owed by the end at the latest.
	missed := !t.Deadline.IsZero() && !now.Before(t.Deadline) && (t.Status != Away || t.Deadline.Before(t.Hold.End))
	foundLate := missed && now.Sub(t.Deadline) > outage
	switch {
	case ended && (!missed || foundLate):
		return ReachEnd, t.Hold.End
	case foundLate && !t.Restarted:
		return RestartDeadline, now
	case missed:
		return MissDeadline, t.Deadline
	default:
		return "", time.Time{}
	}
}

// CheckInOpen fails with TooEarly or Closed unless someone whose reservation starts then may check in now.
func (r Room) CheckInOpen(startsAt, now time.Time) error {
	if !now.Before(startsAt) {
		return nil
	}
	opens := startsAt.Add(-r.CheckInEarly)
	if now.Before(opens) {
		return fault.New(fault.TooEarly, "Check-in opens on %s.", r.Zone.Stamp(opens)).Until(opens)
	}
	if !r.OpenThroughout(calendar.Span{Start: now, End: startsAt}) {
		return fault.New(fault.Closed, "The room is not open yet. Check in from %s.", r.Zone.Clock(startsAt)).Until(startsAt)
	}
	return nil
}

// Break fails with NoBreaksLeft once a reservation has had its breaks.
func (p Policy) Break(taken int) error {
	if taken >= p.AwayCount {
		return fault.New(fault.NoBreaksLeft, "This reservation has no breaks left. Check out if you need to leave.")
	}
	return nil
}
