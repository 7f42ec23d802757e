package model

import (
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/calendar"
)

// User is a stored account.
type User struct{ *ent.User }

// NewUser wraps a row.
func NewUser(stored *ent.User) *User { return &User{stored} }

func (u *User) ID() ID { return ID{UserKind, u.User.ID} }

// Reservation is a stored reservation.
type Reservation struct{ *ent.Reservation }

// NewReservation wraps a row.
func NewReservation(stored *ent.Reservation) *Reservation { return &Reservation{stored} }

func (r *Reservation) ID() ID { return ID{ReservationKind, r.Reservation.ID} }

// Deadline is never after the end, though a break's stored one may be.
func (r *Reservation) Deadline() *time.Time {
	if r.Reservation.Deadline == nil {
		return nil
	}
	return new(calendar.Earlier(*r.Reservation.Deadline, r.EndsAt))
}

// Violation is a stored violation.
type Violation struct{ *ent.Violation }

// NewViolation wraps a row.
func NewViolation(stored *ent.Violation) *Violation { return &Violation{stored} }

func (v *Violation) ID() ID { return ID{ViolationKind, v.Violation.ID} }
