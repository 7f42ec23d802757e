//go:build integration

package limit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/limit"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const (
	allowance = 4
	period    = time.Minute
	// An attempt asks for too long a period, so that one that gets past the limit changes nothing.
	heard, limited = "TOO_LONG", "RATE_LIMITED"
)

// pair is two nodes with one Redis and one clock, and a reader's client of each.
type pair struct {
	*apptest.Library
	peer  *apptest.Library
	redis *testenv.RedisServer
	nodes [2]apptest.Client
	seat  string
}

func newPair(t *testing.T) *pair {
	t.Parallel()
	p := &pair{redis: testenv.Redis(t)}
	p.Library = apptest.New(t, func(c *app.Config) {
		c.RedisURL, c.ReserveRate = p.redis.URL(), limit.Rate{Attempts: allowance, Period: period}
	})
	p.peer = p.Peer()
	p.AddRoom("Hall", 1)
	token := p.Token(p.AddPerson("ada", access.Reader))
	p.nodes = [2]apptest.Client{p.Serve().As(token), p.peer.Serve().As(token)}
	p.seat = p.nodes[0].Data(`{ buildings { rooms { seats { id } } } }`, nil).Get("buildings.0.rooms.0.seats.0.id").Str
	return p
}

// attempts is one operation that tries for a seat that many times.
func (p *pair) attempts(count int) string {
	var fields strings.Builder
	for i := range count {
		fmt.Fprintf(&fields, `a%d: reservationCreate(input: {seatId: %q, endsAt: %q}) { userErrors { code } } `,
			i, p.seat, apptest.At("21:00").Format(time.RFC3339))
	}
	return "mutation { " + fields.String() + "}"
}

// codes reads the response to that many attempts. A limited one is an error, which nulls the others' data.
func codes(count int, response gjson.Result) []string {
	codes := slices.Repeat([]string{heard}, count)
	for i := range codes {
		if refusal := response.Get(fmt.Sprintf(`errors.#(path.0=="a%d")`, i)); refusal.Exists() {
			codes[i] = refusal.Get("extensions.code").Str
		} else if data := response.Get("data"); data.IsObject() || count == 1 {
			codes[i] = data.Get(fmt.Sprintf("a%d.userErrors.0.code", i)).Str
		}
	}
	return codes
}

// try makes one attempt over HTTP at each of those nodes in turn.
func (p *pair) try(nodes ...int) (answers []string) {
	for _, node := range nodes {
		answers = append(answers, codes(1, p.nodes[node].Do(p.attempts(1), nil))...)
	}
	return answers
}

func heardThenLimited(heardCount, limitedCount int) []string {
	return append(slices.Repeat([]string{heard}, heardCount), slices.Repeat([]string{limited}, limitedCount)...)
}

func TestNodesShareEachAccountsAllowance(t *testing.T) {
	p := newPair(t)
	assert.Equal(t, heardThenLimited(allowance, 2), p.try(0, 1, 0, 1, 0, 1))
	ben := p.nodes[0].As(p.Token(p.AddPerson("ben", access.Reader)))
	assert.Equal(t, []string{heard}, codes(1, ben.Do(p.attempts(1), nil)))

	p.Jump(p.Now().Add(period / allowance))
	assert.Equal(t, heardThenLimited(1, 2), p.try(1, 0, 1), "one comes back, and refusals cost nothing")
}

func TestSocketsAndHTTPShareIt(t *testing.T) {
	p := newPair(t)
	overSocket := func(node, count int) []string {
		socket := p.nodes[node].Connect()
		socket.Subscribe("1", p.attempts(count), nil)
		return codes(count, socket.Read().Get("payload"))
	}
	assert.Equal(t, heardThenLimited(allowance, 3), slices.Concat(p.try(0), overSocket(0, 1), overSocket(1, 3), overSocket(0, 1), p.try(1)))
}

func TestAliasedMutationsCountOneByOne(t *testing.T) {
	p := newPair(t)
	assert.Equal(t, heardThenLimited(allowance, 2), codes(allowance+2, p.nodes[0].Do(p.attempts(allowance+2), nil)))
	assert.Equal(t, []string{limited}, p.try(1))
}

func TestOnlyWrongCodesCountOnAnyNode(t *testing.T) {
	const guesses = 5
	p := newPair(t)
	seat := p.AddRoom("Annex", 1, func(policy *rules.Policy) { policy.Presence = rules.BySeatCode }).Seats[0]
	ben := p.AddPerson("ben", access.Reader)
	held, err := p.Booking.Reserve(t.Context(), ben, booking.Request{SeatID: seat, EndsAt: apptest.At("10:00")})
	require.NoError(t, err)
	right, err := p.Floorplan.SeatCode(t.Context(), access.Operator(), p.DB.Seat.GetX(t.Context(), seat))
	require.NoError(t, err)
	checkIn := func(turn int, code string) error {
		_, err := []*apptest.Library{p.Library, p.peer}[turn%2].Booking.CheckIn(t.Context(), ben, booking.Act{ID: held.ID, Code: code})
		return err
	}

	for turn := range guesses - 1 {
		assert.Equal(t, fault.PresenceRequired, fault.CodeOf(checkIn(turn, "wrong")))
	}
	for turn := range 4 * guesses {
		require.NoError(t, checkIn(turn, right), "the last guess is given back each time")
	}
	_, err = p.Booking.StepAway(t.Context(), ben, booking.Act{ID: held.ID})
	require.NoError(t, err)
	_, err = p.Booking.Return(t.Context(), ben, booking.Act{ID: held.ID, Code: "wrong"})
	assert.Equal(t, fault.PresenceRequired, fault.CodeOf(err))
	_, err = p.peer.Booking.Return(t.Context(), ben, booking.Act{ID: held.ID, Code: right})
	assert.Equal(t, fault.RateLimited, fault.CodeOf(err))
}

func TestEachNodeLimitsAloneUntilRedisIsBack(t *testing.T) {
	p := newPair(t)
	require.Equal(t, heardThenLimited(allowance, 1), p.try(0, 0, 0, 0, 1))

	p.redis.Kill()
	assert.Equal(t, []string{limited}, p.try(0), "a node remembers its own count")
	assert.Equal(t, heardThenLimited(allowance, 1), p.try(1, 1, 1, 1, 1))

	p.redis.Restart()
	// A node leaves Redis alone for a while after a failure.
	assert.EventuallyWithT(t, func(t *assert.CollectT) {
		p.Jump(p.Now().Add(period))
		assert.Equal(t, heardThenLimited(allowance, 2), p.try(0, 1, 0, 1, 0, 1))
	}, 30*time.Second, 200*time.Millisecond)
}

func TestRequestsDoNotWaitForAStalledRedis(t *testing.T) {
	p := newPair(t)
	options, err := redis.ParseURL(p.redis.URL())
	require.NoError(t, err)
	client := redis.NewClient(options)
	require.NoError(t, client.ClientPause(t.Context(), time.Hour).Err())
	require.NoError(t, client.Close())
	defer p.redis.Kill()

	for node := range p.nodes {
		assert.Equal(t, heardThenLimited(allowance, 1), p.try(slices.Repeat([]int{node}, allowance+1)...))
	}
}
