package calendar

import (
	"fmt"
	"time"
)

// Date is a day on the wall calendar, in no zone: the number of days since 1970-01-01.
type Date int

const secondsPerDay = 24 * 60 * 60

// ParseDate reads YYYY-MM-DD.
func ParseDate(text string) (Date, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, fmt.Errorf("%.60q is not a date like 2027-03-01", text)
	}
	return DateOf(t), nil
}

// DateOf returns the day that an instant's own clock shows.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

func (d Date) utc() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// Weekday returns the day of the week.
func (d Date) Weekday() time.Weekday { return d.utc().Weekday() }

func (d Date) String() string { return d.utc().Format(time.DateOnly) }

// LocalTime is a time on the wall clock: the number of minutes since midnight.
type LocalTime int

const localTimeLayout = "15:04"

// At returns hour:minute.
func At(hour, minute int) LocalTime { return LocalTime(hour*60 + minute) }

// ParseLocalTime reads HH:MM, from 00:00 to 23:59.
func ParseLocalTime(text string) (LocalTime, error) {
	t, err := time.Parse(localTimeLayout, text)
	if err != nil {
		return 0, fmt.Errorf("%.60q is not a time of day from 00:00 to 23:59", text)
	}
	return At(t.Hour(), t.Minute()), nil
}

func (t LocalTime) String() string { return fmt.Sprintf("%02d:%02d", t/60, t%60) }
