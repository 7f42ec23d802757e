//go:build integration

package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/testenv"
)

const entrants, drawSeats = 50, 20

// The test holds a lock that the draw needs, so that it knows where the node was when it died. A draw's last writes
// are sent together with its commit, so PostgreSQL may finish those for a dead node.
func TestADrawOutlivesTheNodeThatWasMakingIt(t *testing.T) {
	for name, moment := range map[string]struct {
		lock, waiting string
		mayCommit     bool
	}{
		"at its first write": {lock: `LOCK notices IN SHARE MODE`, waiting: "INSERT INTO notices"},
		"at its last writes": {lock: `SELECT FROM draw_entries FOR UPDATE`, waiting: "UPDATE draw_entries", mayCommit: true},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDrawSite(t)
			victim, kill := d.serveUntilKilled()
			d.enterAll(victim)

			obstacle, err := d.db.Begin(t.Context())
			require.NoError(t, err)
			defer func() { _ = obstacle.Rollback(t.Context()) }()
			_, err = obstacle.Exec(t.Context(), moment.lock)
			require.NoError(t, err)
			d.closeNow(victim)
			backend := d.await(`SELECT max(pid) FROM pg_stat_activity
				WHERE datname = current_database() AND wait_event_type = 'Lock' AND strpos(query, $1) > 0`, moment.waiting)
			kill()
			require.NoError(t, obstacle.Rollback(t.Context()))
			d.await(`SELECT 1 WHERE NOT EXISTS (SELECT FROM pg_stat_activity WHERE pid = $1)`, backend)

			untouched, made := drawState{Entries: entrants}, drawState{
				Entries: entrants, Positions: entrants, Runs: 1, Notices: entrants,
				Reservations: drawSeats, Winners: drawSeats, Waiting: entrants - drawSeats, Served: entrants,
			}
			if left := d.state(); !moment.mayCommit || left != made {
				require.Equal(t, untouched, left)
			}
			d.serve()
			d.await(`SELECT 1 FROM draws WHERE ran_at IS NOT NULL`)
			assert.Equal(t, made, d.state())
			d.run("check")
		})
	}
}

// drawSite is a cluster with no node yet, and fewer seats than people.
type drawSite struct {
	*cluster
	db            *pgxpool.Pool
	admin, policy string
	day           time.Time
}

func newDrawSite(t *testing.T) *drawSite {
	url := testenv.Database(t)
	db, err := pgxpool.New(t.Context(), url)
	require.NoError(t, err)
	t.Cleanup(db.Close)
	d := &drawSite{cluster: &cluster{t: t, env: append(os.Environ(), asCarrel+"=1", "CARREL_DATABASE_URL="+url)}, db: db}
	seats, users, names := "building,room,seat\n", "username,role\nadmin,admin\n", []string{"admin"}
	for i := range drawSeats {
		seats += fmt.Sprintf("Main,Hall,%d\n", i+1)
	}
	for i := range entrants {
		users, names = users+fmt.Sprintf("s%d,reader\n", i), append(names, fmt.Sprint("s", i))
	}
	d.run("import", "seats", d.file(seats), "--time-zone", "UTC")
	d.run("import", "users", d.file(users))
	tokens := strings.Fields(d.run(append([]string{"token", "create"}, names...)...))
	d.admin, d.tokens = tokens[0], tokens[1:]
	return d
}

// serveUntilKilled starts a node. kill sends it SIGKILL, and returns once it is gone.
func (d *drawSite) serveUntilKilled() (node apptest.Client, kill func()) {
	server := d.command("serve", "--listen", "127.0.0.1:0")
	output, err := server.StdoutPipe()
	require.NoError(d.t, err)
	require.NoError(d.t, server.Start())
	kill = sync.OnceFunc(func() {
		assert.NoError(d.t, server.Process.Kill())
		assert.ErrorContains(d.t, server.Wait(), "killed")
	})
	d.t.Cleanup(kill)
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if url, ready := strings.CutPrefix(lines.Text(), "Carrel is at "); ready {
			return apptest.NewClient(d.t, url), kill
		}
	}
	require.FailNow(d.t, "the server ended before it was ready")
	return node, kill
}

// mutate requires that a mutation is not refused, and returns the id of what it selects.
func (d *drawSite) mutate(client apptest.Client, name, selection string, input vars) string {
	inputType := strings.ToUpper(name[:1]) + name[1:] + "Input!"
	payload := client.Data(`mutation($input: `+inputType+`) { `+name+`(input: $input) { `+selection+` userErrors { message } } }`, vars{"input": input}).Get(name)
	require.Empty(d.t, payload.Get("userErrors").Array())
	return payload.Get("*.id").Str
}

// releasingAt adds to a policy's input the settings that release the draw's day at that minute.
func (d *drawSite) releasingAt(minute time.Time, input vars) vars {
	input["advanceDays"], input["releaseTime"] = int(d.day.Sub(minute.Truncate(24*time.Hour)).Hours()/24), minute.Format("15:04")
	return input
}

// enterAll opens a draw that closes in an hour, and enters everyone for the same time.
func (d *drawSite) enterAll(node apptest.Client) {
	admin, now := node.As(d.admin), time.Now().UTC()
	d.day = now.Truncate(24*time.Hour).AddDate(0, 0, 3)
	d.room = admin.Data(`{ buildings { rooms { id } } }`, nil).Get("buildings.0.rooms.0.id").Str
	d.policy = d.mutate(admin, "policyCreate", "policy { id }", d.releasingAt(now.Add(time.Hour), vars{"name": "Draw", "drawWindow": "PT2H"}))
	d.mutate(admin, "roomUpdate", "", vars{"id": d.room, "policyId": d.policy})
	for _, token := range d.tokens {
		d.mutate(node.As(token), "drawEnter", "", vars{"roomId": d.room, "startsAt": d.day.Add(12 * time.Hour), "endsAt": d.day.Add(13 * time.Hour)})
	}
}

// closeNow moves the release, and the draw with it, back to the minute that has begun.
func (d *drawSite) closeNow(node apptest.Client) {
	minute := time.Now().UTC().Truncate(time.Minute)
	d.mutate(node.As(d.admin), "policyUpdate", "", d.releasingAt(minute, vars{"id": d.policy}))
	_, err := d.db.Exec(d.t.Context(), `UPDATE draws SET closes_at = $1`, minute)
	require.NoError(d.t, err)
}

// await returns a query's number, as soon as it has one.
func (d *drawSite) await(query string, args ...any) (number int) {
	d.t.Helper()
	require.EventuallyWithT(d.t, func(t *assert.CollectT) {
		assert.NoError(t, d.db.QueryRow(d.t.Context(), query, args...).Scan(&number))
	}, 30*time.Second, 10*time.Millisecond, query)
	return number
}

// drawState counts what a draw leaves behind. Served is the different people who have a seat or a place in line.
type drawState struct{ Entries, Positions, Winners, Reservations, Waiting, Served, Notices, Runs int }

func (d *drawSite) state() (s drawState) {
	require.NoError(d.t, d.db.QueryRow(d.t.Context(), `
		SELECT count(*), count(DISTINCT position), count(DISTINCT reservation_id),
			(SELECT count(*) FROM reservations), (SELECT count(*) FROM waitlist_entries),
			(SELECT count(*) FROM (SELECT user_id FROM reservations UNION SELECT user_id FROM waitlist_entries) AS served),
			(SELECT count(*) FROM notices), (SELECT count(*) FROM audit_entries WHERE action = 'draw.run')
		FROM draw_entries`).Scan(&s.Entries, &s.Positions, &s.Winners, &s.Reservations, &s.Waiting, &s.Served, &s.Notices, &s.Runs))
	return s
}
