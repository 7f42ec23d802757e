//go:build integration

package live

import (
	"context"
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/metrics"
	"github.com/carrel-app/carrel/internal/place"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
)

// The receiving hub has no database, so the seat can only have come through Redis.
func TestRedisCarriesASeatsWholeState(t *testing.T) {
	options, err := redis.ParseURL(testenv.Redis(t).URL())
	require.NoError(t, err)
	client := redis.NewClient(options)
	defer client.Close()
	sender, receiver := NewRelay(client, "one", slog.Default()), NewRelay(client, "one", slog.Default())
	defer sender.Close()
	defer receiver.Close()

	hub, arrived := NewHub(&store.DB{Metrics: metrics.New()}, receiver, slog.Default()), make(chan *ent.Seat, 1)
	f := newFeed(hub, 7)
	f.state.Store(&state{Map: &Map{Room: &place.Room{Room: new(ent.Room)}}})
	f.followers = []*follower{{feed: f, deliver: func(_ *Map, seats []*ent.Seat) { arrived <- seats[0] }}}
	hub.feeds.Store(7, f)

	var listening sync.WaitGroup
	defer listening.Wait()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	listening.Go(func() { receiver.listen(ctx, hub) })

	noon := time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	sent := &ent.Seat{
		ID: 3, RoomID: 7, Label: "窗 1", Kind: rules.Reservable, X: 1.5, Area: new("Quiet"), Features: []string{"power"},
		Status: rules.SeatAway, Holds: calendar.Spans{{Start: noon, End: noon.Add(time.Hour)}}, Version: 1, ChangedAt: noon,
		Closed: calendar.Spans{{Start: noon.Add(time.Hour), End: calendar.Forever()}},
	}
	for client.PubSubNumSub(ctx, receiver.channel).Val()[receiver.channel] == 0 {
		require.NoError(t, client.Ping(ctx).Err())
	}
	NewHub(nil, sender, slog.Default()).Publish(Update{RoomID: 7, Version: 1, Seats: []*ent.Seat{sent}})
	assert.Equal(t, sent, <-arrived)
}
