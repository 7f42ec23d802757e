package booking

import (
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
)

// agent is whoever causes a change, with what they bring to it. The zero agent is the clock.
type agent struct {
	access.Actor
	code, reason string
}

// standsIn reports whether staff are acting on someone else's reservation.
func (a agent) standsIn(holder int) bool { return a.Is(access.Staff) && a.Self() != holder }

// seesFor reports whether the agent can tell for itself that the person is there: staff, or a device in the library.
func (a agent) seesFor(person int) bool { return a.standsIn(person) || a.Device != "" }

// quietly returns the agent as the audit log names them, without the notice that staff cause.
func (a agent) quietly() agent { return agent{UserID: a.UserID, reason: a.reason} }

// create adds a reservation, which step then brings to life.
func (u *unit) create(row *ent.Reservation) *reservation {
	if len(u.spareIDs) == 0 {
		// A unit that is to be saved will run again, with enough.
		u.spareIDs = []int64{int64(-1 - len(u.reservations))}
		if !u.onlyLooking {
			u.missing.newIDs++
		}
	}
	row.ID, row.CreatedAt, u.spareIDs = int(u.spareIDs[0]), u.now, u.spareIDs[1:]
	r := &reservation{Reservation: row, created: true}
	u.track(r)
	return r
}

// change edits a reservation that the unit holds, and keeps its seat and its due time in step.
func (u *unit) change(r *reservation, edit func()) {
	from, held, wasLive := u.seats[r.SeatID], r.hold(), r.Status.Live()
	if wasLive {
		from.Holds = from.Holds.Without(held)
	}
	edit()
	to := u.seats[r.SeatID]
	if to != from {
		to.reservations = append(to.reservations, r)
	}
	r.DueAt = nil
	if r.Status.Live() {
		to.Holds = to.Holds.With(r.hold())
		r.DueAt = new(r.timer().Due(u.now))
	}
	r.reshaped = r.reshaped || to != from || !held.Equal(r.hold())
	if wasLive && (!r.Status.Live() || to != from || !held.Clip(r.hold()).Equal(held)) {
		u.free(from)
	}
	if !r.changed {
		r.changed = true
		u.changed = append(u.changed, r)
	}
	u.touch(from)
	u.touch(to)
}

// touch has save look at what the seat now shows.
func (u *unit) touch(s *seat) {
	if !s.touched {
		s.touched = true
		u.touched = append(u.touched, s)
	}
}

// step takes a reservation along an edge of the state table, as of that instant. If the new status has a
// deadline, the caller has set its allowance.
func (u *unit) step(by agent, r *reservation, edge rules.Edge, at time.Time) {
	u.change(r, func() {
		r.Status, r.DeadlineRestarted = edge.To, false
		r.startDeadline(at)
		if edge.To == rules.CheckedIn && r.CheckedInAt == nil {
			r.CheckedInAt = new(at)
			r.HeldFrom = calendar.Earlier(r.HeldFrom, at)
		}
		if !edge.To.Live() {
			r.EndedAt = new(at)
		}
	})
	u.record(by, r, edge)
	if edge.Violation != "" {
		u.charge(r, edge.Violation, at, "")
	}
}

// startDeadline gives the holder their full allowance, counted from that instant.
func (r *reservation) startDeadline(from time.Time) {
	switch {
	case r.Status == rules.Pending && !r.Assigned:
		r.Deadline = new(calendar.Earlier(calendar.Later(from, r.HeldFrom).Add(r.Allowance), r.EndsAt))
	case r.Status == rules.Offered:
		r.Deadline = new(calendar.Earlier(from.Add(r.Allowance), r.EndsAt))
	case r.Status == rules.Away:
		r.Deadline = new(from.Add(r.Allowance))
	default:
		r.Deadline = nil
	}
}

// note records a change that leaves the status as it is.
func (u *unit) note(by agent, r *reservation, action rules.Action) {
	u.record(by, r, rules.Edge{From: r.Status, Action: action, To: r.Status})
}

// record adds to the audit log, and tells the holder of what they did not do themselves.
func (u *unit) record(by agent, r *reservation, edge rules.Edge) {
	u.log = append(u.log, &audit.Entry{
		At: u.now, ActorID: by.UserID, Action: string(edge.Action), From: string(edge.From), To: string(edge.To), Reason: by.reason,
		RoomID: u.seats[r.SeatID].RoomID, SeatID: r.SeatID, UserID: r.UserID, ReservationID: r.ID,
	})
	switch facts := (rules.Facts{Reason: by.reason, Action: edge.Action}); {
	case edge.Action == rules.Withdraw:
		u.tell(r.UserID, r, rules.ReservationWithdrawn, facts)
	case edge.Action == rules.Shorten:
		u.tell(r.UserID, r, rules.ReservationShortened, facts)
	case by.standsIn(r.UserID):
		u.tell(r.UserID, r, rules.StaffActed, facts)
	}
}

// tell writes a notice about a reservation to a person whom the unit has locked. The facts get the
// reservation's place, and its times unless they have their own.
func (u *unit) tell(userID int, r *reservation, kind rules.NoticeKind, facts rules.Facts) {
	s := u.seats[r.SeatID]
	facts.Zone, facts.Room, facts.Seat = s.room.Zone(), s.room.Name, s.Label
	if facts.StartsAt.IsZero() {
		facts.StartsAt, facts.EndsAt = r.StartsAt, r.EndsAt
	}
	if u.people[userID].active {
		u.notices = append(u.notices, &ent.Notice{UserID: userID, ReservationID: r.ID, Kind: kind, Facts: facts, CreatedAt: u.now})
	}
}
