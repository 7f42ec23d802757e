package people

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/store"
)

//go:embed export.sql
var exportSQL string

// Export returns all that is stored about a person as JSON, without secrets or anyone else's identity. That person
// may call it, and admins. It fails with NotFound.
func (s *Service) Export(ctx context.Context, actor access.Actor, id int) (string, error) {
	needed := access.Admin
	if id == actor.Self() {
		needed = access.Reader
	}
	if err := actor.Require(needed); err != nil {
		return "", err
	}
	var document []byte
	err := s.db.Snapshot(ctx, func(tx *store.Tx) error {
		if _, err := find(ctx, tx, id); err != nil {
			return err
		}
		var statements pgx.Batch
		statements.Queue(`SELECT set_config('TimeZone', 'UTC', true), set_config('IntervalStyle', 'iso_8601', true), set_config('jit', 'off', true)`)
		statements.Queue(exportSQL, id).QueryRow(func(row pgx.Row) error { return row.Scan(&document) })
		return tx.Send(ctx, &statements)
	})
	if err != nil {
		return "", err
	}
	var readable bytes.Buffer
	err = json.Indent(&readable, document, "", "  ")
	return readable.String(), err
}
