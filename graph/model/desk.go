package model

import "github.com/carrel-app/carrel/internal/desk"

// SeatAlert is a reason for staff to look at a seat.
type SeatAlert struct{ *desk.Alert }

// NewSeatAlert wraps an alert.
func NewSeatAlert(alert *desk.Alert) *SeatAlert { return &SeatAlert{alert} }

func (a *SeatAlert) Violation() *Violation {
	if a.Alert.Violation == nil {
		return nil
	}
	return NewViolation(a.Alert.Violation)
}

func (a *SeatAlert) Complaint() *Complaint {
	if a.Alert.Complaint == nil {
		return nil
	}
	return NewComplaint(a.Alert.Complaint)
}
