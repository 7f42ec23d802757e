package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// shelfLife is how long a library stays in its daytime, with hours to spare.
const shelfLife = 6 * time.Hour

var (
	features = []string{"", "socket", "socket; window", "quiet", "socket; standing"}
	names    = strings.Fields("Ada Bo Chen Dara Emil Fen Gita Hui Ivo Jun Kofi Lena Ming Noor Omar Ping Quinn Rui Sana Tao")
)

// open returns the library of that size, and furnishes it unless the lab has a fresh one.
func (l *lab) open(ctx context.Context, s size) (*library, error) {
	path, lib := filepath.Join(l.dir, s.Name+".json"), new(library)
	if kept, err := os.ReadFile(path); err == nil && json.Unmarshal(kept, lib) == nil && lib.size == s && time.Since(lib.Nine) < shelfLife {
		return lib, nil
	}
	log.Printf("Furnishing the %s library", s.Name)
	lib = &library{size: s, Nine: time.Now().Truncate(time.Hour)}
	if err := l.execute(ctx, "postgres", "DROP DATABASE IF EXISTS "+s.Name, "CREATE DATABASE "+s.Name); err != nil {
		return nil, err
	}
	for _, step := range []func(context.Context, *library) error{l.importSeats, l.importPeople, l.readRooms, l.analyze, l.writeHistory} {
		if err := step(ctx, lib); err != nil {
			return nil, err
		}
	}
	described, err := json.Marshal(lib)
	return lib, errors.Join(err, os.WriteFile(path, described, 0o600))
}

func buildingName(i int) string { return fmt.Sprintf("Library %d", i+1) }

func (l *lab) importSeats(ctx context.Context, lib *library) error {
	lines := []string{"building,room,seat,features"}
	for i := range lib.RoomCount * lib.RoomSeats {
		r := i / lib.RoomSeats
		lines = append(lines, fmt.Sprintf("%s,Room %d,%03d,%s", buildingName(r%lib.Buildings), r+1, i%lib.RoomSeats+1, features[i%len(features)]))
	}
	for i := range lib.HallSeats {
		lines = append(lines, fmt.Sprintf("%s,Hall,%04d,", buildingName(0), i+1))
	}
	return l.importFile(ctx, lib.Name, "seats", lines, "--time-zone", morningZone(lib.Nine))
}

// students is how many of the first readers are in the group that chooses thesis topics.
func (s size) students() int { return s.People / 20 }

func (l *lab) importPeople(ctx context.Context, lib *library) error {
	holders, lines := []string{"admin"}, []string{"username,role,name,email,groups", "admin,admin,,,"}
	for i := range lib.People {
		group := fmt.Sprint("faculty", i%20)
		if i < lib.students() {
			group = "finalists"
		}
		if i < lib.Tokens {
			holders = append(holders, username(i))
		}
		lines = append(lines, fmt.Sprintf("%s,reader,%s %s,%[1]s@example.edu,%[4]s", username(i), names[i%len(names)], names[i/7%len(names)], group))
	}
	if err := l.importFile(ctx, lib.Name, "users", lines); err != nil {
		return err
	}
	var tokens []string
	for some := range slices.Chunk(holders, 10_000) { // Systems limit the length of a command line.
		out, err := output(l.carrel(ctx, lib.Name, append([]string{"token", "create"}, some...)...))
		if err != nil {
			return err
		}
		tokens = append(tokens, strings.Fields(out)...)
	}
	if len(tokens) != len(holders) {
		return fmt.Errorf("carrel printed %d tokens for %d people", len(tokens), len(holders))
	}
	lib.Admin, lib.Readers = tokens[0], tokens[1:]
	return nil
}

func (l *lab) writeLines(name string, lines []string) (path string, err error) {
	path = filepath.Join(l.dir, name)
	return path, os.WriteFile(path, []byte(strings.Join(lines, "\n")), 0o600)
}

func (l *lab) importFile(ctx context.Context, database, kind string, lines []string, flags ...string) error {
	path, err := l.writeLines(kind+".csv", lines)
	if err != nil {
		return err
	}
	_, err = output(l.carrel(ctx, database, append([]string{"import", kind, path}, flags...)...))
	return err
}

// readRooms learns the ids, which every copy of the database shares.
func (l *lab) readRooms(ctx context.Context, lib *library) (err error) {
	srv, err := startServer(l.carrel(ctx, lib.Name, "serve", "--listen", anyPort))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, srv.stop()) }()
	listed, err := ask[struct{ Buildings []struct{ Rooms []room } }](ctx, srv, lib.Admin, roomsDocument, "{}")
	if err != nil {
		return err
	}
	for _, building := range listed.Buildings {
		for _, r := range building.Rooms {
			r, err := readMap(ctx, srv, lib.Admin, r)
			if err != nil {
				return err
			}
			switch len(r.Seats) {
			case lib.RoomSeats:
				lib.Rooms = append(lib.Rooms, r)
			case lib.HallSeats:
				lib.Hall = r
			}
		}
	}
	if len(lib.Rooms) != lib.RoomCount || lib.Hall.ID == "" {
		return errors.New("the server does not show the seats that were imported")
	}
	return nil
}

// analyze does what autovacuum does soon after an import, and would never do in a copy.
func (l *lab) analyze(ctx context.Context, lib *library) error {
	return l.connect(ctx, lib.Name, func(conn *pgx.Conn) error {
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
