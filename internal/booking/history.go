package booking

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// ImportedRequest stands where a reservation keeps the input that made it. Such a one has no audit trail of its own.
const ImportedRequest = "import"

// Past is a reservation that ended in another system.
type Past struct {
	// UserID is 0 for nobody's.
	SeatID, UserID int
	Status         rules.Status
	Planned        calendar.Span
	// Stay runs from check-in to the actual end. It is empty if nobody came.
	Stay calendar.Span
}

// Held is the time in which it kept others from its seat. Of one that nobody came to, that is not known.
func (p Past) Held() calendar.Span {
	if p.Stay.End.IsZero() {
		return calendar.Span{Start: p.Planned.Start, End: p.Planned.Start}
	}
	return calendar.Span{Start: calendar.Earlier(p.Planned.Start, p.Stay.Start), End: p.Stay.End}
}

// RecordHistory stores reservations that ended before now, and returns their ids. They hold nothing, so they need
// no lock and change no map, and they earn no violation and no notice. The caller authorises, and keeps them apart.
func RecordHistory(ctx context.Context, tx *store.Tx, now time.Time, history []Past) (ids []int64, err error) {
	var statements pgx.Batch
	statements.Queue(`
		INSERT INTO reservations (seat_id, user_id, status, created_at, starts_at, ends_at, held_from, checked_in_at, ended_at, idempotency_key, request)
		SELECT seat, nullif(person, 0), status, least(held, $9), starts, ends, held, checked_in, least(ended, $9), $10 || n, $11
		FROM unnest($1::bigint[], $2::bigint[], $3::text[], $4::timestamptz[], $5::timestamptz[], $6::timestamptz[], $7::timestamptz[], $8::timestamptz[])
		     WITH ORDINALITY AS past (seat, person, status, starts, ends, held, checked_in, ended, n)
		RETURNING id`,
		store.Column(history, func(p Past) int64 { return int64(p.SeatID) }),
		store.Column(history, func(p Past) int64 { return int64(p.UserID) }),
		store.Column(history, func(p Past) string { return string(p.Status) }),
		store.Instants(history, func(p Past) *time.Time { return &p.Planned.Start }),
		store.Instants(history, func(p Past) *time.Time { return &p.Planned.End }),
		store.Instants(history, func(p Past) *time.Time { return new(p.Held().Start) }),
		store.Instants(history, Past.checkIn),
		store.Instants(history, func(p Past) *time.Time { return new(p.Held().End) }),
		now, newKey(), ImportedRequest,
	).Query(func(rows pgx.Rows) (err error) {
		ids, err = pgx.AppendRows(slices.Grow(ids, len(history)), rows, pgx.RowTo[int64])
		return err
	})
	err = tx.Send(ctx, &statements)
	return ids, err
}

func (p Past) checkIn() *time.Time {
	if p.Stay.End.IsZero() {
		return nil
	}
	return &p.Stay.Start
}
