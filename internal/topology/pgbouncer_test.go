//go:build integration

package topology_test

import (
	"io"
	"net"
	"os"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
)

// pgbouncer returns the URL of an empty database behind one.
func pgbouncer(t *testing.T, settings string) string {
	database, err := pgconn.ParseConfig(testenv.EmptyDatabase(t))
	require.NoError(t, err)
	address := freeAddress()
	args := []string{writeFile(t, `[databases]
carrel = host=127.0.0.1 port=%s dbname=%s user=%s
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %s
unix_socket_dir =
auth_type = any
log_connections = 0
log_disconnections = 0
%s
`, portOf(overTCP(t, database)), database.Database, database.User, portOf(address), settings)}
	if os.Getuid() == 0 {
		args = append([]string{"--user", "nobody"}, args...)
	}
	run(t, address, "KILL", "pgbouncer", args...)
	return "postgres://carrel@" + address + "/carrel?sslmode=disable"
}

// overTCP passes connections to the test's PostgreSQL, whose socket is closed to other users. PgBouncer will not run as root.
func overTCP(t *testing.T, database *pgconn.Config) (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	pour := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		_ = to.Close()
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			if server, err := net.Dial(pgconn.NetworkAddress(database.Host, database.Port)); assert.NoError(t, err) {
				go pour(client, server)
				go pour(server, client)
			}
		}
	}()
	return listener.Addr().String()
}

func TestPgBouncerInSessionMode(t *testing.T) {
	t.Parallel()
	url, mail := pgbouncer(t, "pool_mode = session\ndefault_pool_size = 40"), testenv.Mail(t)
	var starting errgroup.Group
	for range 2 {
		starting.Go(func() error { return store.Migrate(t.Context(), url) })
	}
	require.NoError(t, starting.Wait())

	here := apptest.New(t, func(c *app.Config) { c.DatabaseURL, c.SMTPURL, c.MailFrom = url, mail.URL(), "carrel@example.edu" })
	nodes := []*apptest.Library{here, here.Peer()}
	hall, readers := here.AddRoom("Hall", 1), here.AddReaders(20)
	for _, node := range nodes {
		node.Serve()
	}
	var rush errgroup.Group
	for i, reader := range readers {
		rush.Go(func() error {
			_, err := nodes[i%2].Booking.Reserve(t.Context(), reader, morningAt(hall.Seats[0]))
			return err
		})
	}
	require.ErrorContains(t, rush.Wait(), "seat")
	held := here.DB.Reservation.Query().OnlyX(t.Context())

	here.DB.User.UpdateOneID(held.UserID).SetEmail("ada@example.edu").ExecX(t.Context())
	here.Advance(apptest.At("08:55"))
	await(t, "the reminder is mailed", func() bool { return len(mail.Messages()) > 0 })
	assertTimeouts(t, here.DB)
}

func assertTimeouts(t *testing.T, db *store.DB) {
	var lock, idle string
	require.NoError(t, db.Pool.QueryRow(t.Context(),
		`SELECT current_setting('lock_timeout'), current_setting('idle_in_transaction_session_timeout')`).Scan(&lock, &idle))
	assert.Equal(t, []string{"5s", "15s"}, []string{lock, idle})
}

func TestPgBouncerCannotDropTheTimeouts(t *testing.T) {
	t.Parallel()
	db, err := store.Open(t.Context(), pgbouncer(t, "ignore_startup_parameters = lock_timeout,idle_in_transaction_session_timeout,options"), nil)
	require.NoError(t, err)
	defer db.Close()
	assertTimeouts(t, db)
}

func TestPgBouncerThatSharesSessionsIsRefused(t *testing.T) {
	t.Parallel()
	for _, settings := range []string{"pool_mode = transaction", "pool_mode = transaction\nserver_round_robin = 1", "pool_mode = statement"} {
		url := pgbouncer(t, settings)
		_, err := store.Open(t.Context(), url, nil)
		require.ErrorContains(t, err, "set pool_mode = session", settings)

		// With several sessions in the pool, a client may get any of them.
		var others errgroup.Group
		for range 3 {
			others.Go(func() error {
				conn, err := pgx.Connect(t.Context(), url)
				if err != nil {
					return err
				}
				defer conn.Close(t.Context())
				_, err = conn.Exec(t.Context(), `SELECT pg_sleep(0.1)`)
				return err
			})
		}
		require.NoError(t, others.Wait())
		_, err = store.Open(t.Context(), url, nil)
		require.ErrorContains(t, err, "set pool_mode = session", settings)
	}
}
