//go:build integration

package chaos

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/localpg"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
)

const (
	readers     = 2_000
	seatsInRoom = 8
	// password is in every node's database URL, and must be in no log.
	password = "not-for-logs"
)

type vars = apptest.Vars

// site is three nodes on one PostgreSQL and one Redis. People compete for the seats of two rooms, and in a third
// they reserve and never come.
type site struct {
	t        *testing.T
	nodes    []*node
	postgres localpg.Config
	db       *pgxpool.Pool
	redis    *testenv.RedisServer
	tokens   []string
	rooms    []room
	// day is the one that is competed for.
	day time.Time
}

type room struct {
	id    string
	seats []string
}

func newSite(t *testing.T, env ...string) *site {
	s := &site{t: t, redis: testenv.Redis(t), day: time.Now().UTC().Truncate(24*time.Hour).AddDate(0, 0, 3)}
	database := s.startPostgres()
	for range 3 {
		n := &node{t: t, address: freeAddress(t), metrics: freeAddress(t), database: newLink(t, database), redis: newLink(t, strings.TrimPrefix(s.redis.URL(), "redis://"))}
		n.front = newLink(t, n.address)
		n.env = append([]string{
			asCarrel + "=1", "CARREL_LOG_FORMAT=json", "CARREL_RESERVE_RATE=1000/1s", "CARREL_REDIS_URL=redis://" + n.redis.Listen,
			fmt.Sprintf("CARREL_DATABASE_URL=postgres://%s:%s@%s/carrel?sslmode=disable", s.db.Config().ConnConfig.User, password, n.database.Listen),
		}, env...)
		s.nodes = append(s.nodes, n)
	}
	s.importLists()
	for _, n := range s.nodes {
		n.start()
		t.Cleanup(n.kill)
	}
	s.setRules()
	return s
}

func (s *site) startPostgres() (address string) {
	s.postgres = localpg.Config{Dir: s.t.TempDir()}
	server, err := localpg.Start(s.t.Context(), s.postgres)
	require.NoError(s.t, err)
	s.t.Cleanup(func() { assert.NoError(s.t, server.Stop()) })
	s.db, err = pgxpool.New(s.t.Context(), server.URL())
	require.NoError(s.t, err)
	s.t.Cleanup(s.db.Close)
	settings := s.db.Config().ConnConfig
	_, socket := pgconn.NetworkAddress(settings.Host, settings.Port)
	return overTCP(s.t, socket)
}

// crashPostgres kills its every process at once, and returns what starts it again.
func (s *site) crashPostgres() (mend func()) {
	rows, _ := s.db.Query(s.t.Context(), `SELECT split_part(pg_read_file('postmaster.pid'), E'\n', 1)::int UNION ALL SELECT pid FROM pg_stat_activity`)
	processes, err := pgx.CollectRows(rows, pgx.RowTo[int])
	require.NoError(s.t, err)
	for _, pid := range processes {
		if process, err := os.FindProcess(pid); err == nil {
			_ = process.Kill()
		}
	}
	return func() {
		// Joining starts it, and leaving does not stop it while the site has its own share.
		server, err := localpg.Start(s.t.Context(), s.postgres)
		require.NoError(s.t, err)
		require.NoError(s.t, server.Stop())
		s.db.Reset()
	}
}

func (s *site) importLists() {
	file := func(content string) string {
		path := filepath.Join(s.t.TempDir(), "list.csv")
		require.NoError(s.t, os.WriteFile(path, []byte(content), 0o600))
		return path
	}
	seats, roster, names := "building,room,seat\n", "username,role\nroot,admin\n", []string{"root"}
	for i := range 3 * seatsInRoom {
		seats += fmt.Sprintf("Main,Room %d,%d\n", i/seatsInRoom, i)
	}
	for i := range readers {
		names, roster = append(names, "s"+strconv.Itoa(i)), roster+fmt.Sprintf("s%d,reader\n", i)
	}
	s.nodes[0].run("import", "seats", file(seats), "--time-zone", "UTC")
	s.nodes[0].run("import", "users", file(roster))
	s.tokens = strings.Fields(s.nodes[0].run(append([]string{"token", "create"}, names...)...))
}

const checkInWithin = time.Second

func (s *site) setRules() {
	admin := apptest.NewClient(s.t, "http://"+s.nodes[0].address).As(s.tokens[0])
	policy := admin.Data(`mutation($late: Duration!) { it: policyCreate(input: {name: "chaos", checkInLate: $late, penalties: false, freeCancelsPerDay: 100}) { policy { id } userErrors { message } } }`,
		vars{"late": fmt.Sprintf("PT%.0fS", checkInWithin.Seconds())}).Get("it")
	require.Empty(s.t, policy.Get("userErrors").Array())
	var hours []vars
	for day := range time.Weekday(7) {
		hours = append(hours, vars{"weekday": strings.ToUpper(day.String()), "opens": "00:00", "closes": "00:00"})
	}
	for _, listed := range admin.Data(`{ buildings { rooms { id seats { id } } } }`, nil).Get("buildings.0.rooms").Array() {
		r := room{id: listed.Get("id").Str, seats: store.Column(listed.Get("seats.#.id").Array(), gjson.Result.String)}
		refusals := admin.Data(`mutation($input: RoomUpdateInput!) { roomUpdate(input: $input) { userErrors { message } } }`,
			vars{"input": vars{"id": r.id, "policyId": policy.Get("policy.id").Str, "openingHours": hours}}).Get("roomUpdate.userErrors")
		require.Empty(s.t, refusals.Array())
		s.rooms = append(s.rooms, r)
	}
}

// checkAndStop has carrel check the database, stops the nodes, and reads their logs.
func (s *site) checkAndStop() {
	assert.Equal(s.t, "No problems found.\n", s.nodes[1].run("check"))
	for _, n := range s.nodes {
		n.stop()
		for line := range strings.Lines(n.log.String()) {
			assert.True(s.t, gjson.Valid(line), line)
			assert.NotRegexp(s.t, password+`|carrel_[A-Z2-7]{26}|a request failed`, line)
		}
	}
}
