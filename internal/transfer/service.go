// Package transfer brings files in: seats, the roster and past reservations. An import is all or nothing, can
// be repeated, and names each bad row and column.
package transfer

import (
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/store"
)

// Service imports files for admins.
type Service struct {
	db        *store.DB
	floorplan *floorplan.Service
	booking   *booking.Service
}

// New returns a service.
func New(db *store.DB, places *floorplan.Service, bookings *booking.Service) *Service {
	return &Service{db: db, floorplan: places, booking: bookings}
}
