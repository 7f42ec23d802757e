package analytics

import (
	"context"
	"iter"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// visit is a reservation, with all that its figures depend on.
type visit struct {
	id     int64
	seatID int
	// userID is 0 once the reservation, or any of its violations, is nobody's.
	userID               int
	status               rules.Status
	assigned             bool
	planned              calendar.Span
	heldFrom             time.Time
	checkedInAt, endedAt *time.Time
	violations           int64
	// excused says that its no-show is revoked or under appeal.
	excused bool
	stints  []stint
}

// stint is time on a seat that was then moved from.
type stint struct {
	SeatID             int
	StartedAt, EndedAt time.Time
}

// Only a move in mid-stay leaves a stint, and it takes held_from to the check-in or past it.
const selectVisits = `
	SELECT id, seat_id, CASE WHEN forgotten THEN 0 ELSE coalesce(user_id, 0) END, status, assigned,
	       starts_at, ends_at, held_from, checked_in_at, ended_at, standing, coalesce(excused, false),
	       CASE WHEN held_from >= checked_in_at THEN
	           (SELECT array_agg((seat_id, started_at, ended_at) ORDER BY id) FROM stints WHERE reservation_id = r.id) END
	FROM reservations r, LATERAL (
		SELECT count(*) FILTER (WHERE verdict IN ('RECORDED', 'UPHELD')) AS standing,
		       bool_or(kind = 'NO_SHOW' AND verdict NOT IN ('RECORDED', 'UPHELD')) AS excused,
		       bool_or(user_id IS NULL) AS forgotten
		FROM violations WHERE reservation_id = r.id
	) AS v WHERE `

// eachVisit reads the reservations that meet a condition.
func eachVisit(ctx context.Context, tx *store.Tx, condition string, args []any, use func(visit)) error {
	var v visit
	return each(ctx, tx, selectVisits+condition, args, []any{
		&v.id, &v.seatID, &v.userID, (*string)(&v.status), &v.assigned, &v.planned.Start, &v.planned.End, &v.heldFrom,
		&v.checkedInAt, &v.endedAt, &v.violations, &v.excused, &v.stints,
	}, func() {
		use(v)
		v = visit{}
	})
}

// end is the actual end, or the planned one while it is live.
func (v *visit) end() time.Time {
	if v.endedAt != nil {
		return *v.endedAt
	}
	return v.planned.End
}

func (v *visit) stay() calendar.Span {
	if v.checkedInAt == nil {
		return calendar.Span{}
	}
	return calendar.Span{Start: *v.checkedInAt, End: calendar.Later(*v.checkedInAt, v.end())}
}

// booked is the planned time that was not given back in time. An assigned seat has none but what it held.
func (v *visit) booked() calendar.Span {
	if v.assigned || v.status == rules.Cancelled || v.status == rules.Offered {
		return calendar.Span{}
	}
	return v.planned
}

// counts returns what the reservation adds to the hour of its start.
func (v *visit) counts() (f Figures) {
	f.of[reservations], f.of[violations] = 1, v.violations
	switch {
	case v.status == rules.Cancelled:
		f.of[cancellations] = 1
	case v.status == rules.NoShow && !v.excused:
		f.of[noShows] = 1
	}
	if v.checkedInAt != nil && !v.assigned {
		f.of[checkIns] = 1
		if v.endedAt != nil {
			f.of[stays], f.of[stayTime] = 1, v.stay().Length().Milliseconds()
		}
	}
	return f
}

// part is a reservation's time on one seat.
type part struct {
	seatID                 int
	booked, occupied, held calendar.Span
}

func (v *visit) parts() iter.Seq[part] {
	return func(yield func(part) bool) {
		var window calendar.Span
		on := func(seatID int, held calendar.Span) part {
			return part{seatID, v.booked().Clip(window), v.stay().Clip(window), held}
		}
		for _, s := range v.stints {
			window = calendar.Span{Start: window.End, End: s.EndedAt}
			if !yield(on(s.SeatID, calendar.Span{Start: s.StartedAt, End: s.EndedAt})) {
				return
			}
		}
		window = calendar.Span{Start: window.End, End: forever}
		yield(on(v.seatID, calendar.Span{Start: v.heldFrom, End: v.end()}))
	}
}

var forever = calendar.Forever()

// extent holds every instant whose figures the reservation has a share in, or has had; its end too.
func (v *visit) extent(now time.Time) calendar.Span {
	span := calendar.Span{Start: calendar.Earlier(v.planned.Start, v.heldFrom), End: now}
	if v.checkedInAt != nil {
		span.Start = calendar.Earlier(span.Start, *v.checkedInAt)
	}
	if v.endedAt != nil {
		span.End = calendar.Later(*v.endedAt, v.planned.Start)
		if !v.assigned {
			// No policy books a year, but a mistyped import may.
			span.End = calendar.Later(span.End, calendar.Earlier(v.planned.End, now.Add(366*24*time.Hour)))
		}
	}
	return span
}
