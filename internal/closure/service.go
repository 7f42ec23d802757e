// Package closure closes a building, a room or some seats for a period. It stores the closure; the booking writer
// makes reservations and maps agree with it, and reopens the place when it ends.
package closure

import (
	"cmp"
	"context"
	"slices"
	"time"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/carrel-app/carrel/ent"
	entclosure "github.com/carrel-app/carrel/ent/closure"
	"github.com/carrel-app/carrel/ent/predicate"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/place"
	"github.com/carrel-app/carrel/internal/store"
)

// Service shows closures to anyone, and changes them for staff.
type Service struct {
	db        *store.DB
	booking   *booking.Service
	directory *place.Directory
	// coming has every closure that has not ended, under its one key.
	coming *store.Lookup[struct{}, []*ent.Closure]
}

// New returns a service.
func New(db *store.DB, bookings *booking.Service) *Service {
	return &Service{db, bookings, place.NewDirectory(db), store.NewLookup(func(ctx context.Context, _ []struct{}) (map[struct{}][]*ent.Closure, error) {
		now, err := db.Now(ctx)
		if err != nil {
			return nil, err
		}
		all, err := db.Closure.Query().Where(unended(now)).Order(entclosure.ByStartsAt(), entclosure.ByID()).All(ctx)
		return map[struct{}][]*ent.Closure{{}: all}, err
	})}
}

// Get returns one closure, or nil.
func (s *Service) Get(ctx context.Context, id int) (*ent.Closure, error) {
	return store.Absent(s.db.Closure.Get(ctx, id))
}

// InRoom returns the closures that have not ended and close a room or any of its seats, by start.
func (s *Service) InRoom(ctx context.Context, room *place.Room) ([]*ent.Closure, error) {
	all, err := s.coming.Get(ctx, struct{}{})
	inRoom := func(seatID int) bool {
		roomID, failure := s.directory.RoomOf(ctx, seatID)
		err = cmp.Or(err, failure)
		return roomID == room.ID
	}
	all = slices.DeleteFunc(slices.Clone(all), func(c *ent.Closure) bool {
		return c.BuildingID != room.BuildingID && c.RoomID != room.ID && !slices.ContainsFunc(c.SeatIds, inRoom)
	})
	return all, err
}

// List returns a page of closures to staff, newest first.
func (s *Service) List(ctx context.Context, actor access.Actor, includeEnded bool, page store.Page) (none store.Paged[*ent.Closure], err error) {
	if err := actor.Require(access.Staff); err != nil {
		return none, err
	}
	query := s.db.Closure.Query()
	if !includeEnded {
		now, err := s.db.Now(ctx)
		if err != nil {
			return none, err
		}
		query.Where(unended(now))
	}
	rows, err := query.Modify(page.Select).All(ctx)
	return store.Cut(page, rows), err
}

// unended leaves out a closure that was lifted before it began, whose end is its start.
func unended(now time.Time) predicate.Closure {
	return entclosure.And(entclosure.EndsAtGT(now), entsql.FieldsGT(entclosure.FieldEndsAt, entclosure.FieldStartsAt))
}

func ended(c *ent.Closure, now time.Time) bool {
	return !c.EndsAt.After(now) || !c.EndsAt.After(c.StartsAt)
}
