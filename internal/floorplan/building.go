package floorplan

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/building"
	"github.com/carrel-app/carrel/ent/closure"
	"github.com/carrel-app/carrel/ent/reservation"
	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
)

// CreateBuilding adds a building for an admin. It fails with InvalidInput or AlreadyExists.
func (s *Service) CreateBuilding(ctx context.Context, actor access.Actor, name, zone string) (*ent.Building, error) {
	if err := actor.Require(access.Admin); err != nil {
		return nil, err
	}
	wanted, err := editBuilding(ent.Building{}, &name, &zone)
	if err != nil {
		return nil, err
	}
	var created *ent.Building
	err = s.db.Write(ctx, func(tx *store.Tx) (err error) {
		if created, err = tx.Building.Create().SetName(wanted.Name).SetTimeZone(wanted.TimeZone).Save(ctx); err != nil {
			return err
		}
		return audit.Record(ctx, tx, actor, &audit.Entry{Action: "building.create", To: describeBuilding(created)})
	})
	if ent.IsConstraintError(err) {
		return nil, nameTaken(fault.Say("building"), wanted.Name)
	}
	if err != nil {
		return nil, err
	}
	return created, nil
}

// UpdateBuilding renames a building or changes its zone, for an admin; nil keeps a value. It fails with NotFound,
// InvalidInput, AlreadyExists, InvalidState for a new zone while the building has live reservations, or Busy if
// it gains a room just then.
func (s *Service) UpdateBuilding(ctx context.Context, actor access.Actor, id int, name, zone *string) (*ent.Building, error) {
	if err := actor.Require(access.Admin); err != nil {
		return nil, err
	}
	locked, err := s.db.Room.Query().Where(room.BuildingID(id)).IDs(ctx)
	if err != nil {
		return nil, err
	}
	var edited *ent.Building
	err = s.booking.Rearrange(ctx, actor, booking.Edit{Rooms: locked, Apply: func(tx *store.Tx) (none booking.Edited, err error) {
		was, err := lockBuilding(ctx, tx, id)
		if err != nil {
			return none, err
		}
		if edited, err = editBuilding(*was, name, zone); err != nil || describeBuilding(edited) == describeBuilding(was) {
			return none, err
		}
		rooms, err := stillLocked(ctx, tx, room.BuildingID(id), locked)
		if err != nil {
			return none, err
		}
		if edited.TimeZone.String() != was.TimeZone.String() {
			if err := checkUnreserved(ctx, tx, rooms); err != nil {
				return none, err
			}
		}
		if err := tx.Building.UpdateOneID(id).SetName(edited.Name).SetTimeZone(edited.TimeZone).Exec(ctx); err != nil {
			return none, err
		}
		return booking.Edited{Revised: rooms},
			audit.Record(ctx, tx, actor, &audit.Entry{Action: "building.update", From: describeBuilding(was), To: describeBuilding(edited)})
	}})
	if ent.IsConstraintError(err) {
		return nil, nameTaken(fault.Say("building"), edited.Name)
	}
	if err != nil {
		return nil, err
	}
	return edited, nil
}

func editBuilding(b ent.Building, name, zone *string) (_ *ent.Building, err error) {
	if name != nil {
		b.Name = sheet.Tidy(*name)
		if err := checkName("name", b.Name); err != nil {
			return nil, err
		}
	}
	if zone != nil {
		if b.TimeZone, err = calendar.LoadZone(*zone); err != nil {
			return nil, err
		}
	}
	return &b, nil
}

func checkUnreserved(ctx context.Context, tx *store.Tx, rooms []int) error {
	live, err := tx.Reservation.Query().Where(reservation.EndedAtIsNil(), reservation.HasSeatWith(seat.RoomIDIn(rooms...))).Count(ctx)
	if live > 0 {
		return fault.New(fault.InvalidState, "Another time zone would shift the times of this building's live reservations (%d). "+
			"Wait until they have ended, or end them with a closure.", live).On("timeZone")
	}
	return err
}

// DeleteBuilding deletes a building and its closures, for an admin. It fails with NotFound, or with InvalidState
// if the building has rooms.
func (s *Service) DeleteBuilding(ctx context.Context, actor access.Actor, id int) error {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	err := s.db.Write(ctx, func(tx *store.Tx) error {
		was, err := lockBuilding(ctx, tx, id)
		if err != nil {
			return err
		}
		if err := tx.Building.DeleteOneID(id).Exec(ctx); err != nil {
			return err
		}
		if _, err := tx.Closure.Delete().Where(closure.BuildingID(id)).Exec(ctx); err != nil {
			return err
		}
		return audit.Record(ctx, tx, actor, &audit.Entry{Action: "building.delete", From: describeBuilding(was)})
	})
	if ent.IsConstraintError(err) {
		return fault.New(fault.InvalidState, "This building still has rooms. Delete them first.").On("id")
	}
	return err
}

// lockBuilding also keeps the building from gaining a room, since the foreign key's check waits for the lock.
func lockBuilding(ctx context.Context, tx *store.Tx, id int) (*ent.Building, error) {
	found, err := tx.Building.Query().Where(building.ID(id)).ForUpdate().Only(ctx)
	return found, missing(err, fault.Say("building"), "id")
}

func describeBuilding(b *ent.Building) string { return b.Name + " " + b.TimeZone.String() }
