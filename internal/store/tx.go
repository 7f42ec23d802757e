package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"io"
	"net"
	"slices"
	"strings"
	"time"

	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/carrel-app/carrel/ent"
)

// Tx is one transaction, open to ent and to pipelined SQL alike. BEGIN travels with its first statement and
// COMMIT can with its last: each round trip saved is time in which a room is not locked.
type Tx struct {
	*ent.Client

	conn  *sql.Conn
	clock Clock
	// later has the statements that travel with the next: at first, BEGIN.
	later     pgx.Batch
	committed bool
}

// Write runs work in a READ COMMITTED transaction, and commits unless it fails.
func (db *DB) Write(ctx context.Context, work func(*Tx) error) error {
	return db.transact(ctx, `BEGIN ISOLATION LEVEL READ COMMITTED`, work)
}

// Snapshot runs reads that all see the database at one instant.
func (db *DB) Snapshot(ctx context.Context, work func(*Tx) error) error {
	return db.transact(ctx, `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY`, work)
}

func (db *DB) transact(ctx context.Context, begin string, work func(*Tx) error) error {
	conn, err := db.sql.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	tx := &Tx{conn: conn, clock: db.clock}
	tx.Later(begin)
	defer func() {
		if !tx.committed {
			// If this fails too, the pool discards the connection.
			_, _ = conn.ExecContext(context.WithoutCancel(ctx), `ROLLBACK`)
		}
	}()

	tx.Client = ent.NewClient(ent.Driver(txDriver{entsql.NewDriver(dialect.Postgres, entsql.Conn{ExecQuerier: entConn{tx}})}))
	if err := work(tx); err != nil || tx.committed {
		return err
	}
	return tx.Commit(ctx, new(pgx.Batch))
}

// Later runs a statement ahead of the next, in its round trip, which is also where a failure shows.
func (tx *Tx) Later(statement string, args ...any) { tx.later.Queue(statement, args...) }

// Send runs the statements in order, in one round trip.
func (tx *Tx) Send(ctx context.Context, statements *pgx.Batch) error {
	statements.QueuedQueries, tx.later = append(tx.later.QueuedQueries, statements.QueuedQueries...), pgx.Batch{}
	return tx.conn.Raw(func(conn any) error {
		return conn.(*stdlib.Conn).Conn().SendBatch(ctx, statements).Close()
	})
}

// Commit runs the last statements and, unless one fails, commits, all in one round trip.
func (tx *Tx) Commit(ctx context.Context, statements *pgx.Batch) error {
	statements.Queue(`COMMIT`).Exec(func(tag pgconn.CommandTag) error {
		if tag.String() == "ROLLBACK" {
			return pgx.ErrTxCommitRollback
		}
		return nil
	})
	err := tx.Send(ctx, statements)
	tx.committed = err == nil
	return err
}

// txDriver keeps the transactions that ent opens for its own writes inside ours.
type txDriver struct{ *entsql.Driver }

func (d txDriver) Tx(context.Context) (dialect.Tx, error) { return dialect.NopTx(d), nil }

// entConn sends what was left for later ahead of ent's statements.
type entConn struct{ tx *Tx }

func (c entConn) flush(ctx context.Context) error {
	if c.tx.later.Len() == 0 {
		return nil
	}
	return c.tx.Send(ctx, new(pgx.Batch))
}

func (c entConn) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	if err := c.flush(ctx); err != nil {
		return nil, err
	}
	return c.tx.conn.ExecContext(ctx, query, args...)
}

func (c entConn) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if err := c.flush(ctx); err != nil {
		return nil, err
	}
	return c.tx.conn.QueryContext(ctx, query, args...)
}

// Clock returns the injected clock, which is nil in production.
func (tx *Tx) Clock() Clock { return tx.clock }

// Now reads the time.
func (tx *Tx) Now(ctx context.Context) (now time.Time, err error) {
	var statements pgx.Batch
	statements.Queue(NowSQL, tx.clock.Pinned()).QueryRow(func(row pgx.Row) error { return row.Scan(&now) })
	err = tx.Send(ctx, &statements)
	return now, err
}

var lostConnection = []error{io.EOF, io.ErrUnexpectedEOF, driver.ErrBadConn, sql.ErrConnDone, pgconn.ErrConnClosed, context.DeadlineExceeded}

// Unavailable reports whether the database could not be reached, or kept a lock from us for too long:
// nothing is wrong with the request, and it may be sent again.
func Unavailable(err error) bool {
	if refused, ok := errors.AsType[*pgconn.PgError](err); ok {
		// A lock or an idle transaction timed out; the server is a standby, full, stopping or starting; or a connection failed.
		return slices.Contains([]string{"55P03", "25P03", "25006", "53300"}, refused.Code) || strings.HasPrefix(refused.Code, "57P") || strings.HasPrefix(refused.Code, "08")
	}
	_, cut := errors.AsType[*net.OpError](err)
	_, unreachable := errors.AsType[*pgconn.ConnectError](err)
	return unreachable || cut || slices.ContainsFunc(lostConnection, func(cause error) bool { return errors.Is(err, cause) })
}
