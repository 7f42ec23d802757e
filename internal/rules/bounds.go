package rules

import (
	"slices"
	"strings"
	"time"

	"github.com/carrel-app/carrel/internal/fault"
)

func durationWithin(setting string, value, least, most time.Duration) error {
	if value < least || value > most || value%time.Second != 0 {
		return fault.New(fault.InvalidInput, "%s must be a whole number of seconds from %s to %s.",
			setting, least, most).On(setting)
	}
	return nil
}

func countWithin[N int | float64](setting string, value, least, most N) error {
	if value >= least && value <= most {
		return nil
	}
	return fault.New(fault.InvalidInput, "%s must be from %v to %v.", setting, least, most).On(setting)
}

func oneOf[T ~string](setting string, value T, allowed []string) error {
	if !slices.Contains(allowed, string(value)) {
		return fault.New(fault.InvalidInput, "%s must be one of %s.", setting, strings.Join(allowed, ", ")).On(setting)
	}
	return nil
}
