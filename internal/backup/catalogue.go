package backup

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carrel-app/carrel/internal/store"
)

// transact runs work with all tables locked in a mode, from before its first look at them.
func transact(ctx context.Context, url string, options pgx.TxOptions, mode string, work func(pgx.Tx, tables) error) error {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return fmt.Errorf("the database URL: %w", err)
	}
	conn, err := pgx.ConnectConfig(ctx, config.ConnConfig)
	if err != nil {
		return fmt.Errorf("cannot reach PostgreSQL: %w", err)
	}
	defer conn.Close(context.WithoutCancel(ctx))
	all, err := listTables(ctx, conn)
	if err != nil {
		return err
	}
	return pgx.BeginTxFunc(ctx, conn, options, func(tx pgx.Tx) error {
		opening := portableText
		if len(all) > 0 {
			opening = `LOCK ` + all.names() + ` IN ` + mode + ` MODE;` + opening
		}
		if _, err := tx.Exec(ctx, opening); err != nil {
			return err
		}
		// A migration may have ended while the locks were awaited.
		if all, err = listTables(ctx, tx.Conn()); err != nil {
			return err
		}
		return work(tx, all)
	})
}

// portableText overrides whatever a server's settings would do to the text of values, or to a long transaction.
const portableText = `
	SELECT set_config(name, wanted, true) FROM pg_settings JOIN (VALUES
		('client_encoding', 'UTF8'), ('DateStyle', 'ISO'), ('IntervalStyle', 'postgres'), ('TimeZone', 'UTC'),
		('extra_float_digits', '3'), ('row_security', 'off'), ('statement_timeout', '0'),
		('idle_in_transaction_session_timeout', '0'), ('transaction_timeout', '0')
	) AS needed (name, wanted) USING (name)`

type table struct {
	Name    string   `json:"name"`
	Columns []string `json:"columns"`
}

func quote(name string) string { return pgx.Identifier{name}.Sanitize() }

func (t table) withColumns() string {
	return quote(t.Name) + " (" + strings.Join(store.Column(t.Columns, quote), ", ") + ")"
}

type tables []table

func listTables(ctx context.Context, conn *pgx.Conn) (tables, error) {
	rows, _ := conn.Query(ctx, `
		SELECT relname::text, ARRAY(
			SELECT attname::text FROM pg_attribute
			WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum)
		FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
		WHERE nspname = current_schema() AND relkind = 'r'
		  AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = c.tableoid AND objid = c.oid AND deptype = 'e')
		ORDER BY relname`)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[table])
}

func (all tables) has(name string) bool {
	return slices.ContainsFunc(all, func(t table) bool { return t.Name == name })
}

func (all tables) names() string {
	return strings.Join(store.Column(all, func(t table) string { return quote(t.Name) }), ", ")
}

// version is 0 for a database that was never migrated.
func (all tables) version(ctx context.Context, tx pgx.Tx) (version int64, err error) {
	if all.has("goose_db_version") {
		err = tx.QueryRow(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version)
	}
	return version, err
}
