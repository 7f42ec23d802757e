package backup

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// bookkeeping has rows as soon as any command, or a server that nobody has used, has run.
var bookkeeping = []string{
	"goose_db_version", "installations", "report_state", "report_unread",
	"river_leader", "river_migration", "river_notification", "river_queue",
}

// requireEmpty fails if the database holds anything that someone put there.
func requireEmpty(ctx context.Context, tx pgx.Tx, all tables) error {
	for _, t := range all {
		condition, args := "true", []any(nil)
		switch {
		case slices.Contains(bookkeeping, t.Name):
			continue
		case t.Name == "room_policies":
			// An edit to a preset shows in the audit log.
			condition, args = "name <> ALL($1)", []any{slices.Collect(maps.Keys(rules.Presets()))}
		case t.Name == "credentials":
			// The link that creates the first admin is nobody's.
			condition = "user_id IS NOT NULL"
		}
		var used bool
		if err := tx.QueryRow(ctx, `SELECT EXISTS (SELECT FROM `+quote(t.Name)+` WHERE `+condition+`)`, args...).Scan(&used); err != nil {
			return err
		}
		if used {
			return fmt.Errorf("the database holds data (in %s), and is left as it is: restore into a new database or data folder", t.Name)
		}
	}
	return nil
}

// unmigrate drops what the migrations made, since they run only forwards.
func unmigrate(ctx context.Context, tx pgx.Tx, all tables) error {
	ours := slices.DeleteFunc(slices.Clone(all), func(t table) bool { return !store.Owns(t.Name) })
	if _, err := tx.Exec(ctx, `DROP TABLE `+ours.names()); err != nil {
		return err
	}
	var drops pgx.Batch
	var name, drop string
	rows, _ := tx.Query(ctx, `
		WITH here AS (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
		SELECT proname::text, 'DROP FUNCTION ' || p.oid::regprocedure FROM pg_proc p, here WHERE pronamespace = here.oid
		UNION ALL
		SELECT typname::text, 'DROP TYPE ' || t.oid::regtype FROM pg_type t, here WHERE typnamespace = here.oid AND typtype = 'e'
		ORDER BY 2`)
	if _, err := pgx.ForEachRow(rows, []any{&name, &drop}, func() error {
		if store.Owns(name) {
			drops.Queue(drop)
		}
		return nil
	}); err != nil {
		return err
	}
	return tx.SendBatch(ctx, &drops).Close()
}
