// Package holiday reads the events of an iCalendar file, with their repetitions and exceptions.
package holiday

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-ical"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/sheet"
)

const (
	maxBytes = 5 << 20
	// maxRepeats bounds the work on a rule, from its first day to the end of the period.
	maxRepeats = 100_000
	maxFound   = 2_000
	// patience is for rules that never come true, each of which is followed to the year 9999.
	patience = 10 * time.Second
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
	events, err := decode(text, zone.Stamp(period.Start))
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
	began := time.Now()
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
		if len(found) > maxFound || time.Since(began) > patience {
			return nil, sheet.BadFile("The calendar has more than %d events in that time. Pick some by their title (--match).", maxFound)
		}
	}
	slices.SortStableFunc(found, func(a, b Holiday) int { return a.Start.Compare(b.Start) })
	return found, nil
}

// decode reads every calendar in a file.
func decode(text string, local time.Time) (events []ical.Event, err error) {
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
		localise(file, local)
		events = append(events, file.Events()...)
	}
}

// localise takes a zone with a name of Outlook's own for that of the local clock, if the file gives it the same offsets.
func localise(file *ical.Calendar, local time.Time) {
	offsets := map[string]bool{}
	for month := range 12 {
		offsets[local.AddDate(0, month, 0).Format("-0700")] = true
	}
	same := map[string]bool{}
	for _, zone := range file.Children {
		name, given := valueOf(zone, ical.PropTimezoneID), map[string]bool{}
		for _, season := range zone.Children {
			given[valueOf(season, ical.PropTimezoneOffsetTo)] = true
		}
		if _, err := calendar.LoadZone(name); zone.Name == ical.CompTimezone && err != nil {
			same[name] = maps.Equal(given, offsets)
		}
	}
	for _, e := range file.Events() {
		for _, prop := range slices.Concat(slices.Collect(maps.Values(e.Props))...) {
			if same[prop.Params.Get(ical.PropTimezoneID)] {
				prop.Params.Del(ical.PropTimezoneID)
			}
		}
	}
}

func valueOf(c *ical.Component, name string) string {
	return cmp.Or(c.Props.Get(name), &ical.Prop{}).Value
}

func uid(e ical.Event) string { return valueOf(e.Component, ical.PropUID) }

func titleOf(e ical.Event) string {
	summary := cmp.Or(e.Props.Get(ical.PropSummary), ical.NewProp(ical.PropSummary))
	// Many programs leave commas unescaped.
	parts, err := summary.TextList()
	if err != nil {
		parts = []string{summary.Value}
	}
	return cmp.Or(sheet.Tidy(strings.Join(parts, ",")), "Holiday")
}
