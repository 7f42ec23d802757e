package booking

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

const seatColumns = `id, room_id, label, kind, x, y, area, features, status, holds, version, changed_at`

const reservationColumns = `id, seat_id, user_id, status, created_at, starts_at, ends_at, held_from, checked_in_at, ended_at,
	deadline, deadline_restarted, due_at, breaks_taken, idempotency_key, request`

// load locks a scope and reads it, in one round trip unless a room's settings are new to known. The reads are
// statements of their own: one that waits for a lock goes on with the snapshot that it had before.
func load(ctx context.Context, tx *store.Tx, s scope, known *roomCache) (*unit, error) {
	u := &unit{
		rooms:        map[int]*room{},
		seats:        make(map[int]*seat, len(s.seats)),
		people:       make(map[int]*person, len(s.people)),
		reservations: map[int]*reservation{},
	}
	var statements pgx.Batch
	statements.Queue(store.PlanByKey)
	u.queueLocks(&statements, s)
	pinned := tx.Clock().Pinned()
	statements.Queue(store.NowSQL, pinned).QueryRow(func(row pgx.Row) error { return row.Scan(&u.now) })
	statements.Queue(`SELECT array_agg(nextval('reservations_id_seq')) FROM generate_series(1, $1)`, len(s.requests)).
		QueryRow(func(row pgx.Row) error { return row.Scan(&u.spareIDs) })
	u.queueSeats(&statements, s)
	u.queueReservations(&statements, s, pinned)
	if err := tx.Send(ctx, &statements); err != nil {
		return nil, err
	}
	return u, known.describe(ctx, tx, u.rooms)
}

// lock takes a scope's locks, and reads nothing.
func lock(ctx context.Context, tx *store.Tx, s scope) error {
	var statements pgx.Batch
	(&unit{rooms: map[int]*room{}, people: map[int]*person{}}).queueLocks(&statements, s)
	return tx.Send(ctx, &statements)
}

// queueLocks takes rooms before people, each in order of id, so that no two transactions can deadlock.
func (u *unit) queueLocks(statements *pgx.Batch, s scope) {
	statements.Queue(`SELECT id, version, revision FROM rooms WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE`,
		int64s(s.rooms, s.wholeRooms),
	).Query(eachRow(func(row pgx.Rows) error {
		var r room
		err := row.Scan(&r.id, &r.version, &r.revision)
		u.rooms[r.id] = &r
		return err
	}))
	statements.Queue(`SELECT id, active FROM users WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE`,
		int64s(s.people),
	).Query(eachRow(func(row pgx.Rows) error {
		var p person
		err := row.Scan(&p.id, &p.active)
		u.people[p.id] = &p
		return err
	}))
}

func (u *unit) queueSeats(statements *pgx.Batch, s scope) {
	statements.Queue(`SELECT `+seatColumns+` FROM seats WHERE id = ANY($1)`, int64s(s.seats)).Query(eachRow(u.scanSeat))
	if len(s.wholeRooms) > 0 {
		statements.Queue(`SELECT `+seatColumns+` FROM seats WHERE room_id = ANY($1)`, int64s(s.wholeRooms)).Query(eachRow(u.scanSeat))
	}
}

func (u *unit) queueReservations(statements *pgx.Batch, s scope, pinned *time.Time) {
	const from = `SELECT ` + reservationColumns + ` FROM reservations `
	queue := func(wanted bool, where string, args ...any) {
		if wanted {
			statements.Queue(from+where, args...).Query(eachRow(u.scanReservation))
		}
	}
	queue(len(s.seats) > 0, `WHERE seat_id = ANY($2) AND ended_at IS NULL AND held_from <= (`+store.NowSQL+`)`,
		pinned, int64s(s.seats))
	queue(len(s.people) > 0, `WHERE user_id = ANY($2) AND ends_at > (`+store.NowSQL+`) - $3::interval`,
		pinned, int64s(s.people), rules.QuotaMemory)
	queue(len(s.requests) > 0, `JOIN unnest($1::bigint[], $2::text[]) AS asked (person, key) ON user_id = person AND idempotency_key = key`,
		store.Column(s.requests, func(r requestKey) int64 { return int64(r.person) }),
		store.Column(s.requests, func(r requestKey) string { return r.key }))
	queue(len(s.reservations) > 0, `WHERE id = ANY($1)`, int64s(s.reservations))
	queue(len(s.wholeRooms) > 0, `WHERE ended_at IS NULL AND seat_id = ANY(ARRAY(SELECT id FROM seats WHERE room_id = ANY($1)))`,
		int64s(s.wholeRooms))
}

func (u *unit) scanSeat(row pgx.Rows) error {
	s := new(ent.Seat)
	err := row.Scan(&s.ID, &s.RoomID, &s.Label, (*string)(&s.Kind), &s.X, &s.Y, &s.Area, &s.Features,
		(*string)(&s.Status), &s.Holds, &s.Version, &s.ChangedAt)
	// A seat made since the locks were taken may be in a room that is not locked: it does not exist for this unit.
	if locked := u.rooms[s.RoomID]; locked != nil {
		u.seats[s.ID] = &seat{Seat: s, room: locked, storedHolds: s.Holds}
	}
	return err
}

func (u *unit) scanReservation(row pgx.Rows) error {
	r := &reservation{Reservation: new(ent.Reservation)}
	err := row.Scan(&r.ID, &r.SeatID, &r.UserID, (*string)(&r.Status), &r.CreatedAt, &r.StartsAt, &r.EndsAt, &r.HeldFrom,
		&r.CheckedInAt, &r.EndedAt, &r.Deadline, &r.DeadlineRestarted, &r.DueAt, &r.BreaksTaken, &r.IdempotencyKey, &r.Request)
	if u.reservations[r.ID] == nil {
		u.reservations[r.ID] = r
		u.track(r)
	}
	return err
}

func eachRow(scan func(pgx.Rows) error) func(pgx.Rows) error {
	return func(rows pgx.Rows) error {
		for rows.Next() {
			if err := scan(rows); err != nil {
				return err
			}
		}
		return rows.Err()
	}
}

// where returns the loaded reservations that match, in the order in which their holds begin.
func (u *unit) where(match func(*reservation) bool) []*reservation {
	var found []*reservation
	for _, r := range u.reservations {
		if match(r) {
			found = append(found, r)
		}
	}
	slices.SortFunc(found, func(a, b *reservation) int {
		if order := a.HeldFrom.Compare(b.HeldFrom); order != 0 {
			return order
		}
		return a.ID - b.ID
	})
	return found
}
