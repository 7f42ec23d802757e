// Package desk answers what staff ask across everyone's records: which reservations match, and which seats
// call for a look. It only reads.
package desk

import (
	"github.com/carrel-app/carrel/internal/store"
)

// Service is for staff only.
type Service struct {
	db     *store.DB
	alerts *store.Lookup[int, []*Alert]
}

// New returns a service.
func New(db *store.DB) *Service {
	s := &Service{db: db}
	s.alerts = store.NewLookup(s.fetchAlerts)
	return s
}
