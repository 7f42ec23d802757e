// Package floorplan owns the places: buildings, their rooms, the rooms' hours and policies, and where each
// seat stands. Its changes go through the booking writer, which makes reservations and maps agree with them.
package floorplan

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/building"
	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Service reads places for anyone, and changes them for admins.
type Service struct {
	db        *store.DB
	booking   *booking.Service
	buildings *store.Lookup[int, *ent.Building]
	roomIDs   *store.Lookup[int, []int]
	secret    atomic.Pointer[rules.Signer]
}

// New returns a service.
func New(db *store.DB, bookings *booking.Service) *Service {
	s := &Service{db: db, booking: bookings}
	s.buildings = store.NewLookup(func(ctx context.Context, ids []int) (map[int]*ent.Building, error) {
		found, err := db.Building.Query().Where(building.IDIn(ids...)).All(ctx)
		return store.ByKey(found, func(b *ent.Building) int { return b.ID }), err
	})
	s.roomIDs = store.NewLookup(s.fetchRoomIDs)
	return s
}

// Buildings returns every building, by name.
func (s *Service) Buildings(ctx context.Context) ([]*ent.Building, error) {
	buildings, err := s.db.Building.Query().Order(building.ByID()).All(ctx)
	order := naturalOrder()
	slices.SortStableFunc(buildings, func(a, b *ent.Building) int { return order(a.Name, b.Name) })
	return buildings, err
}

// Building returns one building, or nil.
func (s *Service) Building(ctx context.Context, id int) (*ent.Building, error) {
	return s.buildings.Get(ctx, id)
}

// RoomIDs returns a building's rooms, by floor and name. Callers share the list, and must not change it.
func (s *Service) RoomIDs(ctx context.Context, buildingID int) ([]int, error) {
	return s.roomIDs.Get(ctx, buildingID)
}

func (s *Service) fetchRoomIDs(ctx context.Context, buildingIDs []int) (map[int][]int, error) {
	rooms, err := s.db.Room.Query().Where(room.BuildingIDIn(buildingIDs...)).Order(room.ByID()).
		Select(room.FieldBuildingID, room.FieldFloor, room.FieldName).All(ctx)
	order := naturalOrder()
	slices.SortStableFunc(rooms, func(a, b *ent.Room) int {
		return cmp.Or(order(orEmpty(a.Floor), orEmpty(b.Floor)), order(a.Name, b.Name))
	})
	ids := map[int][]int{}
	for _, r := range rooms {
		ids[r.BuildingID] = append(ids[r.BuildingID], r.ID)
	}
	return ids, err
}

// naturalOrder puts "Room 9" before "Room 10". The comparison is for one goroutine.
func naturalOrder() func(a, b string) int {
	return collate.New(language.Und, collate.Numeric).CompareString
}
