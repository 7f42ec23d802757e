package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"

	"github.com/carrel-app/carrel/internal/rules"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// Migrate brings an empty or older database up to date, and refuses a newer one. Any number of processes
// may call it at once.
func Migrate(ctx context.Context, url string) error { return MigrateTo(ctx, url, KnownVersion()) }

// MigrateTo is Migrate, but goes no further than a version.
func MigrateTo(ctx context.Context, url string, version int64) error {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return err
	}
	db := stdlib.OpenDB(*config.ConnConfig)
	defer db.Close()
	if err := db.PingContext(ctx); err != nil {
		return fmt.Errorf("cannot reach PostgreSQL: %w", err)
	}
	if err := requireSessions(ctx, db); err != nil {
		return err
	}

	provider, err := newMigrator(db, config)
	if err != nil {
		return err
	}
	stored, err := provider.GetDBVersion(ctx)
	if err != nil {
		return fmt.Errorf("read the database's version: %w", err)
	}
	if known := KnownVersion(); stored > known {
		return fmt.Errorf("the database is at version %d and this carrel knows only %d: run a newer carrel", stored, known)
	}
	if _, err := provider.UpTo(ctx, version); err != nil {
		return fmt.Errorf("migrate the database: %w", err)
	}
	return nil
}

func newMigrator(db *sql.DB, config *pgxpool.Config) (*goose.Provider, error) {
	files, err := fs.Sub(migrationFiles, "migrations")
	if err != nil {
		return nil, err
	}
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600))
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectPostgres, db, files, goose.WithSessionLocker(locker), goose.WithGoMigrations(
		goose.NewGoMigration(2, &goose.GoFunc{RunTx: install}, nil),
		goose.NewGoMigration(3, &goose.GoFunc{RunDB: func(ctx context.Context, _ *sql.DB) error { return migrateRiver(ctx, config, 8) }}, nil),
	))
}

// KnownVersion is that of the last migration.
func KnownVersion() int64 {
	// Listing the migrations connects to nothing, and they are compiled in.
	provider, err := newMigrator(new(sql.DB), nil)
	if err != nil {
		panic(err)
	}
	sources := provider.ListSources()
	return sources[len(sources)-1].Version
}

// Owns reports whether the migrations make a table, function or type of that name.
func Owns(name string) bool {
	creation := regexp.MustCompile(`(TABLE|FUNCTION|TYPE|RENAME TO) ` + regexp.QuoteMeta(name) + `\b`)
	paths, _ := fs.Glob(migrationFiles, "migrations/*.sql")
	return name == goose.DefaultTablename || strings.HasPrefix(name, "river_") || slices.ContainsFunc(paths, func(path string) bool {
		text, _ := migrationFiles.ReadFile(path)
		return creation.Match(text)
	})
}

// install writes the rows that a new installation starts with.
func install(ctx context.Context, tx *sql.Tx) error {
	presets := rules.Presets()
	for _, name := range slices.Sorted(maps.Keys(presets)) {
		if _, err := tx.ExecContext(ctx, `INSERT INTO room_policies (name, settings) VALUES ($1, $2)`, name, presets[name]); err != nil {
			return err
		}
	}
	_, err := tx.ExecContext(ctx, `INSERT INTO installations (key, secret, tariff) VALUES ($1, $2, $3)`,
		rand.Text(), []byte(rand.Text()), rules.DefaultTariff())
	return err
}
