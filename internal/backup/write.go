package backup

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/jackc/pgx/v5"
	"github.com/klauspost/compress/zstd"
)

// Write streams every table and sequence as they were at one instant. It holds up no booking, and does not migrate.
func Write(ctx context.Context, url string, to io.Writer) (summary Summary, err error) {
	packed, err := zstd.NewWriter(to, zstd.WithEncoderCRC(true), zstd.WithWindowSize(window))
	if err != nil {
		return summary, err
	}
	snapshot := pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}
	err = transact(ctx, url, snapshot, "ACCESS SHARE", func(tx pgx.Tx, all tables) error {
		m, err := describe(ctx, tx, all)
		if err != nil {
			return err
		}
		summary.TakenAt = m.TakenAt
		if err := json.NewEncoder(packed).Encode(m); err != nil {
			return err
		}
		for _, t := range all {
			copied, err := tx.Conn().PgConn().CopyTo(ctx, packed, `COPY `+t.withColumns()+` TO STDOUT`)
			if err != nil {
				return fmt.Errorf("back up %s: %w", t.Name, err)
			}
			summary.Rows += copied.RowsAffected()
			if _, err := io.WriteString(packed, endOfTable); err != nil {
				return err
			}
		}
		return nil
	})
	if closing := packed.Close(); err == nil {
		err = closing
	}
	return summary, err
}

func describe(ctx context.Context, tx pgx.Tx, all tables) (m manifest, err error) {
	m = manifest{Format: format, Tables: all}
	if m.Version, err = all.version(ctx, tx); err != nil {
		return m, err
	}
	if m.Version == 0 {
		return m, errors.New("there is no Carrel in this database: check CARREL_DATABASE_URL or CARREL_DATA_DIR")
	}
	// Sequences know no snapshot. Read after it was taken, each is at least as far as any id in it.
	// One that the role may not read looks unused.
	var hidden *string
	err = tx.QueryRow(ctx, `
		SELECT now(), coalesce(jsonb_object_agg(sequencename, last_value) FILTER (WHERE last_value IS NOT NULL), '{}'),
		       min(sequencename::text) FILTER (WHERE NOT has_sequence_privilege(format('%I.%I', schemaname, sequencename), 'SELECT, USAGE'))
		FROM pg_sequences WHERE schemaname = current_schema()`).Scan(&m.TakenAt, &m.Sequences, &hidden)
	if hidden != nil {
		return m, fmt.Errorf("this role may not read the sequence %s", *hidden)
	}
	return m, err
}
