// Package store owns the connection to PostgreSQL: migrations, transactions, the clock, and the batching
// that lets many requests share one round trip.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/metrics"
)

const defaultConnections = 16

// DB is the database. Its ent client runs each statement by itself; use Write or Snapshot for several.
type DB struct {
	*ent.Client
	// Pool is for the few statements that are too hot for ent.
	Pool *pgxpool.Pool
	// Metrics are here since everything that has something to count has the database.
	Metrics *metrics.Metrics

	sql   *sql.DB
	clock Clock
}

// Open migrates the database and connects to it. With a nil clock, the time is PostgreSQL's.
func Open(ctx context.Context, url string, clock Clock) (*DB, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("the database URL: %w", err)
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = defaultConnections
	}
	config.AfterConnect = limitWaits

	if err := Migrate(ctx, url); err != nil {
		return nil, err
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	db := stdlib.OpenDBFromPool(pool)
	client := ent.NewClient(ent.Driver(entsql.OpenDB(dialect.Postgres, db)))
	return &DB{Client: client, Pool: pool, Metrics: metrics.New(), sql: db, clock: clock}, nil
}

// Close waits for the statements under way, and disconnects.
func (db *DB) Close() error {
	defer db.Pool.Close()
	return db.sql.Close()
}

// Clock replaces PostgreSQL's time, in tests and simulations.
type Clock func() time.Time

// Pinned returns the injected clock's time, or nil. Statements read the time as
// coalesce($pinned, clock_timestamp()), so that no node's own clock matters.
func (c Clock) Pinned() *time.Time {
	if c == nil {
		return nil
	}
	return new(c())
}

// NowSQL reads the time, given Pinned as $1. It is whole milliseconds, which every client can represent.
const NowSQL = `SELECT date_trunc('milliseconds', coalesce($1::timestamptz, clock_timestamp()))`

// PlanByKey opens a pipeline or a transaction whose every statement goes by key. Left alone, PostgreSQL
// would plan each afresh, or keep a scan that it chose while the tables were empty.
const PlanByKey = `SELECT set_config('plan_cache_mode', 'force_generic_plan', true), set_config('jit', 'off', true),
	set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
	set_config('enable_hashjoin', 'off', true), set_config('enable_mergejoin', 'off', true)`

// PlanAfresh opens a transaction whose statements are planned for their values, where the best index depends on those.
const PlanAfresh = `SELECT set_config('plan_cache_mode', 'force_custom_plan', true), set_config('jit', 'off', true),
	set_config('max_parallel_workers_per_gather', '0', true)`

// Search runs reads with PlanAfresh, in a snapshot.
func (db *DB) Search(ctx context.Context, work func(*Tx) error) error {
	return db.Snapshot(ctx, func(tx *Tx) error {
		var statements pgx.Batch
		statements.Queue(PlanAfresh)
		if err := tx.Send(ctx, &statements); err != nil {
			return err
		}
		return work(tx)
	})
}

// Clock returns the injected clock, which is nil in production.
func (db *DB) Clock() Clock { return db.clock }

// Now reads the time.
func (db *DB) Now(ctx context.Context) (now time.Time, err error) {
	err = db.Pool.QueryRow(ctx, NowSQL, db.clock.Pinned()).Scan(&now)
	return now, err
}

// Absent turns ent's not-found error into a nil result.
func Absent[T any](found *T, err error) (*T, error) {
	if _, missing := errors.AsType[*ent.NotFoundError](err); missing {
		return nil, nil
	}
	return found, err
}
