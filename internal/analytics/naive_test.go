package analytics_test

import (
	"slices"
	"strings"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/auditentry"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// The naive calculation follows docs/reports.md. It looks at every seat at every tick, straight from the raw rows,
// and shares no arithmetic with the package or the calendar.

// tally has times in minutes.
type tally struct {
	open, occupied, outOfHours, reserved                                        float64
	seatDays, reservations, cancellations, checkIns, noShows, violations, stays float64
	stayed                                                                      float64
}

func (t *tally) add(o tally) {
	*t = tally{
		t.open + o.open, t.occupied + o.occupied, t.outOfHours + o.outOfHours, t.reserved + o.reserved,
		t.seatDays + o.seatDays, t.reservations + o.reservations, t.cancellations + o.cancellations, t.checkIns + o.checkIns,
		t.noShows + o.noShows, t.violations + o.violations, t.stays + o.stays, t.stayed + o.stayed,
	}
}

// fact is one seat at one tick, or one reservation at its start.
type fact struct {
	tally
	seat   *ent.Seat
	at     time.Time
	day    calendar.Date
	held   bool
	userID int
}

type raw struct {
	now          time.Time
	seats        []*ent.Seat
	reservations []*ent.Reservation
	schedules    []*ent.Schedule
	closures     []*ent.Closure
	edits        []*ent.AuditEntry
	earliest     map[int]*ent.Schedule
	zones        map[int]*time.Location
}

func (l *life) raw() *raw {
	ctx, byID := l.t.Context(), ent.Asc("id")
	w := &raw{
		now: l.Now(), earliest: l.earliest, zones: map[int]*time.Location{},
		seats:        l.DB.Seat.Query().WithRoom().Order(byID).AllX(ctx),
		reservations: l.DB.Reservation.Query().WithViolations().WithStints(func(q *ent.StintQuery) { q.Order(byID) }).AllX(ctx),
		schedules:    l.DB.Schedule.Query().Order(byID).AllX(ctx),
		closures:     l.DB.Closure.Query().AllX(ctx),
		edits:        l.DB.AuditEntry.Query().Where(auditentry.ActionIn("seat.create", "seat.retire", "seat.restore", "room.set_hidden")).Order(byID).AllX(ctx),
	}
	for _, b := range l.DB.Building.Query().AllX(ctx) {
		w.zones[b.ID], _ = time.LoadLocation(b.TimeZone.String())
	}
	return w
}

func dayOf(t time.Time) calendar.Date {
	_, offset := t.Zone()
	return calendar.Date((t.Unix() + int64(offset)) / 86_400)
}

func inside(t, from, until time.Time) bool { return !t.Before(from) && t.Before(until) }

func (w *raw) facts() (facts []fact) {
	for _, s := range w.seats {
		zone := w.zones[s.Edges.Room.BuildingID]
		mine := slices.DeleteFunc(slices.Clone(w.reservations), func(r *ent.Reservation) bool {
			return r.SeatID != s.ID && !slices.ContainsFunc(r.Edges.Stints, func(stint *ent.Stint) bool { return stint.SeatID == s.ID })
		})
		since, lastOpen := w.since(s, zone), calendar.Date(0)
		for t := since.Add(-48 * time.Hour).In(zone); t.Before(w.now); t = t.Add(tick) {
			f := look(s, mine, t, !t.Before(since) && w.open(s, t))
			if f.open > 0 && f.day != lastOpen {
				f.seatDays, lastOpen = 1, f.day
			}
			if f.tally != (tally{}) || f.held {
				facts = append(facts, f)
			}
		}
		for _, r := range mine {
			if r.SeatID == s.ID && !r.StartsAt.After(w.now) {
				facts = append(facts, fact{tally: outcome(r), seat: s, at: r.StartsAt.In(zone), day: dayOf(r.StartsAt.In(zone)), userID: r.UserID})
			}
		}
	}
	return facts
}

// since is when a seat began to count.
func (w *raw) since(s *ent.Seat, zone *time.Location) time.Time {
	creation := func(seatID int) time.Time {
		return w.edits[slices.IndexFunc(w.edits, func(e *ent.AuditEntry) bool { return e.SeatID == seatID })].At
	}
	seats := store.ByKey(w.seats, func(s *ent.Seat) int { return s.ID })
	since := creation(s.ID)
	original := since.Equal(w.earliest[s.RoomID].Since)
	for _, r := range w.reservations {
		if (r.SeatID == s.ID || original && seats[r.SeatID].RoomID == s.RoomID) && r.HeldFrom.Before(creation(r.SeatID)) {
			year, month, day := r.HeldFrom.In(zone).Date()
			if midnight := time.Date(year, month, day, 0, 0, 0, 0, zone); midnight.Before(since) {
				since = midnight
			}
		}
	}
	return since
}

func (w *raw) open(s *ent.Seat, t time.Time) bool {
	retired, hidden, schedule := false, false, w.earliest[s.RoomID]
	for _, e := range w.edits {
		switch {
		case e.At.After(t):
		case e.SeatID == s.ID:
			retired = e.Action == "seat.retire"
		case e.RoomID == s.RoomID && strings.HasPrefix(e.Action, "room."):
			hidden = e.To == "true"
		}
	}
	for _, each := range w.schedules {
		if each.RoomID == s.RoomID && !each.Since.After(t) {
			schedule = each
		}
	}
	closed := slices.ContainsFunc(w.closures, func(c *ent.Closure) bool {
		return inside(t, c.StartsAt, c.EndsAt) && (c.BuildingID == s.Edges.Room.BuildingID || c.RoomID == s.RoomID || slices.Contains(c.SeatIds, s.ID))
	})
	return !retired && !hidden && !closed && scheduled(schedule, t)
}

func scheduled(schedule *ent.Schedule, t time.Time) bool {
	for ago := range 2 {
		stretches, excepted := schedule.Exceptions[dayOf(t)-calendar.Date(ago)]
		for _, h := range schedule.Hours {
			if !excepted && int(h.Weekday) == (int(t.Weekday())+7-ago)%7 {
				stretches = append(stretches, calendar.Stretch{From: h.Opens, Until: h.Closes})
			}
		}
		clock := calendar.At(24*ago+t.Hour(), t.Minute())
		for _, s := range stretches {
			if clock >= s.From && (clock < s.Until || s.Until <= s.From && clock < s.Until+24*60) {
				return true
			}
		}
	}
	return false
}

func look(s *ent.Seat, reservations []*ent.Reservation, t time.Time, open bool) fact {
	f, minutes := fact{seat: s, at: t, day: dayOf(t)}, tick.Minutes()
	if open {
		f.open = minutes
	}
	for _, r := range reservations {
		seatID, heldFrom, end := r.SeatID, r.HeldFrom, r.EndsAt
		if r.EndedAt != nil {
			end = *r.EndedAt
		}
		if i := slices.IndexFunc(r.Edges.Stints, func(stint *ent.Stint) bool { return t.Before(stint.EndedAt) }); i >= 0 {
			seatID, heldFrom = r.Edges.Stints[i].SeatID, r.Edges.Stints[i].StartedAt
		}
		if seatID != s.ID || r.Assigned && !open {
			continue
		}
		f.held = f.held || inside(t, heldFrom, end)
		switch {
		case r.CheckedInAt != nil && inside(t, *r.CheckedInAt, end):
			f.occupied, f.reserved = minutes, f.reserved+minutes
			if !open {
				f.outOfHours = minutes
			}
		case open && !r.Assigned && r.Status != rules.Cancelled && r.Status != rules.Offered && inside(t, r.StartsAt, r.EndsAt):
			f.reserved += minutes
		}
	}
	return f
}

func outcome(r *ent.Reservation) tally {
	t := tally{reservations: 1}
	if r.Status == rules.Cancelled {
		t.cancellations = 1
	}
	if r.Status == rules.NoShow {
		t.noShows = 1
	}
	for _, v := range r.Edges.Violations {
		if v.Verdict.Stands() {
			t.violations++
		} else if v.Kind == rules.ViolationNoShow {
			t.noShows = 0
		}
	}
	if r.CheckedInAt != nil && !r.Assigned {
		t.checkIns = 1
		if r.EndedAt != nil {
			t.stays, t.stayed = 1, r.EndedAt.Sub(*r.CheckedInAt).Minutes()
		}
	}
	return t
}
