package notify

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

const insertSQL = `
	INSERT INTO notices (user_id, reservation_id, kind, facts, created_at)
	SELECT person, nullif(reservation, 0), kind, facts, at
	FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::jsonb[], $5::timestamptz[])
	     AS notice (person, reservation, kind, facts, at)`

// insertForMailSQL also returns the notices whose person has an address.
const insertForMailSQL = `
	WITH stored AS (` + insertSQL + ` RETURNING id, user_id)
	SELECT id FROM stored WHERE (SELECT email <> '' FROM users WHERE users.id = stored.user_id)`

// Store writes the notices in order and queues their mail, both to take effect only if tx commits. It is for
// other services, which have checked who is acting.
func (s *Service) Store(ctx context.Context, tx *store.Tx, notices []*ent.Notice) error {
	if len(notices) == 0 {
		return nil
	}
	columns := []any{
		store.Column(notices, func(n *ent.Notice) int64 { return int64(n.UserID) }),
		store.Column(notices, func(n *ent.Notice) int64 { return int64(n.ReservationID) }),
		store.Column(notices, func(n *ent.Notice) string { return string(n.Kind) }),
		store.Column(notices, func(n *ent.Notice) rules.Facts { return n.Facts }),
		store.Column(notices, func(n *ent.Notice) time.Time { return n.CreatedAt }),
	}
	if s.queue == nil {
		tx.Later(insertSQL, columns...)
		return nil
	}

	var statements pgx.Batch
	var addressed []int
	statements.Queue(insertForMailSQL, columns...).Query(func(rows pgx.Rows) (err error) {
		addressed, err = pgx.CollectRows(rows, pgx.RowTo[int])
		return err
	})
	if err := tx.Send(ctx, &statements); err != nil || len(addressed) == 0 {
		return err
	}
	return s.enqueue(ctx, tx, addressed...)
}
