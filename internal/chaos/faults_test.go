//go:build integration

package chaos

import (
	"cmp"
	"flag"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/store"
)

var (
	seed     = flag.Uint64("seed", 1, "decides the faults and the requests")
	count    = flag.Int("faults", 0, "how many faults to inject; by default one of each kind")
	skewable = flag.String("skewable", "", "a carrel built with .ci/skew, which adds the fault of a wrong clock")
)

// A breakage begins at a node, or at what all share, and returns what mends it.
type breakage func(*site, *node, *rand.Rand) (mend func())

const slow = `{"latency": 250, "jitter": 200}`

func breakages() map[string]breakage {
	all := map[string]breakage{
		"kill -9 a node": func(_ *site, n *node, _ *rand.Rand) func() {
			n.kill()
			return n.start
		},
		"freeze a node": func(_ *site, n *node, _ *rand.Rand) func() {
			n.signal(syscall.SIGSTOP)
			return func() { n.signal(syscall.SIGCONT) }
		},
		"crash PostgreSQL": func(s *site, _ *node, _ *rand.Rand) func() { return s.crashPostgres() },
		"kill Redis": func(s *site, _ *node, _ *rand.Rand) func() {
			s.redis.Kill()
			return s.redis.Restart
		},
		"stall Redis": func(s *site, _ *node, _ *rand.Rand) func() {
			mends := store.Column(s.nodes, func(n *node) func() { return n.redis.poison("downstream", "timeout", `{"timeout": 0}`) })
			return func() {
				for _, mend := range mends {
					mend()
				}
			}
		},
		"cut a node from PostgreSQL":  func(_ *site, n *node, _ *rand.Rand) func() { return n.database.cut() },
		"delay a node's statements":   func(_ *site, n *node, _ *rand.Rand) func() { return n.database.poison("upstream", "latency", slow) },
		"cut a node from its clients": func(_ *site, n *node, _ *rand.Rand) func() { return n.front.cut() },
		"lose a node's answers": func(_ *site, n *node, _ *rand.Rand) func() {
			return n.front.poison("downstream", "timeout", `{"timeout": 0}`)
		},
		"cut between commit and reply": func(_ *site, n *node, _ *rand.Rand) func() {
			// PostgreSQL has done what it was asked, and the node has yet to hear.
			undelay := n.database.poison("downstream", "latency", slow)
			return func() {
				reconnect := n.database.cut()
				undelay()
				reconnect()
			}
		},
	}
	if *skewable != "" {
		all["skew a node's clock"] = func(s *site, _ *node, random *rand.Rand) func() {
			n := s.nodes[0]
			n.kill()
			n.skewHours = (1 + random.IntN(100)) * (1 - 2*random.IntN(2))
			n.start()
			response, _ := get("http://" + n.address + "/healthz")
			shown, err := http.ParseTime(response.Header.Get("Date"))
			require.NoError(s.t, err)
			require.WithinDuration(s.t, time.Now().Add(time.Duration(n.skewHours)*time.Hour), shown, time.Minute)
			// It stays wrong until the next such fault.
			return func() {}
		}
	}
	return all
}

func TestFaultsLoseAndDoubleNothing(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	audience, l := s.startAudience(0), s.startLoad(patience, s.anyNode)
	random, kinds := rand.New(rand.NewPCG(*seed, 1<<32)), breakages()
	names := slices.Sorted(maps.Keys(kinds))
	faults := cmp.Or(*count, len(names))
	ofContestedRooms := slices.DeleteFunc(slices.Clone(audience), func(w *watcher) bool { return w.room.id == s.rooms[2].id })
	for i := range faults {
		if i%len(names) == 0 {
			random.Shuffle(len(names), func(a, b int) { names[a], names[b] = names[b], names[a] })
		}
		l.awaitAnswers(100)
		name, at, lasting := names[i%len(names)], random.IntN(len(s.nodes)), time.Duration(300+random.IntN(2_200))*time.Millisecond
		t.Logf("%s (node %d), for %v", name, at, lasting)
		mend := kinds[name](s, s.nodes[at], random)
		time.Sleep(lasting)
		mend()
		// Later changes to a seat would paint over a lost one.
		l.paused(func() { s.checkMaps(ofContestedRooms) })
	}
	l.awaitAnswers(100)
	l.finish()

	late := l.checkHistory()
	changes := s.checkMaps(audience)
	s.checkAndStop()
	assert.Positive(t, l.failed, "no fault was felt")
	assert.Greater(t, len(l.acknowledged), len(l.history)/10, "too few bookings won")
	// One fault of each kind is too few to be sure of hitting that moment.
	assert.True(t, l.recovered > 0 || *count == 0, "no answer was lost after its commit")
	t.Logf("%d faults in %.0f s: %d operations, %d reservations acknowledged, %d changes delivered", faults, time.Since(l.began).Seconds(), len(l.history), len(l.acknowledged), changes)
	t.Logf("%d attempts had no answer; %d of them had made a reservation that the retry returned, and %d made one after the retry was refused", l.failed, l.recovered, late)
	t.Logf("the longest wait for an answer was %.1f s", l.slowest.Seconds())
}
