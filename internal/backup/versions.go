package backup

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
)

// leastLeap is how far versions rise, besides one for each second of the backup's age. That addition keeps a
// second restore of a backup ahead of what clients saw after the first.
const leastLeap = 1_000_000

// raiseVersions makes everything news to a client that is still open, and may have seen changes that the backup
// lacks. Every seat goes above its room's old version: one that has not changed for long may be millions below it.
func raiseVersions(ctx context.Context, tx pgx.Tx, all tables, takenAt time.Time) error {
	var leap int64
	err := tx.QueryRow(ctx, `SELECT $1::bigint + greatest(0, extract(epoch FROM now() - $2::timestamptz))::bigint`, leastLeap, takenAt).Scan(&leap)
	if err != nil {
		return err
	}
	var statements pgx.Batch
	statements.Queue(`
		UPDATE seats SET version = rooms.version + $1 + place
		FROM rooms, (SELECT id, row_number() OVER (PARTITION BY room_id ORDER BY version, id) AS place FROM seats) AS ranked
		WHERE rooms.id = seats.room_id AND ranked.id = seats.id`, leap)
	statements.Queue(`
		UPDATE rooms SET (version, revision) = (
			SELECT raised, raised FROM (SELECT rooms.version + $1 + count(*) + 1 FROM seats WHERE room_id = rooms.id) AS top (raised))`, leap)
	if all.has("rounds") {
		statements.Queue(`UPDATE rounds SET version = version + $1, revision = revision + $1`, leap)
	}
	return tx.SendBatch(ctx, &statements).Close()
}
