package booking_test

import (
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// together runs count attempts at once, and tallies their codes.
func together(count int, attempt func(i int) error) map[fault.Code]int {
	var running sync.WaitGroup
	codes, start := make([]fault.Code, count), make(chan struct{})
	for i := range count {
		running.Go(func() {
			<-start
			codes[i] = fault.CodeOf(attempt(i))
		})
	}
	close(start)
	running.Wait()
	tally := map[fault.Code]int{}
	for _, code := range codes {
		tally[code]++
	}
	return tally
}

func TestOneSeatHasOneWinnerAcrossNodes(t *testing.T) {
	h := newHall(t)
	nodes, readers := []*apptest.Library{h.Library, h.Peer()}, h.AddReaders(50)
	tally := together(len(readers), func(i int) error {
		_, err := nodes[i%2].Booking.Reserve(t.Context(), readers[i], request(h.seat, "09:00", "10:00"))
		return err
	})
	assert.Equal(t, map[fault.Code]int{"": 1, fault.SeatTaken: 49}, tally)
}

func TestOnePersonGetsOneSeatAcrossRoomsAndNodes(t *testing.T) {
	h := newHall(t)
	nodes, rooms := []*apptest.Library{h.Library, h.Peer()}, []apptest.Room{h.room, h.AddRoom("Annex", 10)}
	tally := together(10, func(i int) error {
		_, err := nodes[i%2].Booking.Reserve(t.Context(), h.ada, request(rooms[i%2].Seats[i], "09:00", "10:00"))
		return err
	})
	assert.Equal(t, map[fault.Code]int{"": 1, fault.AlreadySeated: 9}, tally)
}

func TestCheckInAgainstTheSweepHasOneOutcome(t *testing.T) {
	h := newHall(t)
	sweeper := h.Peer()
	for i, reader := range h.AddReaders(20) {
		r := h.reserve(reader, h.seat, "now", h.Now().Add(30*time.Minute).Format(time.RFC3339))
		h.Jump(r.Deadline.Add(-time.Millisecond))
		var checkIn error
		together(2, func(side int) error {
			if side == i%2 {
				checkIn = h.attempt(h.Booking.CheckIn, r)
			} else {
				h.Jump(*r.Deadline)
				assert.NoError(t, sweeper.Booking.Sweep(t.Context()))
			}
			return nil
		})
		if checkIn == nil {
			h.is(r, rules.CheckedIn)
		} else {
			h.is(r, rules.NoShow, rules.ViolationNoShow)
		}
		assert.Equal(t, rules.SeatShows(h.stored(r).Status), h.shows(h.seat))
		h.Advance(r.EndsAt)
	}
}

func TestTheDatabaseItselfRefusesAnOverlap(t *testing.T) {
	h := newHall(t)
	h.reserve(h.ada, h.seat, "09:00", "11:00")
	for constraint, row := range map[string][2]int{
		"one_holder_per_seat": {h.seat, h.ben.UserID},
		"one_seat_per_person": {h.room.Seats[1], h.ada.UserID},
	} {
		err := h.DB.Reservation.Create().SetSeatID(row[0]).SetUserID(row[1]).SetStatus(rules.Pending).SetCreatedAt(h.Now()).
			SetStartsAt(at("10:30")).SetHeldFrom(at("10:30")).SetEndsAt(at("12:00")).SetIdempotencyKey("k").SetRequest("").Exec(t.Context())
		refusal, ok := errors.AsType[*pgconn.PgError](err)
		require.True(t, ok, err)
		assert.Equal(t, "23P01 "+constraint, refusal.Code+" "+refusal.ConstraintName)
	}
}

func TestOneBadCommandFailsAlone(t *testing.T) {
	h := newHall(t)
	h.Damaged = true
	h.reserve(h.ada, h.seat, "09:00", "11:00")
	// The seat forgets its hold, so that only the database can refuse the next one.
	h.DB.Seat.UpdateOneID(h.seat).SetHolds(nil).ExecX(t.Context())
	readers := h.AddReaders(10)
	tally := together(10, func(i int) error { return h.try(readers[i], h.room.Seats[i], "10:00", "12:00") })
	assert.Equal(t, map[fault.Code]int{"": 9, fault.Internal: 1}, tally)
	assert.EqualValues(t, 1, h.Booking.Splits())
}

func TestCheckFindsEachKindOfDamage(t *testing.T) {
	for want, damage := range map[string]string{
		"shows FREE":            `UPDATE seats SET status = 'FREE'`,
		"other busy times":      `UPDATE seats SET holds = ''`,
		"its due time":          `UPDATE reservations SET due_at = NULL`,
		"has not given it":      `UPDATE rooms SET version = 1`,
		"audit trail ends at":   `DELETE FROM audit_entries WHERE action = 'reservation.check_in'`,
		"gap in its audit":      `DELETE FROM audit_entries WHERE action = 'reservation.reserve'`,
		"is blocked for longer": `INSERT INTO sanctions (user_id, kind, at, until, reason) SELECT id, 'BAN', '2000-01-01', '2100-01-01', '' FROM users`,
		"has no violation":      `DELETE FROM violations`,
		"earlier one of seat ":  `UPDATE reservations SET ended_at = ends_at WHERE status = 'NO_SHOW'`,
	} {
		t.Run(want, func(t *testing.T) {
			h := newHall(t)
			h.Damaged = true
			h.reserve(h.ben, h.seat, "now", "10:00")
			h.Advance(at("08:30"))
			h.do(h.reserve(h.ada, h.seat, "now", "10:00"), h.Booking.CheckIn)
			_, err := h.DB.Pool.Exec(t.Context(), damage)
			require.NoError(t, err)

			problems, err := h.Booking.Check(t.Context())
			require.NoError(t, err)
			require.NotEmpty(t, problems)
			assert.Contains(t, problems[0], want)
		})
	}
}

// The writer keeps the plans that it made on empty tables. They must not come to read every reservation.
func TestABookingReadsFewRowsHoweverManyThereAre(t *testing.T) {
	h := newHall(t)
	const crowd = 300
	seats, readers := h.AddRoom("Annex", crowd).Seats, h.AddReaders(crowd)
	for i := range crowd {
		h.reserve(readers[i], seats[i], "09:00", "10:00")
	}
	// A connection reports its counts when it closes.
	h.DB.Pool.Reset()
	var inserted, read int
	for inserted < crowd {
		require.NoError(t, h.DB.Pool.QueryRow(t.Context(), `
			SELECT n_tup_ins, seq_tup_read + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes WHERE relname = 'reservations')
			FROM pg_stat_user_tables WHERE relname = 'reservations'`).Scan(&inserted, &read))
	}
	assert.Less(t, read, 10*crowd)
}
