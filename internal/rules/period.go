package rules

import (
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
)

// Room is what the rules need to know of a room.
type Room struct {
	Policy
	calendar.Schedule
}

// Period turns the times that a reader asked for into the span to hold, or says which rule they break.
// A zero start means now.
func (r Room) Period(asked calendar.Span, now time.Time) (calendar.Span, error) {
	current := r.Zone.Step(now, r.Step)
	switch {
	case asked.End.Before(asked.Start):
		return asked, fault.New(fault.InvalidInput, "The end lies before the start.").On("endsAt")
	case asked.End.Equal(asked.Start):
		return asked, r.tooShort()
	case !asked.End.After(now):
		return asked, fault.New(fault.InThePast, "That time has passed. Choose a later one.").On("endsAt")
	case !asked.Start.IsZero() && asked.Start.Before(current.Start):
		return asked, fault.New(fault.InThePast, "That start has passed. Choose a later one, or none for now.").On("startsAt")
	}

	span, countsFrom := asked, asked.Start
	opensSoon := asked.Start.After(now) && current.Contains(asked.Start) && r.Boundary(asked.Start)
	if asked.Start.Before(current.End) && !opensSoon {
		span.Start, countsFrom = now, current.Start
	} else if err := r.onGrid(span.Start, "startsAt"); err != nil {
		return span, err
	}
	if err := r.onGrid(span.End, "endsAt"); err != nil {
		return span, err
	}
	if span.End.Sub(countsFrom) < r.MinLength {
		return span, r.tooShort()
	}
	return span, r.admit(span, now)
}

// admit checks what holds for any new time on a seat, however it is asked for.
func (r Room) admit(span calendar.Span, now time.Time) error {
	if span.Length() > r.MaxLength {
		return fault.New(fault.TooLong, "A reservation here lasts at most %s. Choose an earlier end.", words(r.MaxLength)).On("endsAt")
	}
	if !r.OpenThroughout(span) {
		return fault.New(fault.Closed, "The room is closed for some of that time. Choose a time within its opening hours.")
	}
	_, last := r.Zone.Days(span)
	if release := r.Zone.Instant(last-calendar.Date(r.AdvanceDays), r.ReleaseTime); now.Before(release) {
		return fault.New(fault.NotReleased, "Reservations for %s open on %s.", last, r.Zone.Stamp(release)).Until(release)
	}
	return nil
}

func (r Room) onGrid(t time.Time, field string) error {
	if r.Zone.OnGrid(t, r.Step) || r.Boundary(t) {
		return nil
	}
	step := r.Zone.Step(t, r.Step)
	return fault.New(fault.OffStep, "Times here go in steps of %s. Choose %s or %s.",
		words(r.Step), r.Zone.Clock(step.Start), r.Zone.Clock(step.End)).On(field)
}

func (r Room) tooShort() error {
	return fault.New(fault.TooShort, "A reservation here lasts at least %s. Choose a later end.",
		words(max(r.MinLength, time.Second))).On("endsAt")
}
