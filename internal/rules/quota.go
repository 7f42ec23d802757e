package rules

import (
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
)

// QuotaMemory is how long after its end a reservation can still count against a quota.
const QuotaMemory = 8 * day

// Usage is what a person has reserved, in all rooms.
type Usage struct {
	// Live counts the reservations that still hold a seat.
	Live int
	// Spent is their reserved time, without what was cancelled or given back.
	Spent []calendar.Span
}

// Afford fails with QuotaReached if one more reservation, of that span, would pass a quota.
func (r Room) Afford(span calendar.Span, usage Usage) error {
	if usage.Live >= r.MaxUpcoming {
		return fault.New(fault.QuotaReached, "You may have %d reservations at a time. Use or cancel one first.", r.MaxUpcoming)
	}
	first, last := r.Zone.Days(span)
	for date := first; date <= last; date++ {
		if left, over := usage.exceeds(r.MaxPerDay, r.Zone.Day(date), span); over {
			return fault.New(fault.QuotaReached, "You may reserve %s a day, and have %s left on %s.", words(r.MaxPerDay), words(left), date)
		}
	}
	return nil
}

// exceeds reports whether adding a span would pass the quota of a window, and what is left without it.
func (u Usage) exceeds(quota time.Duration, window, added calendar.Span) (left time.Duration, over bool) {
	left = quota
	for _, spent := range u.Spent {
		left -= spent.Clip(window).Length()
	}
	return left, quota > 0 && added.Clip(window).Length() > left
}
