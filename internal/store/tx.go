package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/carrel-app/carrel/ent"
)

// Tx is one transaction, open to ent and to pipelined SQL alike.
type Tx struct {
	*ent.Client

	conn  *sql.Conn
	clock Clock
}

// Write runs work in a READ COMMITTED transaction, and commits unless it fails.
func (db *DB) Write(ctx context.Context, work func(*Tx) error) error {
	return db.transact(ctx, &sql.TxOptions{Isolation: sql.LevelReadCommitted}, work)
}

// Snapshot runs reads that all see the database at one instant.
func (db *DB) Snapshot(ctx context.Context, work func(*Tx) error) error {
	return db.transact(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}, work)
}

func (db *DB) transact(ctx context.Context, options *sql.TxOptions, work func(*Tx) error) error {
	conn, err := db.sql.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	// Only this function ends the transaction: a rollback from another goroutine would race with Send.
	tx, err := conn.BeginTx(context.WithoutCancel(ctx), options)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()

	driver := txDriver{entsql.NewDriver(dialect.Postgres, entsql.Conn{ExecQuerier: tx})}
	if err := work(&Tx{Client: ent.NewClient(ent.Driver(driver)), conn: conn, clock: db.clock}); err != nil {
		return err
	}
	return tx.Commit()
}

// txDriver keeps the transactions that ent opens for its own writes inside ours.
type txDriver struct{ *entsql.Driver }

func (d txDriver) Tx(context.Context) (dialect.Tx, error) { return dialect.NopTx(d), nil }

// Send runs the statements in order, in one round trip.
func (tx *Tx) Send(ctx context.Context, statements *pgx.Batch) error {
	return tx.conn.Raw(func(conn any) error {
		return conn.(*stdlib.Conn).Conn().SendBatch(ctx, statements).Close()
	})
}

// Clock returns the injected clock, which is nil in production.
func (tx *Tx) Clock() Clock { return tx.clock }

// Now reads the time.
func (tx *Tx) Now(ctx context.Context) (now time.Time, err error) {
	err = tx.conn.QueryRowContext(ctx, NowSQL, tx.clock.Pinned()).Scan(&now)
	return now, err
}

// Column returns one value of each row, as an array for unnest.
func Column[Row, Value any](rows []Row, get func(Row) Value) []Value {
	values := make([]Value, len(rows))
	for i, row := range rows {
		values[i] = get(row)
	}
	return values
}

// Instants is Column for times, some of which may be null.
func Instants[Row any](rows []Row, get func(Row) *time.Time) pgtype.FlatArray[pgtype.Timestamptz] {
	return Column(rows, func(row Row) pgtype.Timestamptz {
		if t := get(row); t != nil {
			return pgtype.Timestamptz{Time: *t, Valid: true}
		}
		return pgtype.Timestamptz{}
	})
}

// Unavailable reports whether the database could not be reached, or kept a lock from us for too long:
// nothing is wrong with the request, and it may be sent again.
func Unavailable(err error) bool {
	const lockNotAvailable = "55P03"
	if refused, ok := errors.AsType[*pgconn.PgError](err); ok && refused.Code == lockNotAvailable {
		return true
	}
	_, unreachable := errors.AsType[*pgconn.ConnectError](err)
	return unreachable
}
