package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/localpg"
)

// lab is what all trials share: a folder, and a PostgreSQL with furnished databases to copy.
type lab struct {
	options
	dir         string
	postgres    *localpg.Server
	postgresPID int
}

func openLab(ctx context.Context, opts options) (_ *lab, err error) {
	l := &lab{options: opts}
	if l.Profile != "" {
		if err := os.MkdirAll(l.Profile, 0o750); err != nil {
			return nil, err
		}
	}
	if l.dir = l.Keep; l.dir == "" {
		if l.dir, err = os.MkdirTemp("", "carrel-bench-"); err != nil {
			return nil, err
		}
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, l.close())
		}
	}()
	l.postgres, err = localpg.Start(ctx, localpg.Config{
		Dir:      l.dir,
		Settings: map[string]string{"fsync": "on", "synchronous_commit": "on"},
	})
	if err != nil {
		return nil, err
	}
	err = l.connect(ctx, "postgres", func(conn *pgx.Conn) error {
		return conn.QueryRow(ctx, `SELECT split_part(pg_read_file('postmaster.pid'), E'\n', 1)::int`).Scan(&l.postgresPID)
	})
	return l, err
}

func (l *lab) close() error {
	var err error
	if l.postgres != nil {
		err = l.postgres.Stop()
	}
	if l.Keep == "" {
		err = errors.Join(err, os.RemoveAll(l.dir))
	}
	return err
}

func (l *lab) databaseURL(database string) string {
	address, _ := url.Parse(l.postgres.URL()) // localpg wrote it.
	address.Path = "/" + database
	return address.String()
}

func (l *lab) connect(ctx context.Context, database string, use func(*pgx.Conn) error) error {
	conn, err := pgx.Connect(ctx, l.databaseURL(database))
	if err != nil {
		return err
	}
	return errors.Join(use(conn), conn.Close(ctx))
}

// execute runs each statement in a transaction of its own.
func (l *lab) execute(ctx context.Context, database string, statements ...string) error {
	return l.connect(ctx, database, func(conn *pgx.Conn) error {
		for _, statement := range statements {
			if _, err := conn.Exec(ctx, statement); err != nil {
				return fmt.Errorf("%s: %w", statement, err)
			}
		}
		return nil
	})
}

// carrel prepares a command with the default settings, whatever the caller's environment holds.
func (l *lab) carrel(ctx context.Context, database string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, l.Carrel, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "CARREL_") })
	cmd.Env = append(cmd.Env, "CARREL_DATABASE_URL="+l.databaseURL(database), "CARREL_DATA_DIR="+filepath.Join(l.dir, "data"))
	return cmd
}

// output runs a command to its end. A failure's error holds all that it printed.
func output(cmd *exec.Cmd) (string, error) {
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%.80s: %w\n%s%s", strings.Join(cmd.Args, " "), err, out, &complaints)
	}
	return string(out), nil
}
