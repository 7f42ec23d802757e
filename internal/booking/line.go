package booking

import (
	"cmp"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/store"
)

const selectWaiting = `
	SELECT id, user_id, building_id, coalesce(room_id, 0), seat_ids, features, starts_at, ends_at, auto_accept, created_at
	FROM waitlist_entries WHERE ends_at > (` + store.NowSQL + `) AND `

// queueWaiters loads the entries of the scope's people, and the whole line of each room that it names for that.
func (u *unit) queueWaiters(statements *pgx.Batch, s scope, clock store.Clock) {
	scan := eachRow(func(row pgx.Rows) error {
		w := &waiter{WaitlistEntry: new(ent.WaitlistEntry)}
		err := row.Scan(&w.ID, &w.UserID, &w.BuildingID, &w.RoomID, &w.SeatIds, &w.Features, &w.StartsAt, &w.EndsAt, &w.AutoAccept, &w.CreatedAt)
		if u.waiters[w.ID] == nil {
			at, _ := slices.BinarySearchFunc(u.line, w, func(a, b *waiter) int { return cmp.Compare(a.ID, b.ID) })
			u.waiters[w.ID], u.line = w, slices.Insert(u.line, at, w)
			if p := u.people[w.UserID]; p != nil {
				p.waits = append(p.waits, w)
			}
		}
		return err
	})
	if len(s.lines) > 0 {
		statements.Queue(selectWaiting+`ended_at IS NULL AND building_id = ANY(ARRAY(SELECT building_id FROM rooms WHERE id = ANY($2)))
			AND (room_id IS NULL OR room_id = ANY($2)) ORDER BY id`, clock.Pinned(), int64s(s.lines)).Query(scan)
	}
	// Spelled so that the index of those who wait cannot serve: it would be read whole.
	statements.Queue(selectWaiting+`user_id = ANY($2) AND coalesce(ended_at, 'infinity') = 'infinity'`, clock.Pinned(), int64s(s.people)).Query(scan)
}

// queueWaiterWrites gives new entries their ids in the order in which they joined, which is the order of the line.
func (u *unit) queueWaiterWrites(statements *pgx.Batch) {
	var joined, changed []*waiter
	for _, w := range u.changedWaiters {
		if w.ID == 0 {
			joined = append(joined, w)
		} else {
			changed = append(changed, w)
		}
	}
	ends := func(w *waiter) *time.Time { return w.EndedAt }
	automatic := func(w *waiter) bool { return w.AutoAccept }
	reservations := func(w *waiter) int64 { return int64(w.ReservationID) }
	if len(changed) > 0 {
		statements.Queue(`
			UPDATE waitlist_entries SET (ended_at, auto_accept, reservation_id) = (new.ended_at, new.auto_accept, nullif(new.reservation_id, 0))
			FROM unnest($1::bigint[], $2::timestamptz[], $3::boolean[], $4::bigint[]) AS new (id, ended_at, auto_accept, reservation_id)
			WHERE waitlist_entries.id = new.id`,
			store.Column(changed, func(w *waiter) int64 { return int64(w.ID) }),
			store.Instants(changed, ends), store.Column(changed, automatic), store.Column(changed, reservations))
	}
	if len(joined) == 0 {
		return
	}
	statements.Queue(`
		INSERT INTO waitlist_entries (user_id, building_id, room_id, seat_ids, features, starts_at, ends_at, auto_accept, ended_at, reservation_id, created_at)
		SELECT person, building, nullif(room, 0), seats, features, starts_at, ends_at, auto_accept, ended_at, nullif(reservation, 0), $11
		FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::jsonb[], $5::jsonb[], $6::timestamptz[], $7::timestamptz[], $8::boolean[],
		            $9::timestamptz[], $10::bigint[])
		     AS new (person, building, room, seats, features, starts_at, ends_at, auto_accept, ended_at, reservation)
		RETURNING id`,
		store.Column(joined, func(w *waiter) int64 { return int64(w.UserID) }),
		store.Column(joined, func(w *waiter) int64 { return int64(w.BuildingID) }),
		store.Column(joined, func(w *waiter) int64 { return int64(w.RoomID) }),
		store.Column(joined, func(w *waiter) string { return store.JSON(w.SeatIds) }),
		store.Column(joined, func(w *waiter) string { return store.JSON(w.Features) }),
		store.Instants(joined, func(w *waiter) *time.Time { return &w.StartsAt }),
		store.Instants(joined, func(w *waiter) *time.Time { return &w.EndsAt }),
		store.Column(joined, automatic), store.Instants(joined, ends), store.Column(joined, reservations), u.now,
	).Query(func(rows pgx.Rows) error {
		ids, err := pgx.CollectRows(rows, pgx.RowTo[int])
		for i, id := range ids {
			joined[i].ID = id
		}
		return err
	})
}
