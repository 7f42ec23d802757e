package calendar_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/calendar"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var berlin = must(calendar.LoadZone("Europe/Berlin"))

func at(text string) time.Time       { return must(time.Parse(time.RFC3339, text)) }
func date(text string) calendar.Date { return must(calendar.ParseDate(text)) }
func span(from, to string) calendar.Span {
	return calendar.Span{Start: at(from), End: at(to)}
}

func TestADayFollowsTheClocks(t *testing.T) {
	for _, c := range []struct {
		zone, day string
		hours     float64
	}{
		{"Europe/Berlin", "2027-03-28", 23},
		{"Europe/Berlin", "2027-10-31", 25},
		{"Europe/Berlin", "2027-06-01", 24},
		// Santiago skips midnight itself.
		{"America/Santiago", "2027-09-04", 24},
		{"America/Santiago", "2027-09-05", 23},
	} {
		zone := must(calendar.LoadZone(c.zone))
		day := zone.Day(date(c.day))
		assert.Equal(t, c.hours, day.Length().Hours(), c)
		assert.Equal(t, c.day, zone.Date(day.Start).String(), c)
	}
}

func TestSlotsOfferNoSkippedTimeAndEachRepeatedOne(t *testing.T) {
	always := calendar.Schedule{Zone: berlin, Week: calendar.Daily(0, 0)}
	starts := func(day string, step time.Duration) (clocks []string) {
		for _, slot := range always.Slots(date(day), step) {
			clocks = append(clocks, berlin.Clock(slot.Start))
		}
		return clocks
	}
	assert.Equal(t, []string{"01:00", "01:30", "03:00"}, starts("2027-03-28", 30*time.Minute)[2:5])
	assert.Equal(t, []string{"02:00", "02:30", "02:00", "02:30", "03:00"}, starts("2027-10-31", 30*time.Minute)[4:9])
	assert.Equal(t, []string{"00:00", "04:00", "06:00"}, starts("2027-03-28", 2*time.Hour)[:3])
	assert.Equal(t, []string{"00:00", "07:00", "14:00", "21:00"}, starts("2027-06-01", 7*time.Hour))
}

func TestAStepHoldsItsInstantAndEndsOnTheGrid(t *testing.T) {
	for name, beforeChange := range map[string]string{
		"Europe/Berlin":       "2027-03-27T12:00:00Z",
		"Europe/Paris":        "2027-10-30T12:00:00Z",
		"America/Santiago":    "2027-09-04T12:00:00Z",
		"Australia/Lord_Howe": "2027-04-03T06:00:00Z",
		"Asia/Kathmandu":      "2027-06-01T00:00:00Z",
	} {
		zone := must(calendar.LoadZone(name))
		for _, step := range []time.Duration{time.Second, 15 * time.Minute, 45 * time.Minute, time.Hour, 2 * time.Hour} {
			for past := time.Duration(0); past < 24*time.Hour; past += 150 * time.Second {
				instant := at(beforeChange).Add(past)
				found := zone.Step(instant, step)
				require.True(t, found.Contains(instant) && zone.OnGrid(found.Start, step) && zone.OnGrid(found.End, step),
					"%s, step %s, at %s: %v", name, step, instant, found)
			}
		}
	}
}

func TestHoursRunPastMidnightAndAroundABreak(t *testing.T) {
	schedule := calendar.Schedule{Zone: berlin, Week: calendar.Week{
		{Weekday: time.Friday, Opens: calendar.At(13, 0), Closes: calendar.At(1, 30)},
		{Weekday: time.Friday, Opens: calendar.At(8, 0), Closes: calendar.At(12, 0)},
	}}
	assert.True(t, schedule.OpenThroughout(span("2027-03-06T00:30:00+01:00", "2027-03-06T01:30:00+01:00")))
	assert.True(t, schedule.OpenThroughout(span("2027-03-05T23:00:00+01:00", "2027-03-06T01:00:00+01:00")))
	assert.False(t, schedule.OpenThroughout(span("2027-03-06T01:30:00+01:00", "2027-03-06T02:00:00+01:00")))
	assert.False(t, schedule.OpenThroughout(span("2027-03-05T11:00:00+01:00", "2027-03-05T14:00:00+01:00")))
	assert.True(t, schedule.Boundary(at("2027-03-06T01:30:00+01:00")))
	assert.False(t, schedule.Boundary(at("2027-03-06T00:00:00+01:00")))
}

func TestSpansSurviveStorage(t *testing.T) {
	spans := calendar.Spans{}.
		With(span("2027-03-01T13:00:00Z", "2027-03-01T15:00:00Z")).
		With(span("2027-03-01T09:00:00.123Z", "2027-03-01T13:00:00Z"))
	assert.Equal(t, at("2027-03-01T09:00:00.123Z"), spans[0].Start)
	assert.Equal(t, spans, must(calendar.Unpack(spans.Pack())))
	_, err := calendar.Unpack([]byte{1, 2, 3})
	assert.Error(t, err)
}

func TestDurations(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"PT15M": 15 * time.Minute, "PT1H30M": 90 * time.Minute, "P7D": 168 * time.Hour, "PT0S": 0, "PT1.5H": 90 * time.Minute,
	} {
		assert.Equal(t, want, must(calendar.ParseDuration(text)), text)
		assert.Equal(t, want, must(calendar.ParseDuration(calendar.FormatDuration(want))), text)
	}
	for _, text := range []string{"", "P", "PT", "15m", "P1M", "P1Y", "-PT5M", "PT5", "PT99999999999999H"} {
		_, err := calendar.ParseDuration(text)
		assert.ErrorContains(t, err, "is not a duration", text)
	}
}

func TestOnlyRealZonesLoad(t *testing.T) {
	for _, name := range []string{"", "Local", "Berlin", "+01:00"} {
		_, err := calendar.LoadZone(name)
		assert.ErrorContains(t, err, "is not a time zone", name)
	}
}
