//go:build integration

package chaos

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/apptest"
)

// balance routes to the nodes that were ready when it last asked, as a load balancer does.
func (s *site) balance() (route func(*rand.Rand) string) {
	var ready atomic.Pointer[[]*node]
	probe := func() {
		ready.Store(new(slices.DeleteFunc(slices.Clone(s.nodes), func(n *node) bool { return n.readiness() != "ok" })))
	}
	probe()
	var probing sync.WaitGroup
	s.t.Cleanup(probing.Wait)
	probing.Go(func() {
		for ; s.t.Context().Err() == nil; time.Sleep(50 * time.Millisecond) {
			probe()
		}
	})
	return func(random *rand.Rand) string {
		nodes := *ready.Load()
		if len(nodes) == 0 {
			nodes = s.nodes
		}
		return nodes[random.IntN(len(nodes))].address
	}
}

func TestARollingRestartFailsNoRequest(t *testing.T) {
	t.Parallel()
	s := newSite(t, "CARREL_DRAIN_DELAY=2s")
	audience, l := s.startAudience(0), s.startLoad(time.Minute, s.balance())
	for _, n := range s.nodes {
		l.awaitAnswers(100)
		n.stop()
		n.start()
	}
	l.awaitAnswers(100)
	l.finish()
	assert.Zero(t, l.failed)
	l.checkHistory()
	s.checkMaps(audience)

	t.Run("a mutation on a socket gets its answer first", func(t *testing.T) {
		n := s.nodes[0]
		socket := apptest.NewClient(t, "http://"+n.address).As(s.tokens[0]).Connect()
		lock, err := s.db.Begin(t.Context())
		require.NoError(t, err)
		_, err = lock.Exec(t.Context(), `LOCK user_favourites`)
		require.NoError(t, err)
		socket.Subscribe("1", `mutation($seat: ID!) { seatFavour(input: {id: $seat}) { seat { label } } }`, vars{"seat": s.rooms[0].seats[0]})
		socket.Sync()
		n.signal(syscall.SIGTERM)
		require.Eventually(t, func() bool { return n.readiness() == "" }, time.Minute, 10*time.Millisecond)
		require.NoError(t, lock.Rollback(t.Context()))
		assert.Equal(t, "0", socket.Next().Get("seatFavour.seat.label").Str)
		assert.Equal(t, "complete", socket.Read().Get("type").Str)
		assert.Equal(t, websocket.CloseGoingAway, socket.CloseCode())
		require.NoError(t, n.process.Wait())
		n.start()
	})

	t.Run("metrics and alerts name the same things", func(t *testing.T) {
		n := s.nodes[1]
		for _, series := range []string{
			`carrel_operation_seconds_count{kind="mutation"}`, `carrel_refusals_total{code="SEAT_TAKEN"}`, "carrel_batch_size_sum", "carrel_lock_wait_seconds_sum", "carrel_database_up",
		} {
			assert.Positive(t, n.metric(series), series)
		}
		var pending, subscribers, lag float64
		require.NoError(t, s.db.QueryRow(t.Context(), `SELECT count(*) FROM reservations WHERE status = 'PENDING'`).Scan(&pending))
		assert.Equal(t, pending, n.metric(`carrel_reservations{status="PENDING"}`))
		for _, each := range s.nodes {
			subscribers, lag = subscribers+each.metric("carrel_subscribers"), lag+each.metric("carrel_delivery_lag_seconds_sum")
		}
		assert.True(t, subscribers > 0 && lag > 0, "%v subscribers, %v s", subscribers, lag)

		alerts, err := os.ReadFile("../../docs/deploy/alerts.yml")
		require.NoError(t, err)
		_, page := get("http://" + n.metrics + "/metrics")
		for _, name := range regexp.MustCompile(`carrel_\w+`).FindAllString(string(alerts), -1) {
			assert.Contains(t, page, "\n"+name)
		}
	})

	t.Run("readiness tells the truth", func(t *testing.T) {
		n := s.nodes[2]
		becomes := func(want string) {
			require.Eventually(t, func() bool { return n.readiness() == want }, time.Minute, 20*time.Millisecond, want)
		}
		s.redis.Kill()
		assert.Equal(t, "ok", n.readiness())
		mend := n.database.cut()
		becomes("the database does not answer")
		assert.Zero(t, n.metric("carrel_database_up"))
		mend()
		for _, c := range [][2]string{{"on", "the database takes no writes"}, {"off", "ok"}} {
			for _, statement := range []string{"ALTER SYSTEM SET default_transaction_read_only = " + c[0], "SELECT pg_reload_conf()"} {
				_, err := s.db.Exec(t.Context(), statement)
				require.NoError(t, err)
			}
			becomes(c[1])
		}
	})
	s.checkAndStop()
}
