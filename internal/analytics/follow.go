package analytics

import (
	"context"
	"math"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// entriesAtOnce bounds one read of the audit log.
const entriesAtOnce = 500_000

// news is what the audit log says has happened since it was last read.
type news struct {
	reservationIDs []int64
	// reservedIn has the rooms of new reservations.
	reservedIn map[int]bool
	// demandSince is when a waitlist or a draw first changed, or forever.
	demandSince time.Time
	// forgotten says that some records have lost their person.
	forgotten bool
	// more says that the log has not been read to its end.
	more bool
}

// gap is the ids between two, which have not been seen.
type gap struct {
	after, before int64
	since         time.Time
}

// follow reads each entry of the audit log exactly once, and keeps the events among them. Ids are taken before
// their transactions commit, so it looks again at every id that it has skipped: for a day, as most were rolled back.
func follow(ctx context.Context, tx *store.Tx) (news, error) {
	n, read := news{demandSince: forever, reservedIn: map[int]bool{}}, 0
	var events []event
	var in, rest gap
	var filled []int64
	var left []gap
	var id, reservationID int64
	var e event
	var action, to string
	leave := func(g gap) {
		if g.before-g.after > 1 {
			left = append(left, g)
		}
	}
	err := each(ctx, tx, `
		SELECT after_id, before_id, CASE WHEN before_id = $2 THEN now() ELSE since END, entry.*
		FROM (SELECT * FROM report_unread ORDER BY after_id) AS unread, LATERAL (
			SELECT id, at, action, coalesce(to_state, ''), coalesce(room_id, 0), coalesce(seat_id, 0), coalesce(reservation_id, 0)
			FROM audit_entries WHERE id > after_id AND id < before_id ORDER BY id LIMIT $1
		) AS entry LIMIT $1`, []any{entriesAtOnce, math.MaxInt64},
		[]any{&in.after, &in.before, &in.since, &id, &e.at, &action, &to, &e.roomID, &e.seatID, &reservationID}, func() {
			if in.before != rest.before {
				leave(rest)
				rest, filled = in, append(filled, in.after)
			}
			leave(gap{rest.after, id, rest.since})
			rest.after, read = id, read+1
			n.note(action, e.at, e.roomID, reservationID)
			if e.kind = eventKind(action, to); e.kind != "" {
				events = append(events, e)
			}
		})
	if err != nil {
		return n, err
	}
	leave(rest)
	n.more = read == entriesAtOnce

	var statements pgx.Batch
	statements.Queue(`DELETE FROM report_unread WHERE after_id = ANY($1) OR (before_id < $2 AND since < now() - interval '1 day' AND NOT $3)`,
		filled, math.MaxInt64, n.more)
	statements.Queue(`INSERT INTO report_unread SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::timestamptz[])`,
		store.Column(left, func(g gap) int64 { return g.after }),
		store.Column(left, func(g gap) int64 { return g.before }),
		store.Column(left, func(g gap) time.Time { return g.since }))
	if err := tx.Send(ctx, &statements); err != nil {
		return n, err
	}
	return n, saveEvents(ctx, tx, events)
}

func (n *news) note(action string, at time.Time, roomID int, reservationID int64) {
	switch {
	case action == string(rules.Reserve):
		// It is live, so it needs no filing until its next entry. One is enough to tell that its room is in use.
		if !n.reservedIn[roomID] {
			n.reservedIn[roomID], n.reservationIDs = true, append(n.reservationIDs, reservationID)
		}
	case reservationID != 0:
		n.reservationIDs = append(n.reservationIDs, reservationID)
	case strings.HasPrefix(action, "waitlist.") || action == "draw.run":
		n.demandSince = calendar.Earlier(n.demandSince, at)
	case action == "user.erase" || action == "retention.forget":
		n.forgotten = true
	}
}

func eventKind(action, to string) string {
	switch {
	case action == "seat.create":
		return created
	case action == "seat.retire", action == "room.set_hidden" && to == "true":
		return gone
	case action == "seat.restore", action == "room.set_hidden":
		return back
	default:
		return ""
	}
}
