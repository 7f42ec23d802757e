// Package audit appends to the log of who changed what. An entry is written in the transaction of its change.
package audit

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/store"
)

// Entry is one change. Zero ids and empty texts are stored as null.
type Entry = ent.AuditEntry

// Record stores the entries as the actor's, and as of now.
func Record(ctx context.Context, tx *store.Tx, actor access.Actor, entries ...*Entry) error {
	now, err := tx.Now(ctx)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		entry.At, entry.ActorID = now, actor.UserID
	}
	return Write(ctx, tx, entries...)
}

// Write stores the entries.
func Write(ctx context.Context, tx *store.Tx, entries ...*Entry) error {
	var statements pgx.Batch
	Queue(&statements, entries)
	return tx.Send(ctx, &statements)
}

// Queue adds the statement that stores the entries, in order, to a pipeline. The same statement queues them for the
// webhooks that listen, so that none is missed and no node needs to know of any.
func Queue(statements *pgx.Batch, entries []*Entry) {
	if len(entries) == 0 {
		return
	}
	statements.Queue(`
		WITH stored AS (INSERT INTO audit_entries (at, action, actor_id, room_id, seat_id, user_id, reservation_id, from_state, to_state, reason)
		SELECT at, action, nullif(actor, 0), nullif(room, 0), nullif(seat, 0), nullif(person, 0), nullif(reservation, 0),
		       nullif(was, ''), nullif(became, ''), nullif(reason, '')
		FROM unnest($1::timestamptz[], $2::text[], $3::bigint[], $4::bigint[], $5::bigint[], $6::bigint[], $7::bigint[],
		            $8::text[], $9::text[], $10::text[])
		     AS entry (at, action, actor, room, seat, person, reservation, was, became, reason)
		RETURNING id, at, action)
		INSERT INTO webhook_deliveries (webhook_id, entry_id, event, created_at, due_at)
		SELECT webhooks.id, stored.id, action, at, at FROM webhooks, stored
		WHERE active AND events ?| ARRAY[action, split_part(action, '.', 1) || '.*', '*']`,
		store.Column(entries, func(e *Entry) time.Time { return e.At }),
		store.Column(entries, func(e *Entry) string { return e.Action }),
		store.Column(entries, func(e *Entry) int64 { return int64(e.ActorID) }),
		store.Column(entries, func(e *Entry) int64 { return int64(e.RoomID) }),
		store.Column(entries, func(e *Entry) int64 { return int64(e.SeatID) }),
		store.Column(entries, func(e *Entry) int64 { return int64(e.UserID) }),
		store.Column(entries, func(e *Entry) int64 { return int64(e.ReservationID) }),
		store.Column(entries, func(e *Entry) string { return e.From }),
		store.Column(entries, func(e *Entry) string { return e.To }),
		store.Column(entries, func(e *Entry) string { return e.Reason }),
	)
}
