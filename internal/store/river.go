package store

import (
	"context"
	"log/slog"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
)

// Lend gives work the open transaction as a pgx.Tx, which is what River queues jobs in. Work must not end or
// keep it, nor use tx meanwhile. If it fails, so must the transaction.
func (tx *Tx) Lend(ctx context.Context, work func(pgx.Tx) error) error {
	if err := (entConn{tx}).flush(ctx); err != nil {
		return err
	}
	return tx.conn.Raw(func(conn any) error {
		lent, err := conn.(*stdlib.Conn).Conn().BeginTx(ctx, pgx.TxOptions{BeginQuery: `SAVEPOINT lent`, CommitQuery: `RELEASE lent`})
		if err != nil {
			return err
		}
		if err := work(lent); err != nil {
			return err
		}
		return lent.Commit(ctx)
	})
}

// migrateRiver brings the job queue's tables to that version of River's schema. Its steps cannot share a
// transaction, so it records each itself, and goes on from there if it was interrupted.
func migrateRiver(ctx context.Context, config *pgxpool.Config, version int) error {
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return err
	}
	defer pool.Close()
	migrator, err := rivermigrate.New(riverpgxv5.New(pool), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, &rivermigrate.MigrateOpts{TargetVersion: version})
	return err
}
