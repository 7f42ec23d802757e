package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	templateDatabase = "library"
	readerCount      = 60_000
	roomCount        = 4
	roomSeats        = 500
	hallSeats        = 5000
)

// library describes the template database. Its rooms keep the default hours and policy.
type library struct {
	rooms   []room
	hall    room
	admin   string    // A token.
	readers []string  // A token each.
	nine    time.Time // Today at 09:00 on its clock.
}

// morningZone names a time zone in which now lies between 09:00 and 10:00, so that rooms are open.
func morningZone(now time.Time) string {
	return fmt.Sprintf("Etc/GMT%+d", -hoursEast(now)) // These names count westwards.
}

func hoursEast(now time.Time) int {
	east := 9 - now.UTC().Hour()
	if east < -12 {
		east += 24
	}
	return east
}

// local returns a moment as the library's clock shows it.
func (l *library) local(moment time.Time) time.Time {
	return moment.In(time.FixedZone("", hoursEast(l.nine)*60*60))
}

// at returns that hour on the library's clock, some days from today.
func (l *library) at(days, hour int) time.Time {
	return l.nine.Add(time.Duration(days*24+hour-9) * time.Hour)
}

func (l *lab) furnish(ctx context.Context) error {
	l.nine = time.Now().Truncate(time.Hour)
	if err := l.execute(ctx, "postgres", "CREATE DATABASE "+templateDatabase); err != nil {
		return err
	}
	for _, step := range []func(context.Context) error{l.importSeats, l.importPeople, l.readRooms, l.analyze} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (l *lab) importSeats(ctx context.Context) error {
	lines := []string{"building,room,seat"}
	for i := range roomCount * roomSeats {
		lines = append(lines, fmt.Sprintf("Library,Room %d,%03d", i/roomSeats+1, i%roomSeats+1))
	}
	for i := range hallSeats {
		lines = append(lines, fmt.Sprintf("Library,Hall,%04d", i+1))
	}
	return l.importFile(ctx, templateDatabase, "seats", lines, "--time-zone", morningZone(l.nine))
}

func (l *lab) importPeople(ctx context.Context) error {
	names, lines := []string{"admin"}, []string{"username,role", "admin,admin"}
	for i := range readerCount {
		name := fmt.Sprintf("reader%05d", i)
		names, lines = append(names, name), append(lines, name+",reader")
	}
	if err := l.importFile(ctx, templateDatabase, "users", lines); err != nil {
		return err
	}
	var tokens []string
	for some := range slices.Chunk(names, 10_000) { // Systems limit the length of a command line.
		out, err := output(l.carrel(ctx, templateDatabase, append([]string{"token", "create"}, some...)...))
		if err != nil {
			return err
		}
		tokens = append(tokens, strings.Fields(out)...)
	}
	if len(tokens) != len(names) {
		return fmt.Errorf("carrel printed %d tokens for %d people", len(tokens), len(names))
	}
	l.admin, l.readers = tokens[0], tokens[1:]
	return nil
}

func (l *lab) importFile(ctx context.Context, database, kind string, lines []string, flags ...string) error {
	path := filepath.Join(l.dir, kind+".csv")
	if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")), 0o600); err != nil {
		return err
	}
	_, err := output(l.carrel(ctx, database, append([]string{"import", kind, path}, flags...)...))
	return err
}

// readRooms learns the ids, which every copy of the database shares.
func (l *lab) readRooms(ctx context.Context) (err error) {
	srv, err := startServer(l.carrel(ctx, templateDatabase, "serve", "--listen", anyPort))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, srv.stop()) }()
	listed, err := ask[struct{ Buildings []struct{ Rooms []room } }](ctx, srv, l.admin, roomsDocument, "{}")
	if err != nil {
		return err
	}
	for _, building := range listed.Buildings {
		for _, r := range building.Rooms {
			r, err := readMap(ctx, srv, l.admin, r)
			if err != nil {
				return err
			}
			switch len(r.Seats) {
			case roomSeats:
				l.rooms = append(l.rooms, r)
			case hallSeats:
				l.hall = r
			}
		}
	}
	if len(l.rooms) != roomCount || l.hall.ID == "" {
		return errors.New("the server does not show the seats that were imported")
	}
	return nil
}

// analyze does what autovacuum does soon after an import, and would never do in a copy.
func (l *lab) analyze(ctx context.Context) error {
	return l.connect(ctx, templateDatabase, func(conn *pgx.Conn) error {
		const filled = `SELECT string_agg(relid::regclass::text, ', ') FROM pg_stat_user_tables
			WHERE n_live_tup > current_setting('autovacuum_analyze_threshold')::int`
		var tables string
		if err := conn.QueryRow(ctx, filled).Scan(&tables); err != nil {
			return err
		}
		_, err := conn.Exec(ctx, "VACUUM ANALYZE "+tables)
		return err
	})
}
