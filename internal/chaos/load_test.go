//go:build integration

package chaos

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/anishathalye/porcupine"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

const (
	workers = 12
	// thinking paces each worker.
	thinking = 40 * time.Millisecond
	// patience is how long a client waits for an answer before it tries another node.
	patience = 2 * time.Second
)

// load is people who reserve, look and cancel. Each repeats a request, on any node, until it has an answer.
type load struct {
	*site
	began  time.Time
	client *http.Client
	// route picks the address for a request.
	route   func(*rand.Rand) string
	running sync.WaitGroup
	stop    context.CancelFunc

	// pause is held for reading by each request.
	pause sync.RWMutex

	mu      sync.Mutex
	history []porcupine.Operation
	// acknowledged has the last status that a client was told of each reservation.
	acknowledged map[string]string
	// doubtful has the requests that were refused after an attempt with no answer, which may yet take effect, by key.
	doubtful map[string]porcupine.Operation
	// failed counts attempts with no answer, and recovered the reservations that one of those turned out to have made.
	failed, recovered int
	slowest           time.Duration
}

func (s *site) startLoad(timeout time.Duration, route func(*rand.Rand) string) *load {
	ctx, stop := context.WithCancel(s.t.Context())
	l := &load{
		site: s, began: time.Now(), route: route, stop: stop, acknowledged: map[string]string{}, doubtful: map[string]porcupine.Operation{},
		client: &http.Client{Timeout: timeout, Transport: &http.Transport{MaxIdleConnsPerHost: workers}},
	}
	for i := range workers {
		w := &worker{load: l, id: i, random: rand.New(rand.NewPCG(*seed, uint64(i)))}
		l.running.Go(func() { w.run(ctx) })
	}
	s.t.Cleanup(l.finish)
	return l
}

func (s *site) anyNode(random *rand.Rand) string {
	return s.nodes[random.IntN(len(s.nodes))].front.Listen
}

// finish returns once every request has its answer.
func (l *load) finish() {
	l.stop()
	l.running.Wait()
	l.client.CloseIdleConnections()
}

// paused lets the requests under way have their answers, and holds back the rest while it looks.
func (l *load) paused(look func()) {
	l.pause.Lock()
	defer l.pause.Unlock()
	look()
}

func (l *load) locked(change func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	change()
}

func (l *load) answered() (count int) {
	l.locked(func() { count = len(l.history) })
	return count
}

// awaitAnswers returns once that many more requests have had theirs.
func (l *load) awaitAnswers(more int) {
	wanted := l.answered() + more
	require.Eventually(l.t, func() bool { return l.answered() >= wanted }, time.Minute, 10*time.Millisecond, "the site does not answer")
}

type worker struct {
	*load
	id     int
	random *rand.Rand
	token  string
}

func (w *worker) run(ctx context.Context) {
	for turn := 0; ctx.Err() == nil; turn++ {
		w.token = w.tokens[1+(turn*workers+w.id)%readers]
		key := fmt.Sprint(w.id, "-", turn)
		if w.id == 0 {
			w.failToShow(key)
			continue
		}
		wanted := slot{w.rooms[w.random.IntN(2)].seats[w.random.IntN(seatsInRoom)], w.day.Add(time.Duration(10+2*w.random.IntN(2)) * time.Hour)}
		held := w.reserve(wanted, key)
		w.look(wanted)
		// The last ones stay, for the maps to show.
		if held != "" && ctx.Err() == nil {
			w.cancel(wanted, held)
		}
	}
}

// exchange is a request's answer, when it was first and last sent, and whether an earlier attempt had no answer.
type exchange struct {
	gjson.Result
	first, last time.Time
	retried     bool
}

func (w *worker) ask(query string, variables vars) (e exchange) {
	w.pause.RLock()
	defer w.pause.RUnlock()
	body, _ := json.Marshal(vars{"query": query, "variables": variables})
	for time.Sleep(thinking); w.t.Context().Err() == nil; time.Sleep(thinking) {
		e.first, e.last = cmp.Or(e.first, time.Now()), time.Now()
		request, _ := http.NewRequest(http.MethodPost, "http://"+w.route(w.random)+"/graphql", bytes.NewReader(body))
		request.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bearer " + w.token}}
		if response, err := w.client.Do(request); err == nil {
			content, err := io.ReadAll(response.Body)
			_ = response.Body.Close()
			switch answer := gjson.ParseBytes(content); {
			case err != nil:
			case !answer.Get("errors").Exists():
				e.Result = answer.Get("data.it")
				w.locked(func() { w.slowest = max(w.slowest, time.Since(e.first)) })
				return e
			default:
				assert.Equal(w.t, "BUSY", answer.Get("errors.0.extensions.code").Str, answer.Raw)
			}
		}
		e.retried = true
		w.locked(func() { w.failed++ })
	}
	return e
}

const outcome = `{ reservation { id status createdAt } userErrors { code } }`

func (w *worker) create(input vars) (e exchange, id, refusal string) {
	e = w.ask(`mutation($input: ReservationCreateInput!) { it: reservationCreate(input: $input) `+outcome+` }`, vars{"input": input})
	id, refusal = e.Get("reservation.id").Str, e.Get("userErrors.0.code").Str
	assert.Contains(w.t, []string{"", "SEAT_TAKEN", "ALREADY_SEATED"}, refusal)
	if id != "" && e.retried && e.Get("reservation.createdAt").Time().Before(e.last.Add(-time.Millisecond)) {
		w.locked(func() { w.recovered++ })
	}
	return e, id, refusal
}

func (w *worker) reserve(wanted slot, key string) string {
	e, id, refusal := w.create(vars{"seatId": wanted.seat, "startsAt": wanted.start, "endsAt": wanted.start.Add(time.Hour), "idempotencyKey": key})
	w.locked(func() {
		switch {
		case id != "":
			w.history, w.acknowledged[id] = append(w.history, w.operation(e, step{wanted, won, id})), "PENDING"
		case refusal == "SEAT_TAKEN":
			w.history = append(w.history, w.operation(e, step{wanted, sawTaken, ""}))
		}
		if id == "" && e.retried {
			w.doubtful[key] = w.operation(e, step{wanted, won, ""})
		}
	})
	return id
}

func (w *worker) look(at slot) {
	e := w.ask(`query($seat: ID!, $day: Date!) { it: node(id: $seat) { ... on Seat { busy(date: $day) { startsAt } } } }`,
		vars{"seat": at.seat, "day": w.day.Format(time.DateOnly)})
	saw := sawFree
	if slices.ContainsFunc(e.Get("busy.#.startsAt").Array(), func(start gjson.Result) bool { return start.Time().Equal(at.start) }) {
		saw = sawTaken
	}
	w.locked(func() { w.history = append(w.history, w.operation(e, step{at, saw, ""})) })
}

func (w *worker) cancel(held slot, id string) {
	e := w.ask(`mutation($id: ID!) { it: reservationCancel(input: {id: $id}) `+outcome+` }`, vars{"id": id})
	assert.Equal(w.t, "CANCELLED", e.Get("reservation.status").Str, e.Raw)
	w.locked(func() {
		w.history, w.acknowledged[id] = append(w.history, w.operation(e, step{held, gaveUp, id})), "CANCELLED"
	})
}

// failToShow reserves from now, and leaves the rest to the clock.
func (w *worker) failToShow(key string) {
	end := time.Now().Truncate(time.Hour).Add(2 * time.Hour)
	if _, id, _ := w.create(vars{"seatId": w.rooms[2].seats[w.random.IntN(seatsInRoom)], "endsAt": end, "idempotencyKey": key}); id != "" {
		w.locked(func() { w.acknowledged[id] = "NO_SHOW" })
	}
}

func (w *worker) operation(e exchange, did step) porcupine.Operation {
	return porcupine.Operation{ClientId: w.id, Input: did, Call: int64(e.first.Sub(w.began)), Return: int64(time.Since(w.began))}
}
