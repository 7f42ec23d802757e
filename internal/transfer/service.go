// Package transfer moves seats, the roster, past reservations and closures in and out as files. An import is all or
// nothing, can be repeated, and names each bad row and column.
package transfer

import (
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/closure"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/store"
)

// Service imports and exports for admins.
type Service struct {
	db        *store.DB
	floorplan *floorplan.Service
	booking   *booking.Service
	closures  *closure.Service
}

// New returns a service.
func New(db *store.DB, plans *floorplan.Service, bookings *booking.Service, closures *closure.Service) *Service {
	return &Service{db: db, floorplan: plans, booking: bookings, closures: closures}
}
