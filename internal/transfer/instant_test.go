package transfer

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/calendar"
)

func TestInstantsAsPeopleWriteThem(t *testing.T) {
	berlin, err := calendar.LoadZone("Europe/Berlin")
	require.NoError(t, err)
	for want, texts := range map[string][]string{
		"2027-03-01T07:00:00Z": {
			"2027-03-01 08:00", "2027/3/1 8:00", "2027.03.01 08:00:00", "2027年3月1日 8:00", "2027年3月1日上午8:00", "2027/3/1 上午 8:00",
			"２０２７－０３－０１　０８：００", "01.03.2027 08:00", "1.3.2027, 8:00", "2027-03-01 8:00 am", "2027-03-01  08:00",
			"1 Mar 2027 08:00", "01-Mar-2027 8:00", "March 1, 2027, 8:00 AM",
			"2027-03-01T08:00:00+01:00", "2027-03-01 07:00:00.123456+00", "2027-03-01t07:00z", "2027-03-01 07:00 UTC", "2027-03-01 01:30 -0530",
		},
		"2027-03-25T19:05:09Z": {"25/03/2027 20:05:09", "3/25/2027 8:05:09 PM", "2027/3/25 下午8:05:09"},
		"2027-03-03T11:00:00Z": {"03/03/2027 12:00 PM"},
		"2027-03-01T23:00:00Z": {"2027-03-01 24:00", "2027-03-02 12:00 AM"},
		"2027-10-31T00:30:00Z": {"2027-10-31 02:30+02:00"},
		"2027-10-31T02:00:00Z": {"2027-10-31 03:00"},
		"2027-03-28T01:00:00Z": {"2027-03-28 03:00"},
	} {
		for _, text := range texts {
			at, err := parseInstant(text, berlin)
			assert.NoError(t, err, text)
			assert.Equal(t, want, at.Format(time.RFC3339), text)
		}
	}
	for want, texts := range map[error][]string{
		errAmbiguousDate: {"03/04/2027 08:00", "3-4-2027 08:00", "27/3/1 8:00", "25/03/27 08:00"},
		errSkippedTime:   {"2027-03-28 02:30"},
		errRepeatedTime:  {"2027-10-31 02:00", "2027-10-31 02:59"},
		errNoInstant: {
			"", "08:00", "2027-03-01", "46447.33", "2027-02-30 08:00", "2027-13-01 08:00", "2027-03-01 24:01", "2027-03-01 08:60",
			"2027-03-01 13:00 AM", "2027-03-01 08:00+25:00", "2027-03-01 08:00 CET", "2027-03-0108:00", "0001-01-01 00:00", "3.25.2027 8:00",
		},
	} {
		for _, text := range texts {
			_, err := parseInstant(text, berlin)
			assert.Equal(t, want, err, text)
		}
	}
}
