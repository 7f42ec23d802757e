package audit_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func TestSearch(t *testing.T) {
	ctx, staff := t.Context(), access.Actor{Role: access.Staff}
	db, err := store.Open(ctx, testenv.Database(t), nil)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	_, err = db.Pool.Exec(ctx, `
		INSERT INTO buildings (id, name, time_zone) VALUES (1, 'Main', 'UTC');
		INSERT INTO rooms (id, building_id, policy_id, name, hours) VALUES (1, 1, 1, 'Hall', '{}');
		INSERT INTO seats (id, room_id, label, x, y, holds, closed, changed_at) VALUES (1, 1, 'A', 0, 0, '', '', now());
		INSERT INTO users (id, username, username_key, created_at) VALUES (7, 'ada', 'ada', now());
		INSERT INTO reservations (id, user_id, seat_id, created_at, starts_at, ends_at, held_from, ended_at, status, idempotency_key, request)
		SELECT id, holder, 1, t, t, t, t, t, 'CANCELLED', '', ''
		FROM (VALUES (1, 7), (2, NULL)) AS r (id, holder), CAST('2027-03-01 01:00Z' AS timestamptz) t`)
	require.NoError(t, err)
	hour := func(h int) time.Time { return time.Date(2027, 3, 1, h, 0, 0, 0, time.UTC) }
	require.NoError(t, db.Write(ctx, func(tx *store.Tx) error {
		return audit.Write(ctx, tx,
			&audit.Entry{At: hour(1), Action: "reservation.reserve", RoomID: 1, SeatID: 1, ReservationID: 2},
			&audit.Entry{At: hour(2), Action: "reservation.check_in", RoomID: 1, SeatID: 2, ReservationID: 1, UserID: 7, ActorID: 7},
			&audit.Entry{At: hour(3), Action: "user.update", UserID: 7, ActorID: 8})
	}))

	for filter, want := range map[audit.Filter][]int{
		{}:                           {3, 2},
		{SeatID: 1}:                  {1},
		{RoomID: 1}:                  {2, 1},
		{UserID: 7, To: hour(3)}:     {2},
		{ActorID: 8}:                 {3},
		{From: hour(2), To: hour(3)}: {2},
		{Action: "reservation."}:     {2, 1},
		{Action: "reservation_"}:     {},
	} {
		found, err := audit.Search(ctx, db, staff, filter, store.Page{Size: 2})
		require.NoError(t, err)
		assert.Equal(t, want, store.Column(found.Rows, func(e *audit.Entry) int { return e.ID }), filter)
		assert.Equal(t, filter == audit.Filter{}, found.More)
	}
	require.NoError(t, db.Write(ctx, func(tx *store.Tx) error {
		return audit.Write(ctx, tx, &audit.Entry{At: hour(2), Action: "room.update", ActorID: 7}, &audit.Entry{At: hour(1), Action: "user.ban", UserID: 8, ActorID: 7})
	}))
	for filter, want := range map[audit.Filter][]int{
		{ActorID: 7}:              {5, 4, 2},
		{ActorID: 7, To: hour(9)}: {4, 2, 5},
		{From: hour(1)}:           {3, 4, 2, 5, 1},
		{Action: "r"}:             {4, 2, 1},
		{Action: "user."}:         {5, 3},
	} {
		for _, oldestFirst := range []bool{false, true} {
			var ids []int
			for page, more := (store.Page{Size: 1, OldestFirst: oldestFirst}), true; more; page.After = ids[len(ids)-1] {
				found, err := audit.Search(ctx, db, staff, filter, page)
				require.NoError(t, err)
				ids, more = append(ids, found.Rows[0].ID), found.More
			}
			assert.Equal(t, want, ids, filter)
			slices.Reverse(want)
		}
	}
	for id, want := range map[int]int{1: 2, 2: 1} {
		trail, err := audit.NewTrails(db).Of(ctx, staff, db.Reservation.GetX(ctx, id), store.Page{Size: 2})
		require.NoError(t, err)
		assert.Equal(t, []int{want}, store.Column(trail.Rows, func(e *audit.Entry) int { return e.ID }))
	}
	_, err = audit.Search(ctx, db, staff, audit.Filter{Action: "\x00"}, store.Page{Size: 2})
	assert.Equal(t, fault.InvalidInput, fault.CodeOf(err))
	_, err = audit.Search(ctx, db, access.Actor{UserID: 7, Role: access.Reader}, audit.Filter{UserID: 7}, store.Page{Size: 2})
	assert.Equal(t, fault.Forbidden, fault.CodeOf(err))
}
