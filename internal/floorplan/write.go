package floorplan

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/datedpolicy"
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
		log = append(log, &audit.Entry{Action: "building.create", To: describeBuilding(building)})
	}

	var seats []seatDraft
	for _, r := range d.rooms {
		if err := d.writeRoom(ctx, tx, r); err != nil {
			return edited, err
		}
		if r.log != nil || r.seats != nil {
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
		edited.Seats, log = append(edited.Seats, seat.id), append(log, seat.entry())
	}
	return edited, audit.Record(ctx, tx, actor, log...)
}

func (d *draft) writeRoom(ctx context.Context, tx *store.Tx, r *roomDraft) (err error) {
	switch {
	case r.ID == 0:
		err = d.createRoom(ctx, tx, r)
	case r.log != nil:
		err = updateRoom(ctx, tx, r.Room)
	}
	if err == nil && (r.logs(setHours) || r.logs(setExceptions)) {
		err = addSchedule(ctx, tx, r.Room)
	}
	if err == nil && r.logs(setDated) {
		err = replaceDated(ctx, tx, r.Room)
	}
	return err
}

func (r *roomDraft) logs(action string) bool {
	return slices.ContainsFunc(r.log, func(entry *audit.Entry) bool { return entry.Action == action })
}

func (d *draft) createRoom(ctx context.Context, tx *store.Tx, r *roomDraft) error {
	created, err := tx.Room.Create().SetBuildingID(r.building.ID).SetName(r.Name).SetNillableFloor(r.Floor).SetHidden(r.Hidden).
		SetPolicyID(r.PolicyID).SetHours(r.Hours).SetExceptions(r.Exceptions).SetFixtures(r.Fixtures).Save(ctx)
	if err != nil {
		return err
	}
	r.ID = created.ID
	// A new room's policy and hours go on record even if they are the usual ones.
	given := slices.DeleteFunc(r.log, func(entry *audit.Entry) bool { return entry.Action == setPolicy || entry.Action == setHours })
	r.log = append([]*audit.Entry{
		{Action: "room.create", To: r.Name},
		{Action: setPolicy, To: d.policies[r.PolicyID].Name},
		{Action: setHours, To: describeWeek(r.Hours)},
	}, given...)
	for _, entry := range r.log {
		entry.RoomID, entry.From = r.ID, ""
	}
	return nil
}

func updateRoom(ctx context.Context, tx *store.Tx, r *ent.Room) error {
	update := tx.Room.UpdateOneID(r.ID).SetName(r.Name).SetNillableFloor(r.Floor).SetHidden(r.Hidden).
		SetPolicyID(r.PolicyID).SetHours(r.Hours).SetExceptions(r.Exceptions).SetFixtures(r.Fixtures)
	if r.Floor == nil {
		update.ClearFloor()
	}
	return update.Exec(ctx)
}

func addSchedule(ctx context.Context, tx *store.Tx, r *ent.Room) error {
	now, err := tx.Now(ctx)
	if err != nil {
		return err
	}
	return tx.Schedule.Create().SetRoomID(r.ID).SetSince(now).SetHours(r.Hours).SetExceptions(r.Exceptions).Exec(ctx)
}

func replaceDated(ctx context.Context, tx *store.Tx, r *ent.Room) error {
	if _, err := tx.DatedPolicy.Delete().Where(datedpolicy.RoomID(r.ID)).Exec(ctx); err != nil {
		return err
	}
	return tx.DatedPolicy.CreateBulk(store.Column(r.Edges.DatedPolicies, func(dated *ent.DatedPolicy) *ent.DatedPolicyCreate {
		return tx.DatedPolicy.Create().SetRoomID(r.ID).SetPolicyID(dated.PolicyID).SetFirstDay(dated.FirstDay).SetLastDay(dated.LastDay)
	})...).Exec(ctx)
}

const placeRows = `unnest($1::bigint[], $2::bigint[], $3::text[], $4::text[], $5::float8[], $6::float8[], $7::text[], $8::text[],
	$9::text[], $10::boolean[]) AS new (id, room_id, label, kind, x, y, area, features, eligibility, retired)`

// writeSeats takes one round trip, and gives the new seats their ids. The booking writer stamps them afterwards.
func writeSeats(ctx context.Context, tx *store.Tx, seats []seatDraft) error {
	var created, updated []*place
	var relabelled []int
	for _, seat := range seats {
		if seat.was == nil {
			created = append(created, seat.place)
			continue
		}
		updated = append(updated, seat.place)
		if seat.label != seat.was.label {
			relabelled = append(relabelled, seat.id)
		}
	}
	var statements pgx.Batch
	// The index on labels is checked row by row, so seats that swap theirs first take ones that no plan can give.
	statements.Queue(`UPDATE seats SET label = chr(1) || id WHERE id = ANY($1)`, relabelled)
	statements.Queue(`
		UPDATE seats SET (label, kind, x, y, area, features, eligibility, retired) =
			(new.label, new.kind, new.x, new.y, nullif(new.area, ''), nullif(new.features, '')::jsonb, new.eligibility, new.retired)
		FROM `+placeRows+` WHERE seats.id = new.id`, placeColumns(updated)...)
	statements.Queue(`
		INSERT INTO seats (room_id, label, kind, x, y, area, features, eligibility, holds, closed, changed_at)
		SELECT room_id, label, kind, x, y, nullif(area, ''), nullif(features, '')::jsonb, eligibility, '', '', now()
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
			return store.JSON(p.features)
		}),
		store.Column(places, func(p *place) string { return string(p.eligibility) }),
		store.Column(places, func(p *place) bool { return p.retired }),
	}
}
