package testenv

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/localpg"
	"github.com/carrel-app/carrel/internal/store"
)

// shared is the test binary's one PostgreSQL, set by Main.
var shared *postgres

// Database returns the URL of a new, migrated database, which is dropped when
// the test ends. It is safe in parallel tests.
func Database(tb testing.TB) string {
	tb.Helper()
	pg := running(tb)
	if err := pg.migrateOnce(); err != nil {
		tb.Fatalf("migrate the template database: %v", err)
	}
	return pg.copyOf(tb, "migrated")
}

// EmptyDatabase is like Database, but has no tables.
func EmptyDatabase(tb testing.TB) string {
	tb.Helper()
	return running(tb).copyOf(tb, "template0")
}

func running(tb testing.TB) *postgres {
	tb.Helper()
	if shared == nil {
		tb.Fatal("this package needs: func TestMain(m *testing.M) { testenv.Main(m) }")
	}
	if err := shared.startOnce(); err != nil {
		tb.Fatal(err)
	}
	return shared
}

type postgres struct {
	startOnce, migrateOnce func() error

	server    *localpg.Server
	removeDir func() error
	copies    atomic.Int64
}

func newPostgres() *postgres {
	pg := &postgres{}
	pg.startOnce = sync.OnceValue(pg.start)
	pg.migrateOnce = sync.OnceValue(pg.migrate)
	return pg
}

func (pg *postgres) start() (err error) {
	if _, err := localpg.BinDir(); err != nil {
		return err // tests never download
	}
	var dir string
	if dir, pg.removeDir, err = selfRemovingDir(); err != nil {
		return err
	}
	pg.server, err = localpg.Start(context.Background(), localpg.Config{Dir: dir, Settings: map[string]string{
		"fsync":            "off",
		"full_page_writes": "off",
		"max_connections":  "500",
		"shared_buffers":   "128MB",
	}})
	return err
}

func (pg *postgres) stop() (err error) {
	if pg.server != nil {
		err = pg.server.Stop()
	}
	if pg.removeDir != nil {
		err = errors.Join(err, pg.removeDir())
	}
	return err
}

func (pg *postgres) migrate() error {
	if err := pg.exec("CREATE DATABASE migrated"); err != nil {
		return err
	}
	return store.Migrate(context.Background(), pg.url("migrated"))
}

func (pg *postgres) copyOf(tb testing.TB, template string) string {
	tb.Helper()
	name := fmt.Sprintf("test_%d", pg.copies.Add(1))
	if err := pg.exec("CREATE DATABASE " + name + " TEMPLATE " + template); err != nil {
		tb.Fatalf("create a test database: %v", err)
	}
	tb.Cleanup(func() {
		if err := pg.exec("DROP DATABASE " + name + " WITH (FORCE)"); err != nil {
			tb.Errorf("drop the test database: %v", err)
		}
	})
	return pg.url(name)
}

func (pg *postgres) url(database string) string {
	return strings.Replace(pg.server.URL(), "/carrel?", "/"+database+"?", 1)
}

func (pg *postgres) exec(statement string) error {
	ctx := context.Background() // a test's own context is over before its cleanups run
	conn, err := pgx.Connect(ctx, pg.server.URL())
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, statement)
	return errors.Join(err, conn.Close(ctx))
}

// selfRemovingDir makes a temporary folder that goes away even if the tests
// panic, time out or are interrupted: a shell removes it once its input closes.
// PostgreSQL shuts itself down within a minute of losing its files.
func selfRemovingDir() (dir string, remove func() error, err error) {
	if dir, err = os.MkdirTemp("", "carrel-test-"); err != nil {
		return "", nil, err
	}
	janitor := exec.CommandContext(context.Background(), "sh", "-c", `trap '' INT HUP TERM; read -r _; rm -rf "$0"`, dir)
	input, err := janitor.StdinPipe()
	if err == nil {
		err = janitor.Start()
	}
	if err != nil {
		return "", nil, errors.Join(err, os.Remove(dir))
	}
	return dir, func() error { return errors.Join(input.Close(), janitor.Wait()) }, nil
}
