//go:build integration

package topology_test

import (
	"crypto/rand"
	"log/slog"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/limit"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/testenv"
)

const redisPassword, sentinelPassword = "secret-of-redis", "secret-of-sentinel"

type redisServer struct {
	*redis.Client
	address string
	kill    func()
}

func startRedis(t *testing.T, password, settings string, flags ...string) redisServer {
	address := freeAddress()
	config := writeFile(t, "bind 127.0.0.1\nport %s\nrequirepass %s\n%s\n", portOf(address), password, settings)
	kill := run(t, address, "KILL", "redis-server", append([]string{config}, flags...)...)
	client := redis.NewClient(&redis.Options{Addr: address, Password: password})
	t.Cleanup(func() { _ = client.Close() })
	return redisServer{client, address, kill}
}

func startDataServer(t *testing.T, settings string) redisServer {
	return startRedis(t, redisPassword, "save \"\"\nrepl-diskless-sync-delay 0\nmasterauth "+redisPassword+"\n"+settings)
}

func (r redisServer) awaitInfo(t *testing.T, part string) {
	await(t, "Redis reports "+part, func() bool { return strings.Contains(r.Info(t.Context()).Val(), part) })
}

// pair is two nodes that share a Redis, and allow each reader one attempt.
type pair struct {
	t           *testing.T
	here, there *apptest.Library
}

type secretless struct{ t *testing.T }

func (s secretless) Write(line []byte) (int, error) {
	assert.NotContains(s.t, string(line), "secret-of")
	return s.t.Output().Write(line)
}

func newPair(t *testing.T, url string) pair {
	here := apptest.New(t, func(c *app.Config) {
		c.RedisURL, c.ReserveRate = url, limit.Rate{Attempts: 1, Period: time.Hour}
		c.Log = slog.New(slog.NewTextHandler(secretless{t}, nil))
	})
	p := pair{t, here, here.Peer()}
	p.here.Serve()
	p.there.Serve()
	return p
}

func (p pair) newReader() access.Actor { return p.here.AddPerson(rand.Text(), access.Reader) }

// follow reports whether the other node has shown the room's seat in such a state.
func (p pair) follow(room apptest.Room, wanted func(*ent.Seat) bool) (seen func() bool) {
	var shown atomic.Bool
	require.NoError(p.t, p.there.Hub.Follow(p.t.Context(), p.newReader(), room.ID, nil, func(_ *live.Map, seats []*ent.Seat) {
		shown.CompareAndSwap(false, slices.ContainsFunc(seats, wanted))
	}))
	return shown.Load
}

// awaitRedis returns once both of Redis's jobs are being done.
func (p pair) awaitRedis() {
	ctx, room := p.t.Context(), p.here.AddRoom(rand.Text(), 1)
	// PostgreSQL never hears of this change, so only Redis can carry it.
	seat := p.here.DB.Seat.GetX(ctx, room.Seats[0])
	seat.Label, seat.Version = "rumour", p.here.DB.Room.GetX(ctx, room.ID).Version+1
	arrived := p.follow(room, func(s *ent.Seat) bool { return s.Label == "rumour" })
	await(p.t, "a change crosses Redis", func() bool {
		p.here.Hub.Publish(live.Update{RoomID: room.ID, Version: seat.Version, Seats: []*ent.Seat{seat}})
		return arrived()
	})

	wanted := morningAt(p.here.AddRoom(rand.Text(), 1).Seats[0])
	await(p.t, "the nodes count attempts together", func() bool {
		reader := p.newReader()
		_, first := p.here.Booking.Reserve(ctx, reader, wanted)
		require.NotEqual(p.t, fault.RateLimited, fault.CodeOf(first))
		_, second := p.there.Booking.Reserve(ctx, reader, wanted)
		return fault.CodeOf(second) == fault.RateLimited
	})
}

// survive requires that booking and maps go on through a failure, and that Redis gets its jobs back.
func (p pair) survive(fail func()) {
	p.awaitRedis()
	room := p.here.AddRoom("Hall", 1)
	held := p.follow(room, func(s *ent.Seat) bool { return len(s.Holds) > 0 })
	fail()
	_, err := p.here.Booking.Reserve(p.t.Context(), p.newReader(), morningAt(room.Seats[0]))
	require.NoError(p.t, err)
	await(p.t, "the other node shows the reservation", held)
	p.awaitRedis()
}

func TestSentinelReplacesAMaster(t *testing.T) {
	t.Parallel()
	for name, fail := range map[string]func(*testing.T, redisServer){
		"that crashes": func(_ *testing.T, master redisServer) { master.kill() },
		// Like a machine that has lost power, it closes no connection.
		"that hangs": func(t *testing.T, master redisServer) {
			require.NoError(t, master.ClientPause(t.Context(), time.Hour).Err())
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			master := startDataServer(t, "")
			watched := "127.0.0.1 " + portOf(master.address)
			replica := startDataServer(t, "replicaof "+watched)
			master.awaitInfo(t, "state=online")
			sentinels := make([]redisServer, 3)
			for i := range sentinels {
				sentinels[i] = startRedis(t, sentinelPassword, "sentinel monitor carrel "+watched+` 2
					sentinel auth-pass carrel `+redisPassword+`
					sentinel down-after-milliseconds carrel 1500
					sentinel failover-timeout carrel 3000`, "--sentinel")
			}
			// The first Sentinel that the URL names is down.
			url := "redis+sentinel://:" + sentinelPassword + "@" + freeAddress() + "?master_name=carrel&password=" + redisPassword
			for _, sentinel := range sentinels {
				url += "&addr=" + sentinel.address
			}
			newPair(t, url).survive(func() {
				for _, sentinel := range sentinels {
					sentinel.awaitInfo(t, "slaves=1,sentinels=3")
				}
				fail(t, master)
			})
			replica.awaitInfo(t, "role:master")
		})
	}
}

func TestClusterReplacesAMaster(t *testing.T) {
	t.Parallel()
	servers, create := make([]redisServer, 6), []string{"-a", redisPassword, "--cluster", "create"}
	for i := range servers {
		servers[i] = startDataServer(t, "cluster-enabled yes\ncluster-node-timeout 1500")
		create = append(create, servers[i].address)
	}
	output, err := exec.CommandContext(t.Context(), "redis-cli", append(create, "--cluster-replicas", "1", "--cluster-yes")...).CombinedOutput()
	require.NoError(t, err, string(output))

	newPair(t, "redis+cluster://:"+redisPassword+"@"+servers[0].address+"?addr="+servers[1].address).survive(func() {
		for _, server := range servers {
			await(t, "every server knows the replicas", func() bool { return strings.Count(server.ClusterNodes(t.Context()).Val(), "slave") == 3 })
		}
		used := slices.IndexFunc(servers, func(s redisServer) bool { return len(s.PubSubChannels(t.Context(), "carrel:*").Val()) > 0 })
		require.NotEqual(t, -1, used)
		assert.Positive(t, servers[used].DBSize(t.Context()).Val(), "the counts are with the channel")
		servers[used].awaitInfo(t, "state=online")
		servers[used].kill()
	})
}

func TestABadRedisURLIsRefusedWithoutItsPassword(t *testing.T) {
	t.Parallel()
	database, server := testenv.Database(t), ":"+redisPassword+"@"+freeAddress()
	for url, advice := range map[string]string{
		"redis://" + server + "?master_name=carrel":                              "begin with redis+sentinel://",
		"redis+ring://" + server:                                                 "like redis://",
		"redis+sentinel://" + server:                                             "master_name=NAME",
		"redis+sentinel://" + server + "?master_name=carrel&route_randomly=true": "like redis+sentinel://",
		"rediss+sentinel://" + server + "x?master_name=carrel":                   "like redis+sentinel://",
		"redis+cluster://" + server + "?addr=" + redisPassword:                   "like redis+cluster://",
	} {
		_, err := app.Open(t.Context(), app.Config{DatabaseURL: database, RedisURL: url})
		require.ErrorContains(t, err, advice)
		assert.NotContains(t, err.Error(), redisPassword)
	}
}
