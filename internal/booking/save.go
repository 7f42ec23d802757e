package booking

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// save writes what the commands changed, a statement for each table, and commits.
func (u *unit) save(ctx context.Context, tx *store.Tx) error {
	var statements pgx.Batch
	u.queueReservationWrites(&statements)
	u.queueViolations(&statements)
	u.queueWaiterWrites(&statements)
	statements.QueuedQueries = append(statements.QueuedQueries, u.rare.QueuedQueries...)
	audit.Queue(&statements, u.log)
	u.stampVersions()
	u.queueVersions(&statements)
	return tx.Commit(ctx, &statements)
}

// queueReservationWrites gives time up before any is taken, or a valid batch would trip the constraints,
// which are checked row by row.
func (u *unit) queueReservationWrites(statements *pgx.Batch) {
	var ended, updates, inserts, pending []*reservation
	var reshaped []int64
	for _, r := range u.changed {
		switch {
		case r.created && r.Status == rules.Pending:
			pending = append(pending, r)
		case r.created:
			inserts = append(inserts, r)
		case !r.Status.Live():
			ended = append(ended, r)
		case r.reshaped:
			reshaped = append(reshaped, int64(r.ID))
			fallthrough
		default:
			updates = append(updates, r)
		}
	}
	if len(ended) > 0 {
		statements.Queue(updateReservations, updated.values(ended)...)
	}
	if len(reshaped) > 1 {
		// One may be moving into another's place, so all let go until the next statement.
		statements.Queue(`UPDATE reservations SET status = 'CANCELLED', ended_at = held_from WHERE id = ANY($1)`, reshaped)
	}
	if len(updates) > 0 {
		statements.Queue(updateReservations, updated.values(updates)...)
	}
	if len(inserts) > 0 {
		statements.Queue(insertReservations, everyColumn.values(inserts)...)
	}
	if len(pending) > 0 {
		statements.Queue(insertPending, pendingColumns.values(pending)...)
	}
}

func (u *unit) queueViolations(statements *pgx.Batch) {
	if len(u.violations) == 0 {
		return
	}
	statements.Queue(`
		INSERT INTO violations (reservation_id, user_id, kind, at, terms)
		SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::timestamptz[], $5::jsonb[])`,
		store.Column(u.violations, func(v *ent.Violation) int64 { return int64(v.ReservationID) }),
		store.Column(u.violations, func(v *ent.Violation) int64 { return int64(v.UserID) }),
		store.Column(u.violations, func(v *ent.Violation) string { return string(v.Kind) }),
		store.Column(u.violations, func(v *ent.Violation) time.Time { return v.At }),
		store.Column(u.violations, func(v *ent.Violation) rules.Terms { return v.Terms }),
	)
	u.books.QueueBlocks(statements, store.Column(u.violations, func(v *ent.Violation) int { return v.UserID }), u.now)
}

// stampVersions gives a version to each seat that shows something new, and to each edited room.
func (u *unit) stampVersions() {
	changed := map[*room][]*ent.Seat{}
	for _, s := range u.touched {
		status := s.shows(u.now)
		if !s.edited && status == s.Status && s.Holds.Equal(s.storedHolds) {
			continue
		}
		s.room.version++
		s.Status, s.Version, s.ChangedAt = status, s.room.version, u.now
		changed[s.room] = append(changed[s.room], s.Seat)
	}
	for _, r := range u.rooms {
		if r.edited {
			r.version++
			r.revision = r.version
		}
		if r.edited || changed[r] != nil {
			u.updates = append(u.updates, live.Update{RoomID: r.id, Version: r.version, Seats: changed[r]})
		}
	}
}

func (s *seat) shows(now time.Time) rules.SeatStatus {
	switch {
	case s.Retired:
		return rules.SeatRetired
	case s.Closed.Contains(now):
		return rules.SeatOutOfService
	}
	if r := s.holder(now); r != nil {
		return rules.SeatShows(r.Status)
	}
	return rules.SeatShows(rules.None)
}

func (u *unit) queueVersions(statements *pgx.Batch) {
	if len(u.updates) == 0 {
		return
	}
	var seats []*ent.Seat
	for _, update := range u.updates {
		seats = append(seats, update.Seats...)
	}
	statements.Queue(`
		WITH stamped AS (
			UPDATE seats SET (status, holds, closed, due_at, version, changed_at) = (new.status, new.holds, new.closed, new.due_at, new.version, $7)
			FROM unnest($1::bigint[], $2::text[], $3::bytea[], $4::bytea[], $5::timestamptz[], $6::bigint[]) AS new (id, status, holds, closed, due_at, version)
			WHERE seats.id = new.id
		)
		UPDATE rooms SET (version, revision) = (new.version, new.revision)
		FROM unnest($8::bigint[], $9::bigint[], $10::bigint[]) AS new (id, version, revision) WHERE rooms.id = new.id`,
		store.Column(seats, func(s *ent.Seat) int64 { return int64(s.ID) }),
		store.Column(seats, func(s *ent.Seat) string { return string(s.Status) }),
		store.Column(seats, func(s *ent.Seat) []byte { return s.Holds.Pack() }),
		store.Column(seats, func(s *ent.Seat) []byte { return s.Closed.Pack() }),
		store.Instants(seats, func(s *ent.Seat) *time.Time { return s.DueAt }),
		store.Column(seats, func(s *ent.Seat) int64 { return int64(s.Version) }),
		u.now,
		store.Column(u.updates, func(update live.Update) int64 { return int64(update.RoomID) }),
		store.Column(u.updates, func(update live.Update) int64 { return int64(update.Version) }),
		store.Column(u.updates, func(update live.Update) int64 { return int64(u.rooms[update.RoomID].revision) }),
	)
}

// concerned returns the people whose reservations changed, or who have a new notice.
func (u *unit) concerned() []int {
	people := slices.Concat(
		store.Column(u.log, func(e *audit.Entry) int { return e.UserID }),
		store.Column(u.notices, func(n *ent.Notice) int { return n.UserID }),
	)
	slices.Sort(people)
	return slices.Compact(people)
}
