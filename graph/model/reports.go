package model

import (
	"time"

	"github.com/carrel-app/carrel/internal/analytics"
)

// Heat is figures as a heatmap shows them.
type Heat struct{ OpenMinutes, OccupiedMinutes, Utilisation float64 }

// NewHeat takes time that was never open for unused.
func NewHeat(f *analytics.Figures) Heat {
	return Heat{f.OpenMinutes(), f.OccupiedMinutes(), OrZero(f.Utilisation())}
}

// SeatHeat is the use of one seat.
type SeatHeat struct {
	Heat
	Seat *Seat
}

// HourHeat is the use of one hour of the week.
type HourHeat struct {
	Heat
	Weekday time.Weekday
	Hour    int
}

// PersonFigures is one person's reservations in a report.
type PersonFigures struct {
	*analytics.Figures
	User *User
}
