package rules

import (
	"cmp"
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
)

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
	return span, r.Admit(span, now)
}

// Admit checks what holds for any new time on a seat, however it is asked for.
func (r Room) Admit(span calendar.Span, now time.Time) error { return r.admit(span, span.Start, now) }

// admit counts the length from a given moment, and checks that first, since the other checks walk the span's days.
func (r Room) admit(span calendar.Span, countsFrom, now time.Time) error {
	if span.End.Sub(countsFrom) > r.MaxLength {
		return fault.New(fault.TooLong, "You may take at most %s at a time here. Choose an earlier end.", r.MaxLength).On("endsAt")
	}
	if !r.OpenThroughout(span) {
		return fault.New(fault.Closed, "The room is closed for some of that time. Choose a time within its opening hours.")
	}
	first, last := r.Zone.Days(span)
	for date := last; date >= first; date-- {
		if release := r.place.Release(date); now.Before(release) {
			return fault.New(fault.NotReleased, "Reservations for %s open on %s.", date, r.Zone.Stamp(release)).Until(release)
		}
	}
	return nil
}

// Transfer checks what remains of a reservation that comes from another room. The time from an early check-in
// does not count toward its length.
func (r Room) Transfer(span calendar.Span, startsAt, now time.Time) (err error) {
	if span.Start.After(now) {
		_, err = r.Period(span, now)
	} else {
		err = cmp.Or(r.onGrid(span.End, ""), r.admit(span, calendar.Later(now, startsAt), now))
	}
	// A move takes no times, so the advice to choose others would be of no use.
	if code := fault.CodeOf(err); slices.Contains([]fault.Code{fault.OffStep, fault.TooShort, fault.TooLong}, code) {
		return fault.New(code, "That room's rules do not allow these times. Give this seat up, and take one there.").On("seatId")
	}
	return err
}

// Extension returns the time that a new end adds to a reservation, or says which rule it breaks.
func (r Room) Extension(end, newEnd time.Time, extensions int, now time.Time) (calendar.Span, error) {
	added, opens := calendar.Span{Start: end, End: newEnd}, end.Add(-r.ExtendWindow)
	switch {
	case added.Empty():
		return added, fault.New(fault.InvalidInput, "The new end must lie after %s. To leave sooner, check out.", r.Zone.Clock(end)).On("endsAt")
	case extensions >= r.MaxExtensions || r.ExtendWindow == 0:
		return added, fault.New(fault.QuotaReached, "This reservation cannot be extended any more. Make a new one.")
	case now.Before(opens):
		return added, fault.New(fault.TooEarly, "You can extend from %s.", r.Zone.Stamp(opens)).Until(opens)
	}
	// The added time may begin under another day's policy.
	then := r.place.At(end)
	return added, cmp.Or(then.onGrid(newEnd, "endsAt"), then.Admit(added, now))
}

// LongestStay returns the latest end for someone who sits down now: the longest stay, closing time, the
// first of the obstacles, or the end of their quota. For someone who cannot sit down it returns an end that
// breaks only the rule that stops them, so that the refusal names it.
func (r Room) LongestStay(now time.Time, obstacles calendar.Spans, usage Usage) time.Time {
	free := r.Open(calendar.Span{Start: now, End: now.Add(r.MaxLength + r.Step)}).Less(obstacles)
	if !free.Contains(now) || now.Before(r.place.Release(r.Zone.Date(now))) {
		return now.Add(time.Second)
	}
	stay := calendar.Span{Start: now, End: free[0].End}
	// Closing time and obstacles may lie off the grid; a limit on length falls back to it.
	limit := func(end time.Time) {
		stay.End = calendar.Earlier(stay.End, calendar.Later(r.Zone.Step(end, r.Step).Start, r.Zone.Step(now, r.Step).End))
	}
	if stay.Length() > r.MaxLength {
		limit(now.Add(r.MaxLength))
	}

	first, last := r.Zone.Days(stay)
	for date := first; date <= last; date++ {
		if now.Before(r.place.Release(date)) {
			return calendar.Earlier(stay.End, r.Zone.Day(date).Start)
		}
		for _, q := range r.quotas(date) {
			if left, over := usage.exceeds(q, stay); over {
				limit(stay.Clip(q.window).Start.Add(left))
			}
		}
	}
	return stay.End
}

func (r Room) onGrid(t time.Time, field string) error {
	if r.Zone.OnGrid(t, r.Step) || r.Boundary(t) {
		return nil
	}
	step := r.Zone.Step(t, r.Step)
	return fault.New(fault.OffStep, "Times here go in steps of %s. Choose %s or %s.",
		r.Step, r.Zone.Clock(step.Start), r.Zone.Clock(step.End)).On(field)
}

func (r Room) tooShort() error {
	return fault.New(fault.TooShort, "A reservation here lasts at least %s. Choose a later end.",
		max(r.MinLength, time.Second)).On("endsAt")
}
