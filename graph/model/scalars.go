package model

import (
	"fmt"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
)

// MarshalDateTime writes an instant in UTC.
func MarshalDateTime(t time.Time) graphql.Marshaler { return graphql.MarshalTime(t.UTC()) }

// UnmarshalDateTime reads an instant to the millisecond. It refuses one without an offset, rather than guess a zone.
func UnmarshalDateTime(value any) (time.Time, error) {
	t, err := time.Parse(time.RFC3339, fmt.Sprint(value))
	if err != nil || t.UTC().Year() < 1970 || t.UTC().Year() > 9999 {
		return t, fault.New(fault.BadInput, "%.60q is not a time with an offset, like 2027-03-01T09:00:00+01:00.", fmt.Sprint(value))
	}
	return t.UTC().Truncate(time.Millisecond), nil
}

// MarshalDate writes YYYY-MM-DD.
func MarshalDate(d calendar.Date) graphql.Marshaler { return graphql.MarshalString(d.String()) }

// UnmarshalDate reads YYYY-MM-DD.
func UnmarshalDate(value any) (calendar.Date, error) { return calendar.ParseDate(fmt.Sprint(value)) }

// MarshalLocalTime writes HH:MM.
func MarshalLocalTime(t calendar.LocalTime) graphql.Marshaler {
	return graphql.MarshalString(t.String())
}

// UnmarshalLocalTime reads HH:MM.
func UnmarshalLocalTime(value any) (calendar.LocalTime, error) {
	return calendar.ParseLocalTime(fmt.Sprint(value))
}

// MarshalDuration writes ISO 8601.
func MarshalDuration(d time.Duration) graphql.Marshaler {
	return graphql.MarshalString(calendar.FormatDuration(d))
}

// UnmarshalDuration reads ISO 8601.
func UnmarshalDuration(value any) (time.Duration, error) {
	return calendar.ParseDuration(fmt.Sprint(value))
}

// MarshalWeekday writes MONDAY and so on.
func MarshalWeekday(day time.Weekday) graphql.Marshaler {
	return graphql.MarshalString(strings.ToUpper(day.String()))
}

// UnmarshalWeekday reads MONDAY and so on.
func UnmarshalWeekday(value any) (time.Weekday, error) {
	for day := range time.Weekday(7) {
		if strings.EqualFold(day.String(), fmt.Sprint(value)) {
			return day, nil
		}
	}
	return 0, fault.New(fault.BadInput, "%.60q is not a weekday.", fmt.Sprint(value))
}
