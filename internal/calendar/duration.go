package calendar

import (
	"fmt"
	"regexp"
	"time"

	"github.com/sosodev/duration"
)

// fixedDuration leaves out months and years, which have no fixed length, and numbers that could overflow.
// The parser alone would also take "P" and "PT1M1H".
var fixedDuration = regexp.MustCompile(`^P(\d{1,3}W)?(\d{1,4}D)?(T(\d{1,6}(\.\d+)?H)?(\d{1,7}(\.\d+)?M)?(\d{1,9}(\.\d+)?S)?)?$`)

// endless is the first duration that FormatDuration would write with too many digits to be read again.
const endless = 1_000_000 * time.Hour

// ParseDuration reads ISO 8601, in weeks and smaller units. A day is 24 hours.
func ParseDuration(text string) (time.Duration, error) {
	parsed, err := duration.Parse(text)
	if err != nil || !fixedDuration.MatchString(text) || text == "P" || text[len(text)-1] == 'T' || parsed.ToTimeDuration() >= endless {
		return 0, fmt.Errorf("%.60q is not a duration like PT15M, PT4H or P7D", text)
	}
	return parsed.ToTimeDuration(), nil
}

// FormatDuration writes ISO 8601, in hours and smaller units.
func FormatDuration(d time.Duration) string {
	return (&duration.Duration{
		Hours:   float64(d / time.Hour),
		Minutes: float64(d % time.Hour / time.Minute),
		Seconds: (d % time.Minute).Seconds(),
	}).String()
}
