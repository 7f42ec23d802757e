package booking

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/closure"
	entreservation "github.com/carrel-app/carrel/ent/reservation"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/ledger"
	"github.com/carrel-app/carrel/internal/place"
	"github.com/carrel-app/carrel/internal/store"
)

// overlaps finds holds, past or live, that begin before an earlier one of the same seat or person has ended.
const overlaps = `
	SELECT format('reservation %%s overlaps an earlier one of %[1]s %%s', id, %[1]s_id) FROM (
		SELECT id, %[1]s_id, held_from, max(until) OVER (
			PARTITION BY %[1]s_id ORDER BY held_from, id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS held_until
		FROM (
			SELECT id, seat_id, user_id, held_from, coalesce(ended_at, ends_at) AS until FROM reservations
			UNION ALL SELECT reservation_id, seat_id, NULL, started_at, ended_at FROM stints
		) AS spans WHERE until > held_from AND %[1]s_id IS NOT NULL
	) AS holds WHERE held_from < held_until`

// invariants return a sentence for each row that breaks them.
func invariants() []string {
	return []string{
		fmt.Sprintf(overlaps, "seat"),
		fmt.Sprintf(overlaps, "user"),
		`SELECT format('entry %s was left out of draw %s', draw_entries.id, draw_id) FROM draw_entries JOIN draws ON draws.id = draw_id
		 WHERE (position IS NULL) <> (ran_at IS NULL) AND user_id IS NOT NULL`,
		`SELECT format('reservation %s is %s, and its due time is %s', id, status, coalesce(due_at::text, 'missing'))
		 FROM reservations WHERE (ended_at IS NULL) <> (due_at IS NOT NULL) OR due_at > least(deadline, ends_at)`,
		`SELECT format('seat %s has version %s, which its room has not given it alone', id, version) FROM (
			SELECT seats.id, seats.version, rooms.version AS newest, count(*) OVER (PARTITION BY room_id, seats.version) AS sharing
			FROM seats JOIN rooms ON rooms.id = room_id
		 ) AS stamped WHERE version NOT BETWEEN 1 AND newest OR sharing > 1`,
		`SELECT format('reservation %s is %s, but its audit trail ends at %s', id, status, coalesce(to_state, 'nothing'))
		 FROM reservations LEFT JOIN (
			SELECT DISTINCT ON (reservation_id) reservation_id, to_state FROM audit_entries
			WHERE action LIKE 'reservation.%' ORDER BY reservation_id, id DESC
		 ) AS latest ON reservation_id = id WHERE to_state IS DISTINCT FROM status AND request <> '` + ImportedRequest + `'`,
		`SELECT format('reservation %s has a gap in its audit trail before entry %s', reservation_id, id) FROM (
			SELECT id, reservation_id, from_state, lag(to_state) OVER (PARTITION BY reservation_id ORDER BY id) AS previous
			FROM audit_entries WHERE action LIKE 'reservation.%'
		 ) AS trail WHERE from_state IS DISTINCT FROM previous`,
		`SELECT format('reservation %s missed a deadline, and has no violation', reservation_id) FROM audit_entries AS missed
		 WHERE action = 'reservation.miss_deadline' AND from_state <> 'OFFERED' AND NOT EXISTS (SELECT FROM violations WHERE reservation_id = missed.reservation_id)`,
	}
}

// Check verifies the stored data at one instant, and describes what is wrong. It is safe beside a running server.
func (s *Service) Check(ctx context.Context) (problems []string, err error) {
	err = s.db.Snapshot(ctx, func(tx *store.Tx) error {
		if problems, err = checkSeats(ctx, tx); err != nil {
			return err
		}
		unstored, err := checkBlocks(ctx, tx)
		if err != nil {
			return err
		}
		problems = append(problems, unstored...)
		var statements pgx.Batch
		// These read whole tables, which takes several times as long in the order of an index.
		statements.Queue(`SET LOCAL enable_indexscan = off`)
		for _, invariant := range invariants() {
			statements.Queue(invariant + ` LIMIT 100`).Query(func(rows pgx.Rows) error {
				found, err := pgx.CollectRows(rows, pgx.RowTo[string])
				problems = append(problems, found...)
				return err
			})
		}
		return tx.Send(ctx, &statements)
	})
	return problems, err
}

// checkBlocks finds those whose ledger blocks them for longer than a booking would notice.
func checkBlocks(ctx context.Context, tx *store.Tx) (problems []string, err error) {
	now, err := tx.Now(ctx)
	if err != nil {
		return nil, err
	}
	people, err := tx.User.Query().Select(user.FieldBlockedUntil).All(ctx)
	if err != nil {
		return nil, err
	}
	books := ledger.Books{}
	var statements pgx.Batch
	books.Queue(&statements, store.Column(people, func(person *ent.User) int64 { return int64(person.ID) }))
	err = tx.Send(ctx, &statements)
	for _, person := range people {
		if books.BlockedUntil(person.ID, now).After(person.BlockedUntil) {
			problems = append(problems, fmt.Sprintf("person %d is blocked for longer than is stored", person.ID))
		}
	}
	return problems, err
}

// checkSeats compares what each seat shows with its live reservations.
func checkSeats(ctx context.Context, tx *store.Tx) (problems []string, err error) {
	now, err := tx.Now(ctx)
	if err != nil {
		return nil, err
	}
	seats, err := tx.Seat.Query().All(ctx)
	if err != nil {
		return nil, err
	}
	live, err := tx.Reservation.Query().Where(entreservation.EndedAtIsNil()).All(ctx)
	if err != nil {
		return nil, err
	}
	closures, err := tx.Closure.Query().Where(closure.EndsAtGT(now)).Order(closure.ByStartsAt()).All(ctx)
	if err != nil {
		return nil, err
	}
	roomIDs, err := tx.Room.Query().IDs(ctx)
	if err != nil {
		return nil, err
	}
	loaded, err := place.Load(ctx, tx, roomIDs...)
	if err != nil {
		return nil, err
	}
	rooms, bySeat := store.ByKey(loaded, func(r *place.Room) int { return r.ID }), map[int][]*reservation{}
	for _, r := range live {
		bySeat[r.SeatID] = append(bySeat[r.SeatID], &reservation{Reservation: r})
	}
	for _, stored := range seats {
		if problem := disagreement(stored, bySeat[stored.ID], rooms[stored.RoomID].Closed(closures, stored.ID), now); problem != "" {
			problems = append(problems, fmt.Sprintf("seat %d (%s) %s", stored.ID, stored.Label, problem))
		}
	}
	return problems, nil
}

func disagreement(stored *ent.Seat, live []*reservation, closed calendar.Spans, now time.Time) string {
	var holds calendar.Spans
	awaitsSweep := stored.DueAt != nil && !stored.DueAt.After(now)
	for _, r := range live {
		if stored.Retired || (!r.Assigned && closed.Overlaps(r.remaining(now))) {
			return fmt.Sprintf("is retired or closed, but held by reservation %d", r.ID)
		}
		holds = holds.With(r.hold())
		awaitsSweep = awaitsSweep || (r.DueAt != nil && !r.DueAt.After(now))
	}
	if !holds.Equal(stored.Holds) {
		return "shows other busy times than its reservations hold"
	}
	if past := (calendar.Spans{{End: now}}); !closed.Less(past).Equal(stored.Closed.Less(past)) {
		return "shows other closed times than the closures take"
	}
	if status := (&seat{Seat: stored, reservations: live}).shows(now); status != stored.Status && !awaitsSweep {
		return fmt.Sprintf("shows %s, but its reservations make it %s", stored.Status, status)
	}
	return ""
}
