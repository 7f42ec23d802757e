package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"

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
func Migrate(ctx context.Context, url string) error {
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

	files, err := fs.Sub(migrationFiles, "migrations")
	if err != nil {
		return err
	}
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600))
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, db, files, goose.WithSessionLocker(locker), goose.WithGoMigrations(
		goose.NewGoMigration(2, &goose.GoFunc{RunTx: install}, nil),
		goose.NewGoMigration(3, &goose.GoFunc{RunDB: func(ctx context.Context, _ *sql.DB) error { return migrateRiver(ctx, config, 8) }}, nil),
	))
	if err != nil {
		return err
	}

	stored, err := provider.GetDBVersion(ctx)
	if err != nil {
		return fmt.Errorf("read the database's version: %w", err)
	}
	sources := provider.ListSources()
	if known := sources[len(sources)-1].Version; stored > known {
		return fmt.Errorf("the database is at version %d and this carrel knows only %d: run a newer carrel", stored, known)
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate the database: %w", err)
	}
	return nil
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
