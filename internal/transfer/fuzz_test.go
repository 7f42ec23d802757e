package transfer

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
)

// A time that is read can be written and read again.
func FuzzParseInstant(f *testing.F) {
	for _, seed := range []string{
		"2027-03-01 08:00", "2027-03-01T08:00:59.5+05:30", "1.3.2027 24:00", "3/13/2027 12:05 pm", "2027年3月1日 下午3:00",
		"1 Mar 2027, 8:00 UTC", "March 1, 2027 08:00Z", "2027-03-28 02:30", "2027-10-31 02:30", "２０２７/３/１ ８:００",
		"1970-01-01 00:00+14", "9999-12-31 24:00-14",
	} {
		f.Add(seed)
	}
	zone, err := calendar.LoadZone("Europe/Berlin")
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, text string) {
		read, err := parseInstant(text, zone)
		if err != nil {
			require.Equal(t, fault.InvalidInput, fault.CodeOf(err))
			return
		}
		for _, shown := range []time.Time{read.UTC(), zone.Stamp(read)} {
			again, err := parseInstant(shown.Format(time.RFC3339), zone)
			require.NoError(t, err, shown)
			require.True(t, again.Equal(read), "%v became %v", read, again)
		}
	})
}
