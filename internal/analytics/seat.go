package analytics

import (
	"context"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/store"
)

// seat is a seat, and when it was on the plan.
type seat struct {
	id   int
	room *room
	area string
	// created is when it was put on the plan, and used when the earliest reservation on it began. Either may be zero.
	created, used time.Time
	// absent begins with the time before it was there.
	absent calendar.Spans
}

// event is something that changed what could be used.
type event struct {
	roomID, seatID int
	at             time.Time
	kind           string
}

// The kinds of event.
const (
	created = "created"
	used    = "used"
	// gone is a seat being retired or a room being hidden, and back the reverse.
	gone = "gone"
	back = "back"
)

// saveEvents leaves out a use that is not its seat's first event, as few are.
func saveEvents(ctx context.Context, tx *store.Tx, events []event) error {
	if len(events) == 0 {
		return nil
	}
	return execute(ctx, tx, `
		INSERT INTO report_events (room_id, seat_id, at, kind)
		SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::timestamptz[], $4::text[]) AS new (room_id, seat_id, at, kind)
		WHERE kind <> $5 OR at < ALL (SELECT at FROM report_events WHERE seat_id = new.seat_id)`,
		store.Column(events, func(e event) int { return e.roomID }),
		store.Column(events, func(e event) int { return e.seatID }),
		store.Column(events, func(e event) time.Time { return e.at }),
		store.Column(events, func(e event) string { return e.kind }), used)
}

func (l *library) loadEvents(ctx context.Context, tx *store.Tx) error {
	var e event
	err := each(ctx, tx, `SELECT room_id, seat_id, at, kind FROM report_events ORDER BY at, id`, nil, []any{&e.roomID, &e.seatID, &e.at, &e.kind}, func() {
		switch r, s := l.rooms[e.roomID], l.seats[e.seatID]; {
		case r == nil:
		case s == nil:
			r.hidden = e.applyTo(r.hidden)
		case e.kind == created:
			s.created = e.at
		case e.kind == used && s.used.IsZero():
			s.used = e.at
		default:
			s.absent = e.applyTo(s.absent)
		}
	})
	for _, r := range l.rooms {
		r.dateSeats()
	}
	return err
}

func (e event) applyTo(away calendar.Spans) calendar.Spans {
	switch isAway := len(away) > 0 && away[len(away)-1].End.Equal(forever); {
	case e.kind == gone && !isAway:
		away = append(away, calendar.Span{Start: e.at, End: forever})
	case e.kind == back && isAway:
		away[len(away)-1].End = e.at
	}
	return away
}

// dateSeats decides since when each seat has been there. One with history from before its creation was there from
// the day on which that begins, and the room's first seats from the earliest such day.
func (r *room) dateSeats() {
	furnished, history := forever, forever
	since := map[*seat]time.Time{}
	for _, s := range r.seats {
		if s.created.IsZero() {
			s.created = r.eras[0].End
		}
		since[s], furnished = s.created, calendar.Earlier(furnished, s.created)
		if !s.used.IsZero() && s.used.Before(s.created) {
			since[s] = r.zone.Day(r.zone.Date(s.used)).Start
			history = calendar.Earlier(history, since[s])
		}
	}
	for _, s := range r.seats {
		if s.created.Equal(furnished) {
			since[s] = calendar.Earlier(since[s], history)
		}
		s.absent = append(calendar.Spans{{End: since[s]}}, s.absent...)
	}
}
