package live_test

import (
	"context"
	"log/slog"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/limit"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// wire stands between a writer and a hub, so that a test can lose, repeat and reorder updates.
type wire struct {
	*apptest.Library
	t       *testing.T
	room    apptest.Room
	readers []access.Actor
	writer  *booking.Service
	sent    []live.Update
}

func (w *wire) Publish(update live.Update) { w.sent = append(w.sent, update) }

func (*wire) Poke([]int) {}

func newWire(t *testing.T) *wire {
	t.Parallel()
	l := apptest.New(t)
	w := &wire{Library: l, t: t, room: l.AddRoom("Hall", 3), readers: l.AddReaders(3)}
	w.writer = booking.New(l.DB, w, booking.Options{Rate: limit.Rate{Attempts: 10_000, Period: 10_000}, Log: slog.Default()})
	return w
}

func (w *wire) reserve(i int) int {
	r, err := w.writer.Reserve(w.t.Context(), w.readers[i], booking.Request{SeatID: w.room.Seats[i], EndsAt: apptest.At("10:00")})
	require.NoError(w.t, err)
	return r.ID
}

// follow delivers to an unbuffered channel: a test that does not read is a stalled client.
func (w *wire) follow() <-chan *ent.Seat {
	changes := make(chan *ent.Seat)
	ctx, stop := context.WithCancel(w.t.Context())
	w.t.Cleanup(stop)
	require.NoError(w.t, w.Hub.Follow(ctx, w.readers[0], w.room.ID, nil, func(_ *live.Map, seats []*ent.Seat) {
		for _, seat := range seats {
			select {
			case changes <- seat:
			case <-ctx.Done():
			}
		}
	}))
	return changes
}

func TestAGapIsFilledFromTheDatabaseAndRepeatsAreIgnored(t *testing.T) {
	w := newWire(t)
	changes := w.follow()
	w.reserve(0)
	w.reserve(1)
	w.Hub.Publish(w.sent[1])
	assert.Equal(t, "1", (<-changes).Label)
	assert.Equal(t, "2", (<-changes).Label)

	w.reserve(2)
	for _, update := range w.sent {
		w.Hub.Publish(update)
	}
	assert.Equal(t, "3", (<-changes).Label)
}

func TestALostLastUpdateIsFoundByTheAudit(t *testing.T) {
	w := newWire(t)
	changes := w.follow()
	w.reserve(0)
	require.NoError(t, w.Hub.Audit(t.Context()))
	assert.Equal(t, rules.SeatReserved, (<-changes).Status)
}

func TestAStalledFollowerSlowsNobodyAndEndsWithTheLatestState(t *testing.T) {
	w := newWire(t)
	stalled, keen := w.follow(), w.follow()
	first, err := w.Hub.Map(t.Context(), w.room.ID)
	require.NoError(t, err)
	const changes = 5_000
	for i := 1; i <= changes; i++ {
		version := first.Version + i
		w.Hub.Publish(live.Update{RoomID: w.room.ID, Version: version, Seats: []*ent.Seat{{ID: w.room.Seats[i%3], Version: version}}})
		require.Equal(t, version, (<-keen).Version)
	}

	received, latest := 0, map[int]int{}
	for version := 0; version < first.Version+changes; received++ {
		seat := <-stalled
		require.Greater(t, seat.Version, version)
		version, latest[seat.ID] = seat.Version, seat.Version-first.Version
	}
	assert.Equal(t, map[int]int{w.room.Seats[0]: 4_998, w.room.Seats[1]: 4_999, w.room.Seats[2]: 5_000}, latest)
	assert.Less(t, received, changes/2)
}

func TestNewSeatsReachFollowers(t *testing.T) {
	w := newWire(t)
	changes := w.follow()
	w.AddRoom("Hall", 4)
	assert.Equal(t, "4", (<-changes).Label)
}
