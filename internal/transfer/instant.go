package transfer

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
)

// written is a date and a time as programs and spreadsheets write them.
var written = regexp.MustCompile(`^(\d{1,4})([-/.年])(\d\d?)[-/.月](\d{1,4})日?[T, ]*?(?:[T ]|(上午|下午) ?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?([AP]M)? ?(Z|UTC|[-+]\d\d(?::?\d\d)?)?$`)

var (
	errNoInstant     = fault.New(fault.InvalidInput, "is not a date and a time like 2027-03-01 08:00")
	errAmbiguousDate = fault.New(fault.InvalidInput, "could have the day or the month first. Write the year first, like 2027-03-01 08:00")
	errSkippedTime   = fault.New(fault.InvalidInput, "did not exist in the building, as its clocks went forward. Correct it, or add its offset, like +01:00")
	errRepeatedTime  = fault.New(fault.InvalidInput, "came twice in the building, as its clocks went back. Add its offset, like +01:00")
)

// parseInstant reads a time, to the second. One without an offset is on the zone's clock.
func parseInstant(text string, zone calendar.Zone) (time.Time, error) {
	t, err := parseWritten(text, zone)
	// An offset can carry a time into a year that an export could write, but no import read.
	if utc, local := t.UTC().Year(), zone.Stamp(t).Year(); err == nil && (min(utc, local) < 1970 || max(utc, local) > 9999) {
		return time.Time{}, errNoInstant
	}
	return t, err
}

func parseWritten(text string, zone calendar.Zone) (time.Time, error) {
	text = strings.ToUpper(norm.NFKC.String(text))
	parts := written.FindStringSubmatch(text)
	if parts == nil {
		parts = written.FindStringSubmatch(withoutMonthName(text))
	}
	if parts == nil {
		return time.Time{}, errNoInstant
	}
	date, err := parseDate(parts[1], parts[2], parts[3], parts[4])
	if err != nil {
		return time.Time{}, err
	}
	clock, ok := parseClock(number(parts[6]), number(parts[7]), number(parts[8]), cmp.Or(parts[5], parts[9]))
	if !ok {
		return time.Time{}, errNoInstant
	}
	if parts[10] == "" {
		return onClock(date.Add(clock), zone)
	}
	offset, ok := parseOffset(parts[10])
	if !ok {
		return time.Time{}, errNoInstant
	}
	return date.Add(clock - offset), nil
}

var monthNamed = regexp.MustCompile(`^(?:\d\d?[ -][A-Z]+[ -]|[A-Z]+ \d\d?, )\d{4}`)

// withoutMonthName writes a date such as 1 Mar 2027 with its year first.
func withoutMonthName(text string) string {
	named := monthNamed.FindString(text)
	for _, layout := range []string{"2 Jan 2006", "2-Jan-2006", "2 January 2006", "Jan 2, 2006", "January 2, 2006"} {
		if date, err := time.Parse(layout, named); err == nil {
			return date.Format(time.DateOnly) + text[len(named):]
		}
	}
	return text
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func parseDate(first, separator, second, third string) (time.Time, error) {
	year, month, day := number(first), number(second), number(third)
	if len(first) != 4 {
		year, day = day, year
		// Wherever dates have dots, the day comes first.
		switch {
		case len(third) != 4, separator != "." && day <= 12 && month <= 12 && day != month:
			return time.Time{}, errAmbiguousDate
		case separator != "." && month > 12:
			day, month = month, day
		}
	}
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if year < 1970 || date.Day() != day || int(date.Month()) != month {
		return time.Time{}, errNoInstant
	}
	return date, nil
}

// parseClock takes 24:00 as the end of the day.
func parseClock(hour, minute, second int, half string) (time.Duration, bool) {
	if half != "" {
		if hour > 12 {
			return 0, false
		}
		if hour %= 12; half == "PM" || half == "下午" {
			hour += 12
		}
	}
	clock := time.Duration(hour*3600+minute*60+second) * time.Second
	return clock, minute < 60 && second < 60 && clock <= 24*time.Hour
}

func parseOffset(text string) (time.Duration, bool) {
	if text == "Z" || text == "UTC" {
		return 0, true
	}
	hours, minutes := number(text[1:3]), number(strings.TrimPrefix(text[3:], ":"))
	offset := time.Duration(hours*60+minutes) * time.Minute
	if text[0] == '-' {
		offset = -offset
	}
	return offset, hours <= 14 && minutes < 60
}

// onClock finds the one instant at which the zone's clock showed what wall shows in UTC.
func onClock(wall time.Time, zone calendar.Zone) (found time.Time, err error) {
	offsetAt := func(t time.Time) time.Duration {
		_, seconds := zone.Stamp(t).Zone()
		return time.Duration(seconds) * time.Second
	}
	for _, near := range []time.Duration{-24 * time.Hour, 24 * time.Hour} {
		offset := offsetAt(wall.Add(near))
		if at := wall.Add(-offset); offsetAt(at) == offset {
			if !found.IsZero() && !found.Equal(at) {
				return time.Time{}, errRepeatedTime
			}
			found = at
		}
	}
	if found.IsZero() {
		return found, errSkippedTime
	}
	return found, nil
}
