package booking

import (
	"context"
	"encoding/json"
	"sync"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/ledger"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

const selectSeats = `SELECT id, room_id, label, kind, x, y, area, features, eligibility, label_serial, retired, status, holds, closed,
	due_at, version, changed_at FROM seats `

// load locks a scope and reads it, in one round trip unless a room's settings are new to known. The reads are
// statements of their own: one that waits for a lock goes on with the snapshot that it had before.
func load(ctx context.Context, tx *store.Tx, s scope, known *roomCache) (*unit, error) {
	u := newUnit(s)
	var statements pgx.Batch
	statements.Queue(store.PlanByKey)
	u.queueLocks(&statements, s)
	u.queueSite(&statements, s, tx.Clock())
	u.queueSeats(&statements, s)
	u.queueReservations(&statements, s, tx.Clock())
	u.books.Queue(&statements, int64s(s.people))
	if err := tx.Send(ctx, &statements); err != nil {
		return nil, err
	}
	return u, known.describe(ctx, tx, u.rooms)
}

func newUnit(s scope) *unit {
	return &unit{
		rooms:        map[int]*room{},
		seats:        make(map[int]*seat, len(s.seats)),
		people:       make(map[int]*person, len(s.people)),
		reservations: make(map[int]*reservation, len(s.people)),
		books:        ledger.Books{},
	}
}

// lock takes a scope's locks, and keeps nothing of what it reads.
func lock(ctx context.Context, tx *store.Tx, s scope) error {
	var statements pgx.Batch
	newUnit(s).queueLocks(&statements, s)
	return tx.Send(ctx, &statements)
}

// queueLocks takes rooms before people, each in order of id, so that no two transactions can deadlock.
func (u *unit) queueLocks(statements *pgx.Batch, s scope) {
	locking := ` ORDER BY id FOR NO KEY UPDATE`
	if s.onlyLooking {
		locking = ``
	}
	statements.Queue(`SELECT id, version, revision FROM rooms WHERE id = ANY($1)`+locking, int64s(s.rooms, s.wholeRooms)).
		Query(eachRow(func(row pgx.Rows) error {
			var r room
			err := row.Scan(&r.id, &r.version, &r.revision)
			u.rooms[r.id] = &r
			return err
		}))
	statements.Queue(`
		SELECT id, active, username, groups, attributes, extra_time, extra_breaks, gate_at, coalesce(inside_building_id, 0)
		FROM users WHERE id = ANY($1)`+locking, int64s(s.people),
	).Query(eachRow(func(row pgx.Rows) error {
		var p person
		err := row.Scan(&p.id, &p.active, &p.username, &p.groups, &p.attributes,
			(*int64)(&p.granted.ExtraTime), &p.granted.ExtraBreaks, &p.gateAt, &p.inside)
		u.people[p.id] = &p
		return err
	}))
}

// queueSite reads the time, what holds for the whole installation, and ids for new reservations.
func (u *unit) queueSite(statements *pgx.Batch, s scope, clock store.Clock) {
	ids := len(s.requests)
	if s.onlyLooking {
		ids = 0
	}
	var stored []byte
	statements.Queue(`
		SELECT (`+store.NowSQL+`), secret, tariff, ARRAY(SELECT nextval('reservations_id_seq') FROM generate_series(1, $2))
		FROM installations WHERE id = 1`, clock.Pinned(), ids,
	).QueryRow(func(row pgx.Row) error { return row.Scan(&u.now, (*[]byte)(&u.signer), &stored, &u.spareIDs) })
	// Few batches have a violation in them.
	u.tariff = sync.OnceValue(func() (tariff rules.Tariff) {
		if err := json.Unmarshal(stored, &tariff); err != nil {
			panic(err)
		}
		return tariff
	})
}

func (u *unit) queueSeats(statements *pgx.Batch, s scope) {
	statements.Queue(selectSeats+`WHERE id = ANY($1)`, int64s(s.seats)).Query(eachRow(u.scanSeat))
	if len(s.wholeRooms) > 0 {
		statements.Queue(selectSeats+`WHERE room_id = ANY($1)`, int64s(s.wholeRooms)).Query(eachRow(u.scanSeat))
	}
}

var selectConcerned = selectReservations + `WHERE seat_id = ANY($2) AND ended_at IS NULL AND held_from <= (` + store.NowSQL + `)
	UNION ALL ` + selectReservations + `WHERE user_id = ANY($3) AND ends_at > (` + store.NowSQL + `) - $4::interval
	UNION ALL ` + selectReservations + `JOIN unnest($5::bigint[], $6::text[]) AS asked (person, key) ON user_id = person AND idempotency_key = key`

func (u *unit) queueReservations(statements *pgx.Batch, s scope, clock store.Clock) {
	statements.Queue(selectConcerned, clock.Pinned(), int64s(s.seats), int64s(s.people), rules.QuotaMemory,
		store.Column(s.requests, func(r requestKey) int64 { return int64(r.person) }),
		store.Column(s.requests, func(r requestKey) string { return r.key }),
	).Query(eachRow(u.scanReservation))
	if len(s.reservations) > 0 {
		statements.Queue(selectReservations+`WHERE id = ANY($1)`, int64s(s.reservations)).Query(eachRow(u.scanReservation))
	}
	if len(s.wholeRooms)+len(s.wholeSeats) > 0 {
		statements.Queue(selectReservations+`
			WHERE ended_at IS NULL AND seat_id = ANY($1::bigint[] || ARRAY(SELECT id FROM seats WHERE room_id = ANY($2)))`,
			int64s(s.wholeSeats), int64s(s.wholeRooms)).Query(eachRow(u.scanReservation))
	}
}

func (u *unit) scanSeat(row pgx.Rows) error {
	s := new(ent.Seat)
	err := row.Scan(&s.ID, &s.RoomID, &s.Label, (*string)(&s.Kind), &s.X, &s.Y, &s.Area, &s.Features, (*string)(&s.Eligibility),
		&s.LabelSerial, &s.Retired, (*string)(&s.Status), &s.Holds, &s.Closed, &s.DueAt, &s.Version, &s.ChangedAt)
	// A seat made since the scope was drawn up may be in a room that is not locked: it does not exist for this unit.
	if locked := u.rooms[s.RoomID]; locked != nil {
		u.seats[s.ID] = &seat{Seat: s, room: locked, storedHolds: s.Holds}
	}
	return err
}

func (u *unit) scanReservation(row pgx.Rows) error {
	r := &reservation{Reservation: new(ent.Reservation)}
	err := row.Scan(everyColumn.targets(r.Reservation)...)
	if u.reservations[r.ID] == nil {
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
