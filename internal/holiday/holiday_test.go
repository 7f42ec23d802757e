package holiday_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/holiday"
)

func calendarOf(events ...string) string {
	text := "BEGIN:VCALENDAR\nVERSION:2.0\n"
	for _, event := range events {
		text += "BEGIN:VEVENT\n" + strings.ReplaceAll(event, " | ", "\n") + "\nEND:VEVENT\n"
	}
	return text + "END:VCALENDAR"
}

// read returns the holidays of 2027 in Berlin, on its clock.
func read(text string) (lines []string, err error) {
	berlin, _ := calendar.LoadZone("Europe/Berlin")
	first, _ := calendar.ParseDate("2027-01-01")
	found, err := holiday.Read(text, berlin, calendar.Span{Start: berlin.Instant(first, 0), End: berlin.Instant(first+365, 0)}, func(string) bool { return true })
	for _, h := range found {
		lines = append(lines, berlin.Stamp(h.Start).Format("01-02 15:04")+berlin.Stamp(h.End).Format(" 01-02 15:04 ")+h.Title)
	}
	return lines, err
}

func TestOccurrences(t *testing.T) {
	const friday = "UID:f | SUMMARY:Good Friday | "
	for name, c := range map[string]struct{ events, want []string }{
		"the end is exclusive": {[]string{"SUMMARY:元旦假期 | DTSTART;VALUE=DATE:20270101 | DTEND;VALUE=DATE:20270104"}, []string{"01-01 00:00 01-04 00:00 元旦假期"}},
		"an override replaces its occurrence": {
			[]string{
				friday + "RECURRENCE-ID;VALUE=DATE:20270402 | DTSTART;VALUE=DATE:20270326 | DTEND;VALUE=DATE:20270327",
				friday + "RRULE:FREQ=YEARLY;UNTIL=20300430 | DTSTART;VALUE=DATE:20210402 | DTEND;VALUE=DATE:20210403",
			},
			[]string{"03-26 00:00 03-27 00:00 Good Friday"},
		},
		"an override named by its midnight, and cancelled": {
			[]string{friday + "RRULE:FREQ=YEARLY | DTSTART:20210402", friday + "RECURRENCE-ID;TZID=W. Europe Standard Time:20270402T000000 | DTSTART:20270402 | STATUS:CANCELLED"}, nil,
		},
		"a day on which the clocks change": {[]string{"SUMMARY:Long | DTSTART;VALUE=DATE:20271031", "SUMMARY:Short | DTSTART;VALUE=DATE:20270328 | DURATION:P1D"}, []string{"03-28 00:00 03-29 00:00 Short", "10-31 00:00 11-01 00:00 Long"}},
		"dates added and left out": {
			[]string{"SUMMARY:Cleaning, deep | DTSTART:20270322T080000 | DTEND:20270322T100000 | RRULE:FREQ=WEEKLY;COUNT=4 | EXDATE:20270405T080000,20270412T080000 | RDATE:20270501T090000"},
			[]string{"03-22 08:00 03-22 10:00 Cleaning, deep", "03-29 08:00 03-29 10:00 Cleaning, deep", "05-01 09:00 05-01 11:00 Cleaning, deep"},
		},
		"times in other zones":    {[]string{"DTSTART;TZID=Europe/London:20270601T090000 | DTEND:20270601T120000Z"}, []string{"06-01 10:00 06-01 14:00 Holiday"}},
		"the edges of the period": {[]string{"SUMMARY:In | DTSTART:20261224 | DTEND:20270102", "SUMMARY:Before | DTSTART:20261231", "SUMMARY:After | DTSTART:20280101"}, []string{"12-24 00:00 01-02 00:00 In"}},
	} {
		got, err := read(calendarOf(c.events...))
		require.NoError(t, err, name)
		assert.Equal(t, c.want, got, name)
	}
}

func TestOutlooksNameForTheBuildingsZone(t *testing.T) {
	withZone := func(winter, summer string) string {
		return strings.Replace(calendarOf("DTSTART;TZID=Their Standard Time:20270601T090000 | DURATION:PT1H"), "VERSION:2.0\n", "BEGIN:VTIMEZONE\nTZID:Their Standard Time\n"+
			"BEGIN:STANDARD\nTZOFFSETTO:"+winter+"\nEND:STANDARD\nBEGIN:DAYLIGHT\nTZOFFSETTO:"+summer+"\nEND:DAYLIGHT\nEND:VTIMEZONE\n", 1)
	}
	got, err := read(withZone("+0100", "+0200"))
	require.NoError(t, err)
	assert.Equal(t, []string{"06-01 09:00 06-01 10:00 Holiday"}, got)
	_, err = read(withZone("+0000", "+0100"))
	assert.ErrorContains(t, err, "unknown time zone Their Standard Time")
}

var refused = map[string]string{
	"holds no events":                       calendarOf(),
	"unexpected EOF":                        strings.TrimSuffix(calendarOf("DTSTART:20270101"), "END:VCALENDAR"),
	"not a calendar":                        calendarOf(`DTSTART;X="a"b:20270101`),
	`"A" cannot be read: it has no DTSTART`: calendarOf("SUMMARY:A"),
	"ends before it starts":                 calendarOf("DTSTART:20270102 | DTEND:20270101"),
	"more often than daily":                 calendarOf("DTSTART:20270101T000000 | RRULE:FREQ=SECONDLY"),
	"repeats too often":                     calendarOf("DTSTART:16010101 | RRULE:FREQ=DAILY;COUNT=200000;BYHOUR=1,2,3"),
	"more than 2000 events":                 calendarOf(slices.Repeat([]string{"DTSTART:20270101 | RRULE:FREQ=DAILY"}, 10_000)...),
	"unknown time zone Nowhere":             calendarOf("DTSTART;TZID=Nowhere:20270101T080000"),
}

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	for want, text := range refused {
		_, err := read(text)
		assert.Equal(t, fault.InvalidInput, fault.CodeOf(err), want)
		assert.ErrorContains(t, err, want)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range refused {
		f.Add(text)
	}
	f.Add(calendarOf("SUMMARY:A | DTSTART:20270101 | RRULE:FREQ=MONTHLY;BYDAY=-1MO | EXDATE:20270125"))
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := read(text); err != nil {
			require.Equal(t, fault.InvalidInput, fault.CodeOf(err))
		}
	})
}
