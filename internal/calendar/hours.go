package calendar

import (
	"iter"
	"slices"
	"time"
)

// Hours is one stretch of a week. A Closes at or before Opens falls on the next day.
type Hours struct {
	Weekday time.Weekday `json:"weekday"`
	Opens   LocalTime    `json:"opens"`
	Closes  LocalTime    `json:"closes"`
}

// Week is a room's regular opening hours. A weekday may appear any number of times.
type Week []Hours

// Daily returns the same hours for every day.
func Daily(opens, closes LocalTime) Week {
	week := make(Week, 7)
	for i := range week {
		week[i] = Hours{time.Weekday((i + 1) % 7), opens, closes}
	}
	return week
}

// Stretch runs from one reading of the clock to the next time that it shows another.
type Stretch struct {
	From  LocalTime `json:"from"`
	Until LocalTime `json:"until"`
}

// Exceptions gives some dates other hours than their weekday's. A date with none is closed.
type Exceptions map[Date][]Stretch

// Schedule is a room's hours in its zone: it knows the instants at which the room is open.
type Schedule struct {
	Zone       Zone
	Week       Week
	Exceptions Exceptions
}

// Open returns the open parts of a span, joined where they touch.
func (s Schedule) Open(within Span) Spans {
	var open Spans
	first, last := s.Zone.Days(within)
	for day := first - 1; day <= last; day++ {
		for stretch := range s.opening(day) {
			if part := s.Zone.On(day, stretch).Clip(within); !part.Empty() {
				open = open.With(part)
			}
		}
	}
	return open.Merged()
}

// opening yields the stretches that open on a day.
func (s Schedule) opening(day Date) iter.Seq[Stretch] {
	if stretches, excepted := s.Exceptions[day]; excepted {
		return slices.Values(stretches)
	}
	return func(yield func(Stretch) bool) {
		weekday := day.Weekday()
		for _, hours := range s.Week {
			if hours.Weekday == weekday && !yield(Stretch{hours.Opens, hours.Closes}) {
				return
			}
		}
	}
}

// On returns a stretch that begins on that day.
func (z Zone) On(day Date, stretch Stretch) Span {
	if stretch.Until <= stretch.From {
		return Span{z.Instant(day, stretch.From), z.Instant(day+1, stretch.Until)}
	}
	return Span{z.Instant(day, stretch.From), z.Instant(day, stretch.Until)}
}

// OpenThroughout reports whether no part of the span is closed.
func (s Schedule) OpenThroughout(span Span) bool { return s.Open(span).Covers(span) }

// Boundary reports whether the room opens or closes at t.
func (s Schedule) Boundary(t time.Time) bool {
	for _, open := range s.Open(Span{t.Add(-time.Second), t.Add(time.Second)}) {
		if open.Start.Equal(t) || open.End.Equal(t) {
			return true
		}
	}
	return false
}

// Slots cuts a day's open time at the step grid.
func (s Schedule) Slots(day Date, step time.Duration) Spans {
	var slots Spans
	for _, open := range s.Open(s.Zone.Day(day)) {
		for start := open.Start; start.Before(open.End); {
			end := Earlier(s.Zone.Step(start, step).End, open.End)
			slots = append(slots, Span{start, end})
			start = end
		}
	}
	return slots
}
