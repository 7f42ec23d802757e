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

// Another fails with QuotaReached if the person may not have one more reservation.
func (r Room) Another(usage Usage) error {
	if usage.Live >= r.MaxUpcoming {
		return fault.New(fault.QuotaReached, "You may have %d reservations at a time. Use or cancel one first.", r.MaxUpcoming)
	}
	return nil
}

// Afford fails with QuotaReached if that much more time would pass the quota of a day or a week.
func (r Room) Afford(span calendar.Span, usage Usage) error {
	first, last := r.Zone.Days(span)
	for date := first; date <= last; date++ {
		for _, q := range r.quotas(date) {
			if left, over := usage.exceeds(q, span); over {
				return fault.New(fault.QuotaReached, "You may reserve %s a %s, and have %s left for %s.", q.limit, q.unit, left, date)
			}
		}
	}
	return nil
}

type quota struct {
	unit   fault.Phrase
	limit  time.Duration
	window calendar.Span
}

func (r Room) quotas(date calendar.Date) (quotas []quota) {
	policy := r.place.On(date)
	if policy.MaxPerDay > 0 {
		quotas = append(quotas, quota{fault.Say("day"), policy.MaxPerDay, r.Zone.Day(date)})
	}
	if policy.MaxPerWeek > 0 {
		quotas = append(quotas, quota{fault.Say("week"), policy.MaxPerWeek, r.Zone.Week(date)})
	}
	return quotas
}

// exceeds reports whether adding a span would pass a quota, and what is left without it.
func (u Usage) exceeds(q quota, added calendar.Span) (left time.Duration, over bool) {
	left = q.limit
	for _, spent := range u.Spent {
		left -= spent.Clip(q.window).Length()
	}
	left = max(left, 0)
	return left, added.Clip(q.window).Length() > left
}
