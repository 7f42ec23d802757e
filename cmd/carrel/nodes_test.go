//go:build integration

package main

import (
	"bufio"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/testenv"
)

// asCarrel makes the test binary act as the program, so that each node is a process of its own.
const asCarrel = "RUN_AS_CARREL"

func TestMain(m *testing.M) {
	if os.Getenv(asCarrel) != "" {
		main()
		return
	}
	testenv.Main(m)
}

type vars = apptest.Vars

const people = 200

// cluster is two servers on one PostgreSQL and one Redis, with a room of 20 seats.
type cluster struct {
	t      *testing.T
	env    []string
	redis  *testenv.RedisServer
	nodes  [2]apptest.Client
	tokens []string
	room   string
	seats  []string
}

func newCluster(t *testing.T) *cluster {
	c := &cluster{t: t, redis: testenv.Redis(t)}
	c.env = append(os.Environ(), asCarrel+"=1", "CARREL_DATABASE_URL="+testenv.Database(t), "CARREL_REDIS_URL="+c.redis.URL())
	seats, names := "building,room,seat\n", make([]string, people)
	for i := range 20 {
		seats += fmt.Sprintf("Main,Hall,%d\n", i+1)
	}
	for i := range names {
		names[i] = fmt.Sprint("s", i)
	}
	c.run("import", "seats", c.file(seats), "--time-zone", "UTC")
	c.run("import", "users", c.file("username\n"+strings.Join(names, "\n")))
	c.tokens = strings.Fields(c.run(append([]string{"token", "create"}, names...)...))
	c.nodes = [2]apptest.Client{c.serve(), c.serve()}
	t.Cleanup(func() { c.run("check") })

	room := c.as(0).Data(`{ buildings { rooms { id seats { id } } } }`, nil).Get("buildings.0.rooms.0")
	c.room = room.Get("id").Str
	for _, seat := range room.Get("seats.#.id").Array() {
		c.seats = append(c.seats, seat.Str)
	}
	return c
}

func (c *cluster) file(content string) string {
	path := filepath.Join(c.t.TempDir(), "input.csv")
	require.NoError(c.t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func (c *cluster) command(args ...string) *exec.Cmd {
	command := exec.Command(os.Args[0], args...)
	command.Env, command.Stderr = c.env, c.t.Output()
	return command
}

func (c *cluster) run(args ...string) string {
	output, err := c.command(args...).Output()
	require.NoError(c.t, err, "%s", output)
	return string(output)
}

func (c *cluster) serve() apptest.Client {
	server := c.command("serve", "--listen", "127.0.0.1:0")
	output, err := server.StdoutPipe()
	require.NoError(c.t, err)
	require.NoError(c.t, server.Start())
	c.t.Cleanup(func() {
		assert.NoError(c.t, server.Process.Signal(syscall.SIGTERM))
		assert.NoError(c.t, server.Wait())
	})
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if url, ready := strings.CutPrefix(lines.Text(), "Carrel is at "); ready {
			return apptest.NewClient(c.t, url)
		}
	}
	require.FailNow(c.t, "the server ended before it was ready")
	return apptest.Client{}
}

// as returns a person's client: even people use one node, odd people the other.
func (c *cluster) as(person int) apptest.Client { return c.nodes[person%2].As(c.tokens[person]) }

// reserve asks for noon on the day after tomorrow, and returns the refusal's code, or "won".
func (c *cluster) reserve(client apptest.Client, seat int) string {
	noon := time.Now().Truncate(24 * time.Hour).Add(60 * time.Hour)
	response := client.Do(`mutation($input: ReservationCreateInput!) { reservationCreate(input: $input) { reservation { id } userErrors { code } } }`,
		vars{"input": vars{"seatId": c.seats[seat], "startsAt": noon, "endsAt": noon.Add(time.Hour)}})
	if response.Get("data.reservationCreate.reservation.id").Exists() {
		return "won"
	}
	return response.Get("data.reservationCreate.userErrors.0.code").Str + response.Get("errors").Raw
}

// race starts all attempts together, and tallies their outcomes.
func race(count int, attempt func(i int) string) map[string]int {
	var running sync.WaitGroup
	outcomes, start := make([]string, count), make(chan struct{})
	for i := range count {
		running.Go(func() {
			<-start
			outcomes[i] = attempt(i)
		})
	}
	close(start)
	running.Wait()
	tally := map[string]int{}
	for _, outcome := range outcomes {
		tally[outcome]++
	}
	return tally
}

func TestRacesAcrossTwoProcesses(t *testing.T) {
	c := newCluster(t)
	assert.Equal(t, map[string]int{"won": 1, "ALREADY_SEATED": 9},
		race(10, func(i int) string { return c.reserve(c.nodes[i%2].As(c.tokens[0]), 10+i) }), "one person, ten seats")

	c.run("user", "add", "late", "--role", "reader")
	c.tokens[0] = strings.TrimSpace(c.run("token", "create", "late"))
	assert.Equal(t, map[string]int{"won": 1, "SEAT_TAKEN": people - 1},
		race(people, func(i int) string { return c.reserve(c.as(i), 0) }), "many people, one seat")
}

// The control: the same race, with no lock and no constraint, does sell a seat twice.
func TestCheckThenInsertLosesTheSameRace(t *testing.T) {
	ctx := t.Context()
	pool, err := pgxpool.New(ctx, testenv.EmptyDatabase(t))
	require.NoError(t, err)
	defer pool.Close()
	_, err = pool.Exec(ctx, `CREATE TABLE holds (seat int, person int)`)
	require.NoError(t, err)

	most := 0
	for seat := 0; seat < 20 && most < 2; seat++ {
		most = race(people, func(person int) string {
			var taken bool
			assert.NoError(t, pool.QueryRow(ctx, `SELECT EXISTS (SELECT FROM holds WHERE seat = $1)`, seat).Scan(&taken))
			if taken {
				return "SEAT_TAKEN"
			}
			_, err := pool.Exec(ctx, `INSERT INTO holds VALUES ($1, $2)`, seat, person)
			assert.NoError(t, err)
			return "won"
		})["won"]
	}
	assert.Greater(t, most, 1)
}

// watcher keeps a map from a subscription alone.
type watcher struct {
	apptest.Socket
	version int64
	seats   map[string]string
}

const seatState = `{ id status busy(date: $day) { startsAt endsAt } }`

func (c *cluster) variables() vars {
	return vars{"room": c.room, "day": time.Now().UTC().AddDate(0, 0, 2).Format(time.DateOnly)}
}

func (c *cluster) watch(person int, w *watcher) *watcher {
	variables := c.variables()
	variables["after"] = w.version
	w.Socket = c.as(person).Connect()
	w.Subscribe("1", `subscription($room: ID!, $after: Int, $day: Date!) { seatChanged(roomId: $room, after: $after) { version seat `+seatState+` } }`, variables)
	return w
}

// requireTrue reads changes until the watcher is as new as a third reader's answer, and compares the two.
func (c *cluster) requireTrue(w *watcher, throughNode int) {
	room := c.as(throughNode).Data(`query($room: ID!, $day: Date!) { room(id: $room) { version seats `+seatState+` } }`, c.variables()).Get("room")
	truth := map[string]string{}
	for _, seat := range room.Get("seats").Array() {
		truth[seat.Get("id").Str] = seat.Raw
	}
	for !maps.Equal(truth, w.seats) {
		change := w.Next().Get("seatChanged")
		require.Greater(c.t, change.Get("version").Int(), w.version)
		w.version, w.seats[change.Get("seat.id").Str] = change.Get("version").Int(), change.Get("seat").Raw
	}
}

func TestMapsStayTrueAcrossProcessesAndWithoutRedis(t *testing.T) {
	c := newCluster(t)
	watchers := []*watcher{c.watch(0, &watcher{seats: map[string]string{}}), c.watch(1, &watcher{seats: map[string]string{}})}
	// Each change is made, and the truth read, on the node that the watcher is not on.
	seat := 0
	change := func(node int) {
		require.Equal(t, "won", c.reserve(c.as(2*seat+node), seat))
		seat++
	}
	changeAndCompare := func() {
		for node := range 2 {
			change(node)
			c.requireTrue(watchers[1-node], node)
		}
	}

	options, err := redis.ParseURL(c.redis.URL())
	require.NoError(t, err)
	spy := redis.NewClient(options)
	published := spy.PSubscribe(t.Context(), "carrel:*")
	_, err = published.Receive(t.Context())
	require.NoError(t, err)
	changeAndCompare()
	_, err = published.ReceiveMessage(t.Context())
	require.NoError(t, err)
	require.NoError(t, spy.Close())

	c.redis.Kill()
	changeAndCompare()
	c.redis.Restart()
	changeAndCompare()

	require.NoError(t, watchers[0].Close())
	change(1)
	change(0)
	c.requireTrue(c.watch(1, watchers[0]), 0)
}
