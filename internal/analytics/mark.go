package analytics

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/store"
)

// MarkStale has the days of those reservations, in their rooms, worked out again once the transaction commits. An
// importer calls it after writing them, and before changing the time or the seat of any. It waits for no lock.
func MarkStale(ctx context.Context, tx *store.Tx, reservationIDs []int64) error {
	now, err := tx.Now(ctx)
	if err != nil {
		return err
	}
	l, err := loadLibrary(ctx, tx)
	if err != nil {
		return err
	}
	return l.mark(ctx, tx, now, `id = ANY($1)`, reservationIDs)
}

// mark files the reservations that meet a condition under their days, and marks those.
func (l *library) mark(ctx context.Context, tx *store.Tx, now time.Time, condition string, args ...any) error {
	stale, firstUse, rooms := marks{}, map[*seat]time.Time{}, map[int]bool{}
	err := eachVisit(ctx, tx, condition, args, func(v visit) {
		span, s := v.extent(now), l.seats[v.seatID]
		for _, r := range l.roomsOf(&v) {
			stale.add(r, r.zone.Date(span.Start), r.zone.Date(span.End), v.id)
			rooms[r.ID] = true
		}
		if first, known := firstUse[s]; !known || v.heldFrom.Before(first) {
			firstUse[s] = v.heldFrom
		}
	})
	if err != nil || len(rooms) == 0 {
		return err
	}
	var uses []event
	for s, at := range firstUse {
		uses = append(uses, event{s.room.ID, s.id, at, used})
	}
	if err := saveEvents(ctx, tx, uses); err != nil {
		return err
	}
	if err := execute(ctx, tx, `
		INSERT INTO report_origins SELECT max(id), room_id FROM schedules
		WHERE room_id = ANY($1) AND room_id NOT IN (SELECT room_id FROM report_origins) GROUP BY room_id`, slices.Collect(maps.Keys(rooms)),
	); err != nil {
		return err
	}
	return stale.save(ctx, tx)
}

// roomsOf returns the rooms in which a reservation has been sat, and the one that it is in.
func (l *library) roomsOf(v *visit) []*room {
	rooms := []*room{l.seats[v.seatID].room}
	for _, s := range v.stints {
		if r := l.seats[s.SeatID].room; !slices.Contains(rooms, r) {
			rooms = append(rooms, r)
		}
	}
	return rooms
}

// marks are single days to work out again, with reservations that belong to them.
type marks map[block][]int64

func (m marks) add(r *room, from, to calendar.Date, reservationIDs ...int64) {
	for day := max(from, earliestDay); day <= to; day++ {
		b := block{r.ID, 1, day}
		m[b] = append(m[b], reservationIDs...)
	}
}

func (m marks) save(ctx context.Context, tx *store.Tx) error {
	var statements pgx.Batch
	for b, ids := range m {
		statements.Queue(`INSERT INTO report_marks (room_id, day, reservation_ids) VALUES ($1, $2, coalesce($3::bigint[], '{}'))`, b.roomID, int(b.first), ids)
	}
	return tx.Send(ctx, &statements)
}

// markForgotten marks the days that still name someone for a record that has become nobody's.
func markForgotten(ctx context.Context, tx *store.Tx) error {
	return execute(ctx, tx, `
		INSERT INTO report_marks (room_id, day) SELECT room_id, first_day FROM report_sheets
		WHERE EXISTS (SELECT FROM reservations WHERE id = ANY(named_ids) AND coalesce(user_id, 0) = 0)
		   OR EXISTS (SELECT FROM violations WHERE reservation_id = ANY(named_ids) AND coalesce(user_id, 0) = 0)`)
}
