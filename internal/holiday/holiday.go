// Package holiday reads the events of an iCalendar file, with their repetitions and exceptions.
package holiday

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/emersion/go-ical"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/sheet"
)

const (
	maxBytes = 5 << 20
	// maxRepeats bounds the work on a rule, from its first day to the end of the period.
	maxRepeats = 100_000
)

// Holiday is one occurrence of an event.
type Holiday struct {
	Title string
	calendar.Span
}

// IsCalendar reports whether a text is iCalendar.
func IsCalendar(text string) bool {
	const begin = "BEGIN:VCALENDAR"
	text = strings.TrimSpace(text)
	return strings.EqualFold(text[:min(len(text), len(begin))], begin)
}

// Read returns the occurrences that overlap a period, in order, of the events whose title is wanted. Whole days, and
// times without a zone, are on that zone's clock. It fails with InvalidInput, also for a calendar with no events.
func Read(text string, zone calendar.Zone, period calendar.Span, wanted func(title string) bool) (found []Holiday, err error) {
	events, err := decode(text)
	if err != nil {
		return nil, err
	}
	if len(events) == 0 {
		return nil, sheet.BadFile("The calendar holds no events.")
	}
	replaced := map[string][]ical.Prop{}
	for _, e := range events {
		replaced[uid(e)] = append(replaced[uid(e)], e.Props[ical.PropRecurrenceID]...)
	}
	for _, e := range events {
		title := titleOf(e)
		if status, _ := e.Status(); status == ical.EventCancelled || !wanted(title) {
			continue
		}
		skipped := e.Props[ical.PropExceptionDates]
		if e.Props.Get(ical.PropRecurrenceID) == nil {
			skipped = slices.Concat(skipped, replaced[uid(e)])
		}
		spans, err := occurrences(e, skipped, zone, period)
		if err != nil {
			return nil, sheet.BadFile("The event %.60q cannot be read: %.200s", title, err)
		}
		for _, span := range spans {
			found = append(found, Holiday{title, span})
		}
	}
	slices.SortStableFunc(found, func(a, b Holiday) int { return a.Start.Compare(b.Start) })
	return found, nil
}

// decode reads every calendar in a file.
func decode(text string) (events []ical.Event, err error) {
	if len(text) > maxBytes {
		return nil, sheet.BadFile("The file is larger than %d MB. Divide it.", maxBytes>>20)
	}
	malformed := func(cause any) error {
		return sheet.BadFile("The file is not a calendar that can be read: %.200s", fmt.Sprint(cause))
	}
	defer func() {
		// The library panics at some malformed lines.
		if cause := recover(); cause != nil {
			err = malformed(cause)
		}
	}()
	// The library takes a file that is cut short for one that has ended.
	if !strings.HasSuffix(strings.ToUpper(strings.TrimSpace(text)), "END:VCALENDAR") {
		return nil, malformed(io.ErrUnexpectedEOF)
	}
	for decoder := ical.NewDecoder(strings.NewReader(strings.TrimSpace(text) + "\n")); ; {
		file, err := decoder.Decode()
		if errors.Is(err, io.EOF) {
			return events, nil
		} else if err != nil {
			return nil, malformed(err)
		}
		events = append(events, file.Events()...)
	}
}

func uid(e ical.Event) string { return cmp.Or(e.Props.Get(ical.PropUID), &ical.Prop{}).Value }

func titleOf(e ical.Event) string {
	summary := cmp.Or(e.Props.Get(ical.PropSummary), ical.NewProp(ical.PropSummary))
	// Many programs leave commas unescaped.
	parts, err := summary.TextList()
	if err != nil {
		parts = []string{summary.Value}
	}
	return cmp.Or(sheet.Tidy(strings.Join(parts, ",")), "Holiday")
}
