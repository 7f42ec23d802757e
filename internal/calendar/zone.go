package calendar

import (
	"database/sql/driver"
	"fmt"
	"sync"
	"time"
	_ "time/tzdata" // Zones must work on a machine that has none installed.

	"github.com/carrel-app/carrel/internal/fault"
)

// Zone is a building's time zone.
type Zone struct{ location *time.Location }

// locations spares each write a parse of the zone's file.
var locations sync.Map

// LoadZone finds an IANA zone by name.
func LoadZone(name string) (Zone, error) {
	if known, ok := locations.Load(name); ok {
		return known.(Zone), nil
	}
	location, err := time.LoadLocation(name)
	// Both of these names load, and would mean whatever the server's own zone is, or UTC by accident.
	if err != nil || name == "Local" || name == "" {
		return Zone{}, fault.New(fault.InvalidInput, "%.60q is not a time zone like Europe/Berlin or Asia/Shanghai.", name).On("timeZone")
	}
	locations.Store(name, Zone{location})
	return Zone{location}, nil
}

func (z Zone) String() string { return z.location.String() }

// MarshalText writes the zone's name.
func (z Zone) MarshalText() ([]byte, error) { return []byte(z.String()), nil }

// UnmarshalText reads a zone's name.
func (z *Zone) UnmarshalText(name []byte) error { return z.Scan(string(name)) }

// Value stores the zone's name.
func (z Zone) Value() (driver.Value, error) { return z.String(), nil }

// Scan reads a stored name.
func (z *Zone) Scan(stored any) (err error) {
	*z, err = LoadZone(fmt.Sprint(stored))
	return err
}

// Date returns the day on which t falls.
func (z Zone) Date(t time.Time) Date { return DateOf(t.In(z.location)) }

// Instant returns when the wall clock shows that time on that day. A time that a clock change skips
// means the moment of the change.
func (z Zone) Instant(day Date, at LocalTime) time.Time {
	wanted := day.utc().Add(time.Duration(at) * time.Minute)
	t := time.Date(wanted.Year(), wanted.Month(), wanted.Day(), wanted.Hour(), wanted.Minute(), 0, 0, z.location)
	_, offset := t.Zone()
	since, until := t.ZoneBounds()
	switch shown := t.Unix() + int64(offset); {
	case shown > wanted.Unix():
		return since.UTC()
	case shown < wanted.Unix():
		return until.UTC()
	default:
		return t.UTC()
	}
}

// Day returns the whole of a day: 23 or 25 hours when the clocks change.
func (z Zone) Day(day Date) Span { return Span{z.Instant(day, 0), z.Instant(day+1, 0)} }

// Week returns the whole of the week, from Monday, in which a day lies.
func (z Zone) Week(day Date) Span {
	monday := day - Date(day.Weekday()+6)%7
	return Span{z.Instant(monday, 0), z.Instant(monday+7, 0)}
}

// Days returns the first and the last day that a span touches.
func (z Zone) Days(s Span) (first, last Date) {
	return z.Date(s.Start), z.Date(s.End.Add(-time.Nanosecond))
}

// Clock words an instant as the time on the wall, for messages.
func (z Zone) Clock(t time.Time) string { return t.In(z.location).Format(localTimeLayout) }

// Stamp puts an instant on the zone's clock, for a message to word with its day.
func (z Zone) Stamp(t time.Time) time.Time { return t.In(z.location) }

// Step returns the step of the wall clock's grid, counted from midnight, in which t lies.
func (z Zone) Step(t time.Time, step time.Duration) Span {
	past := z.sinceMidnight(t)
	start := t.Add(-(past % step))
	found := Span{start, start.Add(min(step, 24*time.Hour-(past-past%step)))}

	// A clock change inside the step moves the grid beyond it.
	since, until := t.In(z.location).ZoneBounds()
	if found.Start.Before(since) {
		found.Start = z.Step(since.Add(-time.Nanosecond), step).Start
	}
	if !until.IsZero() && !found.End.Before(until) {
		found.End = until.UTC().Add((step - z.sinceMidnight(until)%step) % step)
	}
	return found
}

// OnGrid reports whether the wall clock at t shows a whole number of steps since midnight.
func (z Zone) OnGrid(t time.Time, step time.Duration) bool { return z.sinceMidnight(t)%step == 0 }

func (z Zone) sinceMidnight(t time.Time) time.Duration {
	hour, minute, second := t.In(z.location).Clock()
	return time.Duration(hour*3600+minute*60+second)*time.Second + time.Duration(t.Nanosecond())
}
