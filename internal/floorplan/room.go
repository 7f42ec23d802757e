package floorplan

import (
	"context"

	"entgo.io/ent/dialect/sql/sqlgraph"
	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// CreateRoom adds a room for an admin. It needs a name, and is open from 08:00 to 22:00 under the standard policy
// unless changed. It fails with NotFound, InvalidInput or AlreadyExists.
func (s *Service) CreateRoom(ctx context.Context, actor access.Actor, buildingID int, change RoomChange) (id int, err error) {
	if err := actor.Require(access.Admin); err != nil {
		return 0, err
	}
	change.Name = new(orEmpty(trimmed(change.Name)))
	var r *roomDraft
	err = s.booking.Rearrange(ctx, actor, booking.Edit{Apply: func(tx *store.Tx) (none booking.Edited, err error) {
		building, err := tx.Building.Get(ctx, buildingID)
		if err != nil {
			return none, missing(err, fault.Say("building"), "buildingId")
		}
		d, err := newDraft(ctx, tx)
		if err != nil {
			return none, err
		}
		r = &roomDraft{Room: d.newRoom(*change.Name), building: building}
		if err := d.changeRoom(r, change); err != nil {
			return none, err
		}
		return d.write(ctx, tx, actor)
	}})
	if err != nil {
		return 0, explainClash(err, change)
	}
	return r.ID, nil
}

// UpdateRoom edits a room for an admin. Reservations outside new hours are cut or ended, without penalty.
// It fails with NotFound, InvalidInput or AlreadyExists.
func (s *Service) UpdateRoom(ctx context.Context, actor access.Actor, id int, change RoomChange) error {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	change.Name = trimmed(change.Name)
	return explainClash(s.editRoom(ctx, actor, id, "id", change, nil), change)
}

// editRoom changes a stored room and then, unless editSeats is nil, its seats. field is the input that names it.
func (s *Service) editRoom(ctx context.Context, actor access.Actor, id int, field string, change RoomChange,
	editSeats func(d *draft, r *roomDraft, old []*place) error,
) error {
	return s.booking.Rearrange(ctx, actor, booking.Edit{Rooms: []int{id}, Apply: func(tx *store.Tx) (none booking.Edited, err error) {
		stored, err := tx.Room.Query().Where(room.ID(id)).WithDatedPolicies(inOrder).Only(ctx)
		if err != nil {
			return none, missing(err, fault.Say("room"), field)
		}
		d, err := newDraft(ctx, tx)
		if err != nil {
			return none, err
		}
		r := &roomDraft{Room: stored, oldFixtures: stored.Fixtures}
		if err := d.changeRoom(r, change); err != nil {
			return none, err
		}
		if editSeats != nil {
			old, err := loadSeats(ctx, tx, id)
			if err != nil {
				return none, err
			}
			if err := editSeats(d, r, old[id]); err != nil {
				return none, err
			}
		}
		return d.write(ctx, tx, actor)
	}})
}

func (d *draft) changeRoom(r *roomDraft, change RoomChange) error {
	if err := change.check(d.policies); err != nil {
		return err
	}
	r.Room, r.log = change.applyTo(*r.Room, d.policies)
	d.rooms = append(d.rooms, r)
	return nil
}

// explainClash words a broken constraint: the name is taken, or the building or a policy has just been deleted.
func explainClash(err error, change RoomChange) error {
	switch {
	case !ent.IsConstraintError(err):
		return err
	case sqlgraph.IsUniqueConstraintError(err):
		return nameTaken(fault.Say("room"), orEmpty(change.Name))
	default:
		return overtaken()
	}
}

// DeleteRoom deletes a room with its seats and closures, for an admin. It fails with NotFound, or with
// InvalidState if any of the seats was ever reserved.
func (s *Service) DeleteRoom(ctx context.Context, actor access.Actor, id int) error {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	return s.booking.Rearrange(ctx, actor, booking.Edit{Rooms: []int{id}, Apply: func(tx *store.Tx) (none booking.Edited, err error) {
		stored, err := tx.Room.Get(ctx, id)
		if err != nil {
			return none, missing(err, fault.Say("room"), "id")
		}
		if err := checkUnused(ctx, tx, id); err != nil {
			return none, err
		}
		if err := deleteRoom(ctx, tx, id); err != nil {
			return none, err
		}
		return none, audit.Record(ctx, tx, actor, &audit.Entry{Action: "room.delete", RoomID: id, From: stored.Name})
	}})
}

const roomSeats = `(SELECT id FROM seats WHERE room_id = $1)`

// checkUnused also finds a reservation that has moved elsewhere, by the stint or the complaint that it left.
func checkUnused(ctx context.Context, tx *store.Tx, roomID int) error {
	var used bool
	var statements pgx.Batch
	statements.Queue(`
		SELECT EXISTS (SELECT FROM reservations WHERE seat_id IN `+roomSeats+`)
		    OR EXISTS (SELECT FROM stints WHERE seat_id IN `+roomSeats+`)
		    OR EXISTS (SELECT FROM complaints WHERE seat_id IN `+roomSeats+`)`, roomID,
	).QueryRow(func(row pgx.Row) error { return row.Scan(&used) })
	err := tx.Send(ctx, &statements)
	if used {
		return fault.New(fault.InvalidState, "Seats of this room have been reserved, and history is kept. Hide the room instead.").On("id")
	}
	return err
}

func deleteRoom(ctx context.Context, tx *store.Tx, id int) error {
	var statements pgx.Batch
	for _, statement := range []string{
		// A closure of seats may reach into other rooms, and goes only when it has no seat left.
		`UPDATE closures
		 SET seat_ids = (SELECT jsonb_agg(seat) FROM jsonb_array_elements(seat_ids) seat WHERE seat::bigint NOT IN ` + roomSeats + `)
		 WHERE EXISTS (SELECT FROM jsonb_array_elements(seat_ids) seat WHERE seat::bigint IN ` + roomSeats + `)`,
		`DELETE FROM closures WHERE room_id = $1 OR num_nonnulls(building_id, room_id, seat_ids) = 0`,
		`DELETE FROM seats WHERE room_id = $1`,
		`DELETE FROM dated_policies WHERE room_id = $1`,
		`DELETE FROM schedules WHERE room_id = $1`,
		`DELETE FROM rooms WHERE id = $1`,
	} {
		statements.Queue(statement, id)
	}
	return tx.Send(ctx, &statements)
}
