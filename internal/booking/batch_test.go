package booking_test

import (
	"fmt"
	"runtime"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	entreservation "github.com/carrel-app/carrel/ent/reservation"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// inOneBatch runs commands in one transaction, in order: the room is locked until each is known to be waiting.
func (h *hall) inOneBatch(commands ...func() error) []fault.Code {
	ctx := h.t.Context()
	locker, err := h.DB.Pool.Begin(ctx)
	require.NoError(h.t, err)
	_, err = locker.Exec(ctx, `SELECT FROM rooms FOR UPDATE`)
	require.NoError(h.t, err)

	var running sync.WaitGroup
	running.Go(func() { assert.Equal(h.t, fault.InThePast, fault.CodeOf(h.try(h.staff, h.seat, "01:00", "02:00"))) })
	for blocked := false; !blocked; {
		require.NoError(h.t, locker.QueryRow(ctx, `SELECT EXISTS (SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid)))`).Scan(&blocked))
	}
	codes := make([]fault.Code, len(commands))
	for i, command := range commands {
		running.Go(func() { codes[i] = fault.CodeOf(command()) })
		for h.Booking.Queued() <= i {
			runtime.Gosched()
		}
	}
	require.NoError(h.t, locker.Rollback(ctx))
	running.Wait()
	return codes
}

func TestAJoinACancellationAndAScriptInOneBatch(t *testing.T) {
	h := newHall(t)
	r, script := h.reserve(h.ada, h.seat, "09:00", "10:00"), h.AddReaders(1)[0]
	var entry *ent.WaitlistEntry
	codes := h.inOneBatch(
		func() (err error) {
			entry, err = h.Booking.Join(t.Context(), h.ben, h.wish("09:00", "10:00"), false)
			return err
		},
		func() error { return h.attempt(h.Booking.Cancel, r) },
		func() error { return h.try(script, h.seat, "09:00", "10:00") },
	)
	assert.Equal(t, []fault.Code{"", "", fault.SeatTaken}, codes)
	h.is(h.offered(entry), rules.Offered)
}

func TestManyCancellationsWithDifferentWaitersInOneBatch(t *testing.T) {
	h := newHall(t)
	const count = 28
	readers := h.AddReaders(2 * count)
	var cancellations []func() error
	for i := range count {
		from, to := fmt.Sprintf("2027-03-%02d %02d:00", 2+i/7, 9+i%7), fmt.Sprintf("2027-03-%02d %02d:30", 2+i/7, 9+i%7)
		r := h.reserve(readers[i], h.seat, from, to)
		h.join(readers[count+i], from, to)
		cancellations = append(cancellations, func() error { return h.attempt(h.Booking.Cancel, r) })
	}
	assert.Equal(t, make([]fault.Code, count), h.inOneBatch(cancellations...))
	assert.Equal(t, count, h.DB.Reservation.Query().Where(entreservation.StatusEQ(rules.Offered)).CountX(t.Context()))
}
