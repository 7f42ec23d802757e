package holiday

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-ical"
	"github.com/teambition/rrule-go"

	"github.com/carrel-app/carrel/internal/calendar"
)

// occurrences returns an event's times that overlap a period, but for those that start at a skipped one.
func occurrences(e ical.Event, skipped []ical.Prop, zone calendar.Zone, period calendar.Span) (spans []calendar.Span, err error) {
	first := e.Props.Get(ical.PropDateTimeStart)
	if first == nil {
		return nil, errors.New("it has no DTSTART")
	}
	// Whole days are reckoned in UTC, where each has 24 hours, and put on the zone's clock at the end.
	wholeDays, clock := isDate(first.Value), zone.Stamp(period.Start).Location()
	if wholeDays {
		clock = time.UTC
	}
	for _, name := range []string{ical.PropDateTimeStart, ical.PropDateTimeEnd} {
		if prop := e.Props.Get(name); prop != nil && isDate(prop.Value) {
			prop.SetValueType(ical.ValueDate)
		}
	}
	start, startErr := e.DateTimeStart(clock)
	end, endErr := e.DateTimeEnd(clock)
	if err := cmp.Or(startErr, endErr); err != nil {
		return nil, err
	}
	length := end.Sub(start)
	switch {
	case length < 0:
		return nil, errors.New("it ends before it starts")
	case wholeDays:
		length = max(length, 24*time.Hour)
	}

	starts, ruleErr := repeats(e, start, period.End.Add(24*time.Hour))
	added, addedErr := instants(e.Props[ical.PropRecurrenceDates], start)
	left, leftErr := instants(skipped, start)
	if err := cmp.Or(ruleErr, addedErr, leftErr); err != nil {
		return nil, err
	}
	seen := map[int64]bool{}
	for _, at := range left {
		seen[at.Unix()] = true
	}
	for _, at := range slices.Concat(starts, added) {
		span := calendar.Span{Start: at.UTC(), End: at.Add(length).UTC()}
		if wholeDays {
			span = calendar.Span{Start: zone.Instant(calendar.DateOf(span.Start), 0), End: zone.Instant(calendar.DateOf(span.End), 0)}
		}
		if !seen[at.Unix()] && span.Overlaps(period) {
			seen[at.Unix()], spans = true, append(spans, span)
		}
	}
	return spans, nil
}

func isDate(value string) bool { return len(value) == len("20060102") }

// repeats returns an event's start, and those that its rule adds before a moment.
func repeats(e ical.Event, start, before time.Time) ([]time.Time, error) {
	starts := []time.Time{start}
	text := e.Props.Get(ical.PropRecurrenceRule)
	if text == nil {
		return starts, nil
	}
	option, err := rrule.StrToROptionInLocation(text.Value, start.Location())
	if err != nil {
		return nil, err
	}
	if option.Freq > rrule.DAILY {
		return nil, errors.New("it repeats more often than daily")
	}
	option.Dtstart = start
	rule, err := rrule.NewRRule(*option)
	if err != nil {
		return nil, err
	}
	for next := rule.Iterator(); len(starts) < maxRepeats; {
		at, more := next()
		if !more || !at.Before(before) {
			return starts, nil
		}
		starts = append(starts, at)
	}
	return nil, errors.New("it repeats too often")
}

// instants reads lists of dates or times, each as the moment at which an event like that would start then. Programs
// differ in whether they name an occurrence by its day or its time.
func instants(lists []ical.Prop, like time.Time) (all []time.Time, err error) {
	for _, list := range lists {
		for value := range strings.SplitSeq(list.Value, ",") {
			if day, midnight := strings.CutSuffix(value, "T000000"); midnight && like.Location() == time.UTC {
				value = day
			}
			var at time.Time
			if isDate(value) {
				at, err = time.ParseInLocation("20060102150405", value+like.Format("150405"), like.Location())
			} else {
				at, err = (&ical.Prop{Name: list.Name, Params: list.Params, Value: value}).DateTime(like.Location())
			}
			if err != nil {
				return nil, err
			}
			all = append(all, at)
		}
	}
	return all, nil
}
