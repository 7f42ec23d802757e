package analytics

import (
	"context"
	"fmt"
	"hash/fnv"
	"maps"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/store"
)

// basis digests all that a room's figures depend on besides reservations, by the day from which each thing matters.
// Comparing two finds what must be worked out again, whoever changed it and however.
type basis map[calendar.Date]uint32

// basis also returns the first day on which the room can have any figures.
func (r *room) basis() (b basis, first calendar.Date) {
	b, first = basis{}, r.zone.Date(forever)
	note := func(at time.Time, what ...any) {
		digest := fnv.New32a()
		fmt.Fprintln(digest, at.UnixMicro(), what)
		b[r.zone.Date(at)] += digest.Sum32()
	}
	noteSpan := func(span calendar.Span, what string, id int) {
		note(span.Start, what, id, "begins")
		note(span.End, what, id, "ends")
	}
	for _, e := range r.eras {
		note(e.Start, "schedule", e.schedule.ID)
	}
	for _, c := range r.closures {
		noteSpan(calendar.Span{Start: c.StartsAt, End: c.EndsAt}, "closure", c.ID)
	}
	for _, span := range r.hidden {
		noteSpan(span, "hidden", 0)
	}
	for _, s := range r.seats {
		// A reservation that began the evening before may have moved to it.
		since := s.absent[0].End.Add(-24 * time.Hour)
		first = min(first, r.zone.Date(since))
		note(since, "seat", s.id, s.area)
		for _, span := range s.absent[1:] {
			noteSpan(span, "retired", s.id)
		}
	}
	return b, first
}

// divergence returns the first day on which the two differ.
func (b basis) divergence(other basis, never calendar.Date) calendar.Date {
	for _, days := range []basis{b, other} {
		for day := range days {
			if b[day] != other[day] {
				never = min(never, day)
			}
		}
	}
	return never
}

// stored is what a room's sheets were worked out from.
type stored struct {
	zone  string
	basis basis
}

// loadBases also forgets the rooms that have been deleted.
func (l *library) loadBases(ctx context.Context, tx *store.Tx) (map[int]stored, error) {
	bases := map[int]stored{}
	var roomID int
	var row stored
	err := each(ctx, tx, `SELECT room_id, time_zone, basis FROM report_rooms`, nil, []any{&roomID, &row.zone, &row.basis}, func() {
		bases[roomID], row = row, stored{}
	})
	for id := range bases {
		if l.rooms[id] != nil || err != nil {
			continue
		}
		delete(bases, id)
		err = execute(ctx, tx, `
			WITH sheets AS (DELETE FROM report_sheets WHERE room_id = $1), marks AS (DELETE FROM report_marks WHERE room_id = $1),
			     events AS (DELETE FROM report_events WHERE room_id = $1)
			DELETE FROM report_rooms WHERE room_id = $1`, id)
	}
	return bases, err
}

// markChanges marks the days from since on, and all those that the room's settings have changed.
func (r *room) markChanges(ctx context.Context, tx *store.Tx, was stored, stale marks, since, now time.Time) error {
	is, first := r.basis()
	today := r.zone.Date(now)
	stale.add(r, max(first, was.basis.divergence(is, min(today, r.zone.Date(since)))), today)
	if maps.Equal(is, was.basis) && was.zone == r.zone.String() {
		return nil
	}
	return execute(ctx, tx, `
		INSERT INTO report_rooms VALUES ($1, $2, $3)
		ON CONFLICT (room_id) DO UPDATE SET (time_zone, basis) = (excluded.time_zone, excluded.basis)`, r.ID, r.zone.String(), is)
}
