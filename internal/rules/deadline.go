package rules

import (
	"iter"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
)

// outage is how late a deadline may be found before the fault is taken to be the system's.
const outage = 2 * time.Minute

// Late reports whether a moment was found so late that nobody should be punished for it.
func Late(moment, now time.Time) bool { return now.Sub(moment) > outage }

// Timer is what the clock can see of a live reservation.
type Timer struct {
	Status Status
	Hold   calendar.Span
	// Deadline is zero if there is none. A break's may lie past the end, and passes on to a stay that follows.
	Deadline time.Time
	// Restarted says that an outage has already given this deadline a second run.
	Restarted bool
	// Assigned says that the seat checks itself in, and that its holder needs no reminding.
	Assigned bool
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
	for _, at := range t.reminders() {
		if at.After(now) {
			due = calendar.Earlier(due, at)
		}
	}
	return due
}

// Overdue returns what the clock has done by now, and when; or no action.
func (t Timer) Overdue(now time.Time) (Action, time.Time) {
	ended := !now.Before(t.Hold.End)
	// A break or a report that would outlast the stay never runs out; a check-in is owed by the end at the latest,
	// unless an outage left too little time for it.
	missed := !t.Deadline.IsZero() && !now.Before(t.Deadline) && (t.Status == Pending && !t.Restarted || t.Deadline.Before(t.Hold.End))
	foundLate := missed && Late(t.Deadline, now)
	switch {
	case t.Assigned && t.Status == Pending && !now.Before(t.Hold.Start):
		return CheckIn, t.Hold.Start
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

// reminders yields what a holder is told, and when.
func (t Timer) reminders() iter.Seq2[NoticeKind, time.Time] {
	return func(yield func(NoticeKind, time.Time) bool) {
		const notice = 5 * time.Minute
		switch {
		case t.Assigned:
		case t.Status == Pending:
			_ = yield(StartsSoon, t.Hold.Start.Add(-2*notice)) && yield(CheckInDue, t.Hold.Start.Add(notice))
		case t.Status == Away && t.Deadline.Before(t.Hold.End):
			yield(BreakEndsSoon, t.Deadline.Add(-notice))
		case t.Status == Away:
			// Only one of these is of use: the first if another stay follows.
			_ = yield(BreakEndsSoon, t.Deadline.Add(-notice)) && yield(StayEndsSoon, t.Hold.End.Add(-notice))
		case t.Status == CheckedIn:
			yield(StayEndsSoon, t.Hold.End.Add(-notice))
		}
	}
}

// Reminders returns what to tell the holder of a reservation that came due at that moment, if it is still timely.
func (t Timer) Reminders(due, now time.Time) (kinds []NoticeKind) {
	for kind, at := range t.reminders() {
		if !at.Before(due) && !at.After(now) && !Late(at, now) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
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
