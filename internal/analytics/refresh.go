package analytics

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/store"
)

// rowsPerStep keeps a step's snapshot short: it counts the reservations and seats of the past days that it works out.
const rowsPerStep = 150_000

// Refresh brings the roll-ups up to date with all that was committed before it was called. Any number of nodes
// may call it at once.
func (s *Service) Refresh(ctx context.Context) error { return s.refresh(ctx, false) }

// Rebuild works out every day again from the raw records, for an admin. Meanwhile, reports say that they are not complete.
func (s *Service) Rebuild(ctx context.Context, actor access.Actor) error {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	return s.refresh(ctx, true)
}

func (s *Service) refresh(ctx context.Context, everything bool) error {
	defer s.usual.InvalidateAll()
	for next := (step{first: true, everything: everything}); ; next = (step{}) {
		if err := s.db.Write(ctx, func(tx *store.Tx) error { return next.run(ctx, tx) }); err != nil || !next.more {
			return err
		}
	}
}

// step is one transaction of a refresh. It sees one snapshot, and leaves today right and the rest marked.
type step struct {
	first, everything bool
	// more says that it left work undone.
	more bool

	*library
	tx  *store.Tx
	now time.Time
	// live has the reservations that have begun and not ended, by room. They need no filing.
	live map[*room][]visit
}

func (s *step) run(ctx context.Context, tx *store.Tx) (err error) {
	var asOf, unsettled time.Time
	var statements pgx.Batch
	statements.Queue(`SET TRANSACTION ISOLATION LEVEL REPEATABLE READ`)
	statements.Queue(`SET LOCAL lock_timeout = 0`)
	// Unlike a row's lock, this one is had before the snapshot is taken. It does not stop readers.
	statements.Queue(`LOCK report_state IN EXCLUSIVE MODE`)
	statements.Queue(store.PlanAfresh)
	statements.Queue(`SELECT now, coalesce(as_of, now), coalesce(unsettled, now) FROM report_state, (`+store.NowSQL+`) AS clock (now)`,
		tx.Clock().Pinned()).QueryRow(func(row pgx.Row) error { return row.Scan(&s.now, &asOf, &unsettled) })
	if err := tx.Send(ctx, &statements); err != nil {
		return err
	}
	if s.library, err = loadLibrary(ctx, tx); err != nil {
		return err
	}
	s.tx = tx
	begun, err := s.loadLive(ctx)
	if err != nil {
		return err
	}
	if s.first {
		// Only once a refresh, or these days could keep it from ever ending.
		asOf, unsettled = calendar.Earlier(asOf, unsettled), begun
	}
	if err := s.notice(ctx, asOf); err != nil {
		return err
	}
	if err := s.reckonMarked(ctx); err != nil {
		return err
	}
	return execute(ctx, tx, `UPDATE report_state SET (as_of, unsettled, ran_at) = ($1, $2, now())`, s.now, unsettled)
}

// loadLive returns the earliest start of a reservation that still awaits its holder. Until they come, it may move to
// another room or a later start, and its row would not say where it was.
func (s *step) loadLive(ctx context.Context) (time.Time, error) {
	s.live = map[*room][]visit{}
	begun := s.now
	err := eachVisit(ctx, s.tx, `ended_at IS NULL AND held_from <= $1`, []any{s.now}, func(v visit) {
		for _, r := range s.roomsOf(&v) {
			s.live[r] = append(s.live[r], v)
		}
		if v.checkedInAt == nil {
			begun = calendar.Earlier(begun, v.planned.Start)
		}
	})
	return begun, err
}

// reckonMarked works out the marked days that have begun, as far as the step's share goes. It takes the newest
// long blocks first, and a whole one at a time, so that few are added up more than once.
func (s *step) reckonMarked(ctx context.Context) error {
	today := func(roomID int) calendar.Date { return s.rooms[roomID].zone.Date(s.now) }
	var marked, done []block
	b := block{days: 1}
	if err := each(ctx, s.tx, `
		SELECT day, room_id FROM report_marks GROUP BY day, room_id ORDER BY day / $1 DESC, room_id, day DESC`, []any{longestBlock}, []any{&b.first, &b.roomID}, func() {
		if s.rooms[b.roomID] != nil && b.first <= today(b.roomID) {
			marked = append(marked, b)
		}
	}); err != nil {
		return err
	}
	spent := 0
	for _, b := range marked {
		past := b.first < today(b.roomID)
		if past && spent >= rowsPerStep {
			s.more = true
			continue
		}
		rows, err := s.reckon(ctx, b)
		if err != nil {
			return err
		}
		if done = append(done, b); past {
			spent += rows
		}
	}
	return rollUp(ctx, s.tx, done, today)
}

// reckon works out one day, and returns what that cost.
func (s *step) reckon(ctx context.Context, b block) (rows int, err error) {
	var ids, some []int64
	if err := each(ctx, s.tx, `
		WITH taken AS (DELETE FROM report_marks WHERE room_id = $1 AND day = $2 RETURNING reservation_ids)
		TABLE taken UNION ALL SELECT reservation_ids FROM report_sheets WHERE room_id = $1 AND days = 1 AND first_day = $2`,
		[]any{b.roomID, int(b.first)}, []any{&some}, func() { ids = append(ids, some...) }); err != nil {
		return 0, err
	}
	r := s.rooms[b.roomID]
	k := newReckoning(r, b.first, s.now)
	slices.Sort(ids)
	k.reservationIDs = slices.Compact(ids)
	for _, v := range s.live[r] {
		k.add(v)
	}
	if err := eachVisit(ctx, s.tx, `id = ANY($1) AND ended_at IS NOT NULL`, []any{k.reservationIDs}, k.add); err != nil {
		return 0, err
	}
	const statementsWorth = 200
	return statementsWorth + len(r.seats) + len(k.reservationIDs), b.save(ctx, s.tx, k.finish())
}
