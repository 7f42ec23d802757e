package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/store"
)

// Restore brings an empty database to the backup's version, loads it in one transaction, and migrates it on. It
// refuses a database that holds data. It needs no right beyond owning the database.
func (f *File) Restore(ctx context.Context, url string) (summary Summary, err error) {
	err = whileEmpty(ctx, url, func(tx pgx.Tx, all tables, version int64) error {
		if known := store.KnownVersion(); version > known {
			return fmt.Errorf("the database is at version %d and this carrel knows only %d: restore into a new one", version, known)
		}
		if version > f.Version {
			return unmigrate(ctx, tx, all)
		}
		return nil
	})
	if err != nil {
		return summary, err
	}
	if err := store.MigrateTo(ctx, url, f.Version); err != nil {
		return summary, err
	}
	err = whileEmpty(ctx, url, func(tx pgx.Tx, all tables, version int64) (err error) {
		if version != f.Version {
			return errors.New("another carrel migrated the database meanwhile: stop it, and restore again")
		}
		summary, err = f.load(ctx, tx, all)
		return err
	})
	if err != nil {
		return summary, err
	}
	if err := store.Migrate(ctx, url); err != nil {
		return summary, fmt.Errorf("the backup is loaded, but not up to date: %w", err)
	}
	return summary, nil
}

func whileEmpty(ctx context.Context, url string, work func(tx pgx.Tx, all tables, version int64) error) error {
	// The first look takes no lock that would stall a library in use.
	check := func(tx pgx.Tx, all tables) error { return requireEmpty(ctx, tx, all) }
	if err := transact(ctx, url, pgx.TxOptions{}, "ACCESS SHARE", check); err != nil {
		return err
	}
	return transact(ctx, url, pgx.TxOptions{}, "ACCESS EXCLUSIVE", func(tx pgx.Tx, all tables) error {
		if err := check(tx, all); err != nil {
			return err
		}
		version, err := all.version(ctx, tx)
		if err != nil {
			return err
		}
		return work(tx, all, version)
	})
}

func (f *File) load(ctx context.Context, tx pgx.Tx, all tables) (Summary, error) {
	summary := Summary{TakenAt: f.TakenAt}
	resume, err := suspendGuards(ctx, tx, all)
	if err != nil {
		return summary, err
	}
	// Restarting the sequences also makes setting them part of the transaction.
	if _, err := tx.Exec(ctx, `TRUNCATE `+all.names()+` RESTART IDENTITY`); err != nil {
		return summary, err
	}
	err = f.read(func(t table, rows io.Reader) error {
		if !all.has(t.Name) {
			if store.Owns(t.Name) {
				return fmt.Errorf("the database lacks the table %s: restore into a new one", t.Name)
			}
			summary.LeftOut = append(summary.LeftOut, t.Name)
			return nil
		}
		copied, err := tx.Conn().PgConn().CopyFrom(ctx, rows, `COPY `+t.withColumns()+` FROM STDIN`)
		if err != nil {
			return fmt.Errorf("restore %s: %w", t.Name, err)
		}
		summary.Rows += copied.RowsAffected()
		return nil
	})
	if err != nil {
		return summary, err
	}
	if _, err := tx.Exec(ctx, `SELECT setval(to_regclass(quote_ident(key)), value::bigint) FROM jsonb_each_text($1)`, f.Sequences); err != nil {
		return summary, err
	}
	if err := raiseVersions(ctx, tx, all, f.TakenAt); err != nil {
		return summary, err
	}
	_, err = tx.Exec(ctx, resume+`; ANALYZE `+all.names())
	return summary, err
}

// suspendGuards lets tables load in any order, and keeps triggers from counting what is counted already. An owner
// may drop a foreign key but not disable it. The statements returned put all back, and so check every reference.
func suspendGuards(ctx context.Context, tx pgx.Tx, all tables) (resume string, err error) {
	var suspending, resuming []string
	var off, on string
	rows, _ := tx.Query(ctx, `
		WITH loaded AS (SELECT quote_ident(name)::regclass AS id FROM unnest($1::text[]) AS name)
		SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', id, conname),
		       format('ALTER TABLE %s ADD CONSTRAINT %I %s', id, conname, pg_get_constraintdef(oid))
		FROM loaded JOIN pg_constraint ON conrelid = id WHERE contype = 'f'
		UNION ALL
		SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', id, tgname), format('ALTER TABLE %s ENABLE TRIGGER %I', id, tgname)
		FROM loaded JOIN pg_trigger ON tgrelid = id WHERE NOT tgisinternal AND tgenabled = 'O'`,
		store.Column(all, func(t table) string { return t.Name }))
	if _, err := pgx.ForEachRow(rows, []any{&off, &on}, func() error {
		suspending, resuming = append(suspending, off), append(resuming, on)
		return nil
	}); err != nil {
		return "", err
	}
	_, err = tx.Exec(ctx, strings.Join(suspending, ";"))
	return strings.Join(resuming, ";"), err
}
