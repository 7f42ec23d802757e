package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// limitWaits keeps a stalled process from holding a room for long, and others from queueing behind it for ever.
// As startup parameters, PgBouncer would refuse these settings or drop them.
func limitWaits(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '15s'`)
	return err
}

// requireSessions refuses a pooler that passes PostgreSQL's sessions from client to client: the timeouts, the lock
// on migrations, prepared statements and LISTEN all live in one. It shows in a connection that changes its
// session, or in two that have the same.
func requireSessions(ctx context.Context, db *sql.DB) error {
	const connections, askings = 2, 3
	sessions := map[int]bool{}
	for opened := 1; opened <= connections; opened++ {
		conn, err := db.Conn(ctx)
		if err != nil {
			return fmt.Errorf("cannot reach PostgreSQL: %w", err)
		}
		defer conn.Close()
		for range askings {
			var session int
			if err := conn.QueryRowContext(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeExec).Scan(&session); err != nil {
				return fmt.Errorf("cannot reach PostgreSQL: %w", err)
			}
			if sessions[session] = true; len(sessions) != opened {
				return errors.New("the database URL leads to a pooler that shares sessions between its clients: " +
					"set pool_mode = session in PgBouncer, or connect to PostgreSQL itself")
			}
		}
	}
	return nil
}
