package booking

import (
	"context"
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
	var ended, updated, created []*reservation
	for _, r := range u.changed {
		switch {
		case r.created:
			created = append(created, r)
		case r.Status.Live():
			updated = append(updated, r)
		default:
			ended = append(ended, r)
		}
	}

	// Time is given up before it is taken, or a valid batch would trip the exclusion constraints.
	var statements pgx.Batch
	queueUpdates(&statements, ended)
	queueUpdates(&statements, updated)
	queueInserts(&statements, created)
	queueViolations(&statements, u.violations)
	audit.Queue(&statements, u.log)
	u.stampVersions()
	u.queueVersions(&statements)
	return tx.Commit(ctx, &statements)
}

// The columns that can change, as arrays $1 to $12.
const (
	changeable = `id, seat_id, status, starts_at, ends_at, held_from, checked_in_at, ended_at, deadline, due_at,
		deadline_restarted, breaks_taken`
	changeableArrays = `$1::bigint[], $2::bigint[], $3::text[], $4::timestamptz[], $5::timestamptz[], $6::timestamptz[],
		$7::timestamptz[], $8::timestamptz[], $9::timestamptz[], $10::timestamptz[], $11::boolean[], $12::bigint[]`
)

func changeableValues(rs []*reservation) []any {
	return []any{
		store.Column(rs, func(r *reservation) int64 { return int64(r.ID) }),
		store.Column(rs, func(r *reservation) int64 { return int64(r.SeatID) }),
		store.Column(rs, func(r *reservation) string { return string(r.Status) }),
		store.Instants(rs, func(r *reservation) *time.Time { return &r.StartsAt }),
		store.Instants(rs, func(r *reservation) *time.Time { return &r.EndsAt }),
		store.Instants(rs, func(r *reservation) *time.Time { return &r.HeldFrom }),
		store.Instants(rs, func(r *reservation) *time.Time { return r.CheckedInAt }),
		store.Instants(rs, func(r *reservation) *time.Time { return r.EndedAt }),
		store.Instants(rs, func(r *reservation) *time.Time { return r.Deadline }),
		store.Instants(rs, func(r *reservation) *time.Time { return r.DueAt }),
		store.Column(rs, func(r *reservation) bool { return r.DeadlineRestarted }),
		store.Column(rs, func(r *reservation) int64 { return int64(r.BreaksTaken) }),
	}
}

func queueUpdates(statements *pgx.Batch, rs []*reservation) {
	if len(rs) == 0 {
		return
	}
	statements.Queue(`
		UPDATE reservations SET (seat_id, status, starts_at, ends_at, held_from, checked_in_at, ended_at, deadline, due_at,
		                         deadline_restarted, breaks_taken)
		     = (new.seat_id, new.status, new.starts_at, new.ends_at, new.held_from, new.checked_in_at, new.ended_at,
		        new.deadline, new.due_at, new.deadline_restarted, new.breaks_taken)
		FROM unnest(`+changeableArrays+`) AS new (`+changeable+`) WHERE reservations.id = new.id`,
		changeableValues(rs)...)
}

func queueInserts(statements *pgx.Batch, rs []*reservation) {
	if len(rs) == 0 {
		return
	}
	statements.Queue(`
		INSERT INTO reservations (`+changeable+`, user_id, created_at, idempotency_key, request)
		SELECT * FROM unnest(`+changeableArrays+`, $13::bigint[], $14::timestamptz[], $15::text[], $16::text[])`,
		append(changeableValues(rs),
			store.Column(rs, func(r *reservation) int64 { return int64(r.UserID) }),
			store.Instants(rs, func(r *reservation) *time.Time { return &r.CreatedAt }),
			store.Column(rs, func(r *reservation) string { return r.IdempotencyKey }),
			store.Column(rs, func(r *reservation) string { return r.Request }),
		)...)
}

func queueViolations(statements *pgx.Batch, vs []*ent.Violation) {
	if len(vs) == 0 {
		return
	}
	statements.Queue(`
		INSERT INTO violations (reservation_id, user_id, kind, at)
		SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::timestamptz[])`,
		store.Column(vs, func(v *ent.Violation) int64 { return int64(v.ReservationID) }),
		store.Column(vs, func(v *ent.Violation) int64 { return int64(v.UserID) }),
		store.Column(vs, func(v *ent.Violation) string { return string(v.Kind) }),
		store.Column(vs, func(v *ent.Violation) time.Time { return v.At }),
	)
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
	for _, r := range s.reservations {
		if r.SeatID == s.ID && r.Status.Live() && r.hold().Contains(now) {
			return rules.SeatShows(r.Status)
		}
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
		UPDATE seats SET (status, holds, version, changed_at) = (new.status, new.holds, new.version, $5)
		FROM unnest($1::bigint[], $2::text[], $3::bytea[], $4::bigint[]) AS new (id, status, holds, version)
		WHERE seats.id = new.id`,
		store.Column(seats, func(s *ent.Seat) int64 { return int64(s.ID) }),
		store.Column(seats, func(s *ent.Seat) string { return string(s.Status) }),
		store.Column(seats, func(s *ent.Seat) []byte { return s.Holds.Pack() }),
		store.Column(seats, func(s *ent.Seat) int64 { return int64(s.Version) }),
		u.now,
	)
	statements.Queue(`
		UPDATE rooms SET (version, revision) = (new.version, new.revision)
		FROM unnest($1::bigint[], $2::bigint[], $3::bigint[]) AS new (id, version, revision)
		WHERE rooms.id = new.id`,
		store.Column(u.updates, func(update live.Update) int64 { return int64(update.RoomID) }),
		store.Column(u.updates, func(update live.Update) int64 { return int64(update.Version) }),
		store.Column(u.updates, func(update live.Update) int64 { return int64(u.rooms[update.RoomID].revision) }),
	)
}
