package simulation

import (
	"time"

	"github.com/carrel-app/carrel/internal/apptest"
)

const (
	minute = time.Minute
	hour   = time.Hour
	day    = 24 * hour
)

var (
	zone, _ = time.LoadLocation(apptest.Zone)
	never   time.Time
)

// period is half-open.
type period struct{ start, end time.Time }

func (p period) length() time.Duration     { return max(0, p.end.Sub(p.start)) }
func (p period) contains(t time.Time) bool { return !t.Before(p.start) && t.Before(p.end) }
func (p period) overlaps(q period) bool    { return p.within(q).length() > 0 }
func (p period) within(q period) period {
	return period{later(p.start, q.start), earlier(p.end, q.end)}
}
func (p period) String() string { return stamp(p.start) + " to " + stamp(p.end) }

func instant(t time.Time) period { return period{t, t.Add(1)} }

func earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// wall returns when the clock on the wall shows a time, some days after the day of t.
func wall(t time.Time, days int, shows time.Duration) time.Time {
	year, month, date := t.In(zone).Date()
	return time.Date(year, month, date+days, 0, int(shows/minute), 0, 0, zone)
}

func dayOf(t time.Time) period { return period{wall(t, 0, 0), wall(t, 1, 0)} }

func weekOf(t time.Time) period {
	sinceMonday := (int(t.In(zone).Weekday()) + 6) % 7
	return period{wall(t, -sinceMonday, 0), wall(t, 7-sinceMonday, 0)}
}

func stamp(t time.Time) string {
	if t.IsZero() {
		return "-"
	}
	return t.In(zone).Format("Jan 2 15:04:05")
}
