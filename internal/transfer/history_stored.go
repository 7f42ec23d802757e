package transfer

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
)

// lockHistory keeps other imports out, and loads what is stored around the entries. The Stay of each is all
// the time that it held, and the time on a seat that a stay then left comes as an entry with no plan. Bookings go
// on meanwhile: they only add what is still to come.
func lockHistory(ctx context.Context, tx *store.Tx, entries []*pastRow) (now time.Time, stored []*pastRow, err error) {
	if now, err = tx.Now(ctx); err != nil || len(entries) == 0 {
		return now, nil, err
	}
	reach := entries[0].Planned
	for _, e := range entries {
		reach.Start, reach.End = calendar.Earlier(reach.Start, e.Planned.Start), calendar.Later(reach.End, e.Planned.End)
	}
	var statements pgx.Batch
	statements.Queue(`SET LOCAL lock_timeout = 0`)
	// Comparing a large file takes a while, and the server would take the silence for a dead client.
	statements.Queue(`SET LOCAL idle_in_transaction_session_timeout = '10min'`)
	statements.Queue(`SELECT pg_advisory_xact_lock(hashtext('carrel.history'))`)
	statements.Queue(`
		SELECT seat_id, coalesce(user_id, 0), status, starts_at, ends_at, held_from, coalesce(ended_at, ends_at)
		FROM reservations WHERE ends_at > $1 AND least(starts_at, held_from) < $2
		UNION ALL SELECT seat_id, 0, '', 'epoch', 'epoch', started_at, ended_at FROM stints WHERE ended_at > $1 AND started_at < $2`,
		reach.Start.Add(-24*time.Hour), reach.End,
	).Query(func(rows pgx.Rows) (err error) {
		stored, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (*pastRow, error) {
			e := new(pastRow)
			return e, row.Scan(&e.SeatID, &e.UserID, &e.Status, &e.Planned.Start, &e.Planned.End, &e.Stay.Start, &e.Stay.End)
		})
		return err
	})
	err = tx.Send(ctx, &statements)
	return now, stored, err
}

// slot is a seat and a planned time, to the second.
type slot struct{ seat, start, end int64 }

func slotOf(e *pastRow) slot {
	return slot{int64(e.SeatID), e.Planned.Start.Unix(), e.Planned.End.Unix()}
}

// mayHaveBecome reports whether a row that was live when the file was written could now be that stored reservation.
func (e *pastRow) mayHaveBecome(stored *pastRow) bool {
	came := e.Status == rules.CheckedIn || e.Status == rules.Away || !e.Stay.Start.IsZero()
	return e.Status.Live() && (!came || stored.Status != rules.Cancelled && stored.Status != rules.NoShow)
}

// withoutStored returns the entries that do not exist yet. Each stored reservation stands for one row at most,
// since a person may reserve and cancel the same time twice.
func withoutStored(entries, stored []*pastRow) []*pastRow {
	unmatched := map[slot][]*pastRow{}
	for _, s := range stored {
		unmatched[slotOf(s)] = append(unmatched[slotOf(s)], s)
	}
	fresh := slices.Clone(entries)
	// The closest matches go first. A live reservation may have ended since, and any may have lost its person.
	for _, same := range []func(e, s *pastRow) bool{
		func(e, s *pastRow) bool { return e.UserID == s.UserID && e.Status == s.Status },
		func(e, s *pastRow) bool { return e.UserID == s.UserID && e.mayHaveBecome(s) },
		func(e, s *pastRow) bool {
			return (e.UserID == 0 || s.UserID == 0) && (e.Status == s.Status || e.mayHaveBecome(s))
		},
	} {
		fresh = slices.DeleteFunc(fresh, func(e *pastRow) bool {
			candidates := unmatched[slotOf(e)]
			at := slices.IndexFunc(candidates, func(s *pastRow) bool { return same(e, s) })
			if at >= 0 {
				unmatched[slotOf(e)] = slices.Delete(candidates, at, at+1)
			}
			return at >= 0
		})
	}
	return fresh
}

// rejectDoubles finds what holds no time, and so overlaps nothing: a no-show that its person has already, by any status.
func rejectDoubles(t *sheet.Table, fresh, stored []*pastRow) {
	type booking struct {
		slot
		userID int
	}
	seen := map[booking]rules.Status{}
	for _, e := range slices.Concat(stored, fresh) {
		if e.UserID == 0 || e.Status == rules.Cancelled {
			continue
		}
		key := booking{slotOf(e), e.UserID}
		if first, twice := seen[key]; twice && e.row != 0 && (first == rules.NoShow || e.Status == rules.NoShow) {
			t.Reject(e.row, "status", "This reservation is there already, as %s.", first)
		}
		seen[key] = e.Status
	}
}

// rejectOverlaps holds history to the rule that a seat has one holder, and a person one seat.
func rejectOverlaps(t *sheet.Table, fresh, stored []*pastRow) {
	type hold struct {
		calendar.Span
		row, seatID, userID int
	}
	var holds []hold
	for _, e := range fresh {
		holds = append(holds, hold{e.Held(), e.row, e.SeatID, e.UserID})
	}
	for _, s := range stored {
		holds = append(holds, hold{s.Stay, 0, s.SeatID, s.UserID})
	}
	holds = slices.DeleteFunc(holds, func(h hold) bool { return h.Empty() })
	slices.SortFunc(holds, func(a, b hold) int { return cmp.Or(a.Start.Compare(b.Start), a.row-b.row) })

	check := func(latest map[int]hold, id int, next hold, column string, thing fault.Phrase) {
		last, found := latest[id]
		if !found || next.End.After(last.End) {
			latest[id] = next
		}
		switch earlier, later := min(last.row, next.row), max(last.row, next.row); {
		case id == 0 || !found || !next.Start.Before(last.End) || later == 0:
		case earlier == 0:
			t.Reject(later, column, "A stored reservation has this %s for some of that time.", thing)
		default:
			t.Reject(later, column, "Row %d has this %s for some of that time. Correct the times, or remove one.", earlier, thing)
		}
	}
	seats, people := map[int]hold{}, map[int]hold{}
	for _, h := range holds {
		check(seats, h.seatID, h, "seat", fault.Say("seat"))
		check(people, h.userID, h, "username", fault.Say("person"))
	}
}
