package floorplan

import (
	"context"
	"encoding/json"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/store"
)

// write stores the draft and its audit entries. Its existing rooms must be locked.
func (d *draft) write(ctx context.Context, tx *store.Tx, actor access.Actor) (edited booking.Edited, err error) {
	var log []*audit.Entry
	for _, building := range d.buildings {
		created, err := tx.Building.Create().SetName(building.Name).SetTimeZone(building.TimeZone).Save(ctx)
		if err != nil {
			return edited, err
		}
		building.ID = created.ID
		log = append(log, &audit.Entry{Action: "building.create", To: building.Name + " " + building.TimeZone.String()})
	}

	var seats []seatDraft
	for _, r := range d.rooms {
		if err := d.writeRoom(ctx, tx, r); err != nil {
			return edited, err
		}
		if r.log != nil {
			edited.Rooms, log = append(edited.Rooms, r.ID), append(log, r.log...)
		}
		for _, seat := range r.seats {
			seat.roomID = r.ID
			seats = append(seats, seat)
		}
	}

	if err := writeSeats(ctx, tx, seats); err != nil {
		return edited, err
	}
	for _, seat := range seats {
		entry := &audit.Entry{Action: "seat.create", RoomID: seat.roomID, SeatID: seat.id, To: seat.String()}
		if seat.was != nil {
			entry.Action, entry.From = "seat.update", seat.was.String()
		}
		edited.Seats, log = append(edited.Seats, seat.id), append(log, entry)
	}
	return edited, record(ctx, tx, actor, log...)
}

func (d *draft) writeRoom(ctx context.Context, tx *store.Tx, r *roomDraft) error {
	if r.ID != 0 && r.log == nil {
		return nil
	}
	if r.ID != 0 {
		return updateRoom(ctx, tx, r.Room)
	}
	created, err := tx.Room.Create().SetBuildingID(r.building.ID).SetName(r.Name).SetNillableFloor(r.Floor).
		SetPolicyID(r.PolicyID).SetHours(r.Hours).SetFixtures(r.Fixtures).Save(ctx)
	if err != nil {
		return err
	}
	r.ID = created.ID
	r.log = []*audit.Entry{
		{Action: "room.create", RoomID: r.ID, To: r.Name},
		{Action: "room.set_policy", RoomID: r.ID, To: d.policies[r.PolicyID].Name},
		{Action: "room.set_hours", RoomID: r.ID, To: describeWeek(r.Hours)},
	}
	return nil
}

const placeRows = `unnest($1::bigint[], $2::bigint[], $3::text[], $4::text[], $5::float8[], $6::float8[], $7::text[], $8::text[])
	AS new (id, room_id, label, kind, x, y, area, features)`

// writeSeats takes one round trip, and gives the new seats their ids. The booking writer stamps them afterwards.
func writeSeats(ctx context.Context, tx *store.Tx, seats []seatDraft) error {
	var created, updated []*place
	for _, seat := range seats {
		if seat.was == nil {
			created = append(created, seat.place)
		} else {
			updated = append(updated, seat.place)
		}
	}
	var statements pgx.Batch
	statements.Queue(`
		UPDATE seats SET (kind, x, y, area, features) = (new.kind, new.x, new.y, nullif(new.area, ''), nullif(new.features, '')::jsonb)
		FROM `+placeRows+` WHERE seats.id = new.id`, placeColumns(updated)...)
	statements.Queue(`
		INSERT INTO seats (room_id, label, kind, x, y, area, features, holds, changed_at)
		SELECT room_id, label, kind, x, y, nullif(area, ''), nullif(features, '')::jsonb, '', now()
		FROM `+placeRows+` RETURNING id`, placeColumns(created)...,
	).Query(func(rows pgx.Rows) error {
		ids, err := pgx.CollectRows(rows, pgx.RowTo[int])
		for i, id := range ids {
			created[i].id = id
		}
		return err
	})
	return tx.Send(ctx, &statements)
}

func placeColumns(places []*place) []any {
	return []any{
		store.Column(places, func(p *place) int64 { return int64(p.id) }),
		store.Column(places, func(p *place) int64 { return int64(p.roomID) }),
		store.Column(places, func(p *place) string { return p.label }),
		store.Column(places, func(p *place) string { return string(p.kind) }),
		store.Column(places, func(p *place) float64 { return p.at.X }),
		store.Column(places, func(p *place) float64 { return p.at.Y }),
		store.Column(places, func(p *place) string { return p.area }),
		store.Column(places, func(p *place) string {
			if len(p.features) == 0 {
				return ""
			}
			encoded, _ := json.Marshal(p.features) // Strings always encode.
			return string(encoded)
		}),
	}
}
