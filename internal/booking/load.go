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

// load locks a scope and reads it, in one round trip unless someone may be blocked, or a room's settings are new to
// known. The reads are statements of their own: one that waits for a lock goes on with the snapshot that it had before.
func load(ctx context.Context, tx *store.Tx, s scope, known *roomCache) (*unit, error) {
	u := newUnit(s)
	var statements pgx.Batch
	statements.Queue(store.PlanByKey)
	u.queueLocks(&statements, s)
	u.queueSite(&statements, s, tx.Clock())
	u.queueSeats(&statements, s)
	u.queueReservations(&statements, s, tx.Clock())
	u.queueWaiters(&statements, s, tx.Clock())
	if s.ledgers {
		u.books.Queue(&statements, int64s(s.people))
	}
	if err := tx.Send(ctx, &statements); err != nil {
		return nil, err
	}
	if err := u.loadBlocked(ctx, tx); err != nil {
		return nil, err
	}
	return u, known.describe(ctx, tx, u.rooms)
}

// loadBlocked reads the ledgers of the few who may be blocked.
func (u *unit) loadBlocked(ctx context.Context, tx *store.Tx) error {
	var people []int64
	for _, p := range u.people {
		if p.blockedUntil != nil && p.blockedUntil.After(u.now) {
			people = append(people, int64(p.id))
		}
	}
	if u.everyLedger || people == nil {
		return nil
	}
	var statements pgx.Batch
	u.books.Queue(&statements, people)
	return tx.Send(ctx, &statements)
}

func newUnit(s scope) *unit {
	return &unit{
		rooms:        map[int]*room{},
		seats:        make(map[int]*seat, len(s.seats)),
		people:       make(map[int]*person, len(s.people)),
		reservations: make(map[int]*reservation, len(s.people)),
		books:        ledger.Books{},
		waiters:      map[int]*waiter{},
		lines:        setOf(s.lines),
		furnished:    setOf(s.roomSeats),
		everyLedger:  s.ledgers,
		onlyLooking:  s.onlyLooking,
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
	statements.Queue(`SELECT id, version, revision FROM rooms WHERE id = ANY($1)`+locking, int64s(s.rooms, s.wholeRooms, s.roomSeats)).
		Query(eachRow(func(row pgx.Rows) error {
			var r room
			err := row.Scan(&r.id, &r.version, &r.revision)
			u.rooms[r.id] = &r
			return err
		}))
	statements.Queue(`
		SELECT id, active, username, groups, attributes, extra_time, extra_breaks, gate_at, coalesce(inside_building_id, 0), reported_at, reports,
		       blocked_until
		FROM users WHERE id = ANY($1)`+locking, int64s(s.people),
	).Query(eachRow(func(row pgx.Rows) error {
		var p person
		err := row.Scan(&p.id, &p.active, &p.username, &p.groups, &p.attributes,
			(*int64)(&p.granted.ExtraTime), &p.granted.ExtraBreaks, &p.gateAt, &p.inside, &p.reportedAt, &p.reports, &p.blockedUntil)
		u.people[p.id] = &p
		return err
	}))
}

// queueSite reads the time, ids for new reservations, and the few facts that are not about one seat or person.
func (u *unit) queueSite(statements *pgx.Batch, s scope, clock store.Clock) {
	ids := s.newIDs
	if s.onlyLooking {
		ids = 0
	} else if len(s.lines) > 0 {
		ids += len(s.people)
	}
	var stored []byte
	statements.Queue(`
		SELECT now, secret, tariff, ARRAY(SELECT nextval('reservations_id_seq') FROM generate_series(1, $2)),
		       ARRAY(SELECT building_id FROM rooms WHERE id = ANY($3) AND EXISTS (
		           SELECT FROM waitlist_entries WHERE building_id = rooms.building_id AND ended_at IS NULL AND ends_at > now)),
		       (SELECT json_agg(json_build_object('BuildingID', building_id, 'Day', day, 'ClosesAt', closes_at))
		        FROM draws WHERE ran_at IS NULL AND closes_at <= now)
		FROM installations, (`+store.NowSQL+` OFFSET 0) AS clock (now) WHERE id = 1`,
		clock.Pinned(), ids, int64s(s.rooms, s.wholeRooms, s.roomSeats),
	).QueryRow(func(row pgx.Row) error {
		var awaited []int
		err := row.Scan(&u.now, (*[]byte)(&u.signer), &stored, &u.spareIDs, &awaited, &u.undrawn)
		u.awaited = setOf(awaited)
		return err
	})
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
	if len(s.wholeRooms)+len(s.roomSeats) > 0 {
		statements.Queue(selectSeats+`WHERE room_id = ANY($1)`, int64s(s.wholeRooms, s.roomSeats)).Query(eachRow(u.scanSeat))
	}
}

var selectConcerned = selectReservations + `WHERE seat_id = ANY($2) AND ended_at IS NULL AND held_from <= (` + store.NowSQL + `)
	UNION ALL ` + selectReservations + `WHERE user_id = ANY($3) AND ends_at > (` + store.NowSQL + `) - $4::interval`

func (u *unit) queueReservations(statements *pgx.Batch, s scope, clock store.Clock) {
	statements.Queue(selectConcerned, clock.Pinned(), int64s(s.seats), int64s(s.people), rules.QuotaMemory).Query(eachRow(u.scanReservation))
	if len(s.requests) > 0 {
		statements.Queue(selectReservations+`JOIN unnest($1::bigint[], $2::text[]) AS asked (person, key) ON user_id = person AND idempotency_key = key`,
			store.Column(s.requests, func(r requestKey) int64 { return int64(r.person) }),
			store.Column(s.requests, func(r requestKey) string { return r.key }),
		).Query(eachRow(u.scanReservation))
	}
	if len(s.reservations) > 0 {
		statements.Queue(selectReservations+`WHERE id = ANY($1)`, int64s(s.reservations)).Query(eachRow(u.scanReservation))
	}
	if len(s.roomSeats) > 0 {
		statements.Queue(selectReservations+`
			WHERE ended_at IS NULL AND seat_id = ANY(ARRAY(SELECT id FROM seats WHERE room_id = ANY($2))) AND held_from <= (`+store.NowSQL+`)`,
			clock.Pinned(), int64s(s.roomSeats)).Query(eachRow(u.scanReservation))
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
	if locked := u.rooms[s.RoomID]; locked != nil && u.seats[s.ID] == nil {
		u.seats[s.ID] = &seat{Seat: s, room: locked, storedHolds: s.Holds}
		locked.seats = append(locked.seats, u.seats[s.ID])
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
