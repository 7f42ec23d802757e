package booking

import (
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/rules"
)

// unit is one transaction's world: what it has locked, as its commands have left it so far. Commands
// change it in memory, with no I/O, and save writes the difference.
type unit struct {
	now          time.Time
	rooms        map[int]*room
	seats        map[int]*seat
	people       map[int]*person
	reservations map[int]*reservation

	// spareIDs has one for each request in the scope.
	spareIDs []int64
	// missing is what a command wanted to change, and the transaction has not locked.
	missing scope

	changed    []*reservation
	touched    []*seat
	violations []*ent.Violation
	log        []*audit.Entry
	updates    []live.Update
}

type room struct {
	rules.Room
	id, version, revision int
	edited                bool
}

type seat struct {
	*ent.Seat
	room *room
	// reservations has at least the live ones whose hold has begun. Holds has the time of all.
	reservations []*reservation
	storedHolds  calendar.Spans
	touched      bool
	edited       bool
}

type person struct {
	id     int
	active bool
	// reservations has all that are live or can still count against a quota.
	reservations []*reservation
}

type reservation struct {
	*ent.Reservation
	created, changed bool
}

// theClock is the actor behind deadlines.
var theClock access.Actor

func (r *reservation) hold() calendar.Span { return calendar.Span{Start: r.HeldFrom, End: r.EndsAt} }

func (r *reservation) timer() rules.Timer {
	timer := rules.Timer{Status: r.Status, Hold: r.hold(), Restarted: r.DeadlineRestarted}
	if r.Deadline != nil {
		timer.Deadline = *r.Deadline
	}
	return timer
}

// holds reports whether the transaction may change the reservation. If not, it will run again and may.
func (u *unit) holds(r *reservation) bool {
	if u.seats[r.SeatID] != nil && u.people[r.UserID] != nil {
		return true
	}
	u.missing.add(scope{seats: []int{r.SeatID}, people: []int{r.UserID}})
	return false
}

func (u *unit) lacksLocks() bool { return len(u.missing.seats)+len(u.missing.people) > 0 }

// track makes a reservation known to its seat and its holder, as far as they are loaded.
func (u *unit) track(r *reservation) {
	if s := u.seats[r.SeatID]; s != nil {
		s.reservations = append(s.reservations, r)
	}
	if p := u.people[r.UserID]; p != nil {
		p.reservations = append(p.reservations, r)
	}
}

// create adds a reservation, which step then brings to life.
func (u *unit) create(row *ent.Reservation) *reservation {
	row.ID, row.CreatedAt, u.spareIDs = int(u.spareIDs[0]), u.now, u.spareIDs[1:]
	r := &reservation{Reservation: row, created: true}
	u.reservations[r.ID] = r
	u.track(r)
	return r
}

// change edits a reservation that the unit holds, and keeps its seat and its due time in step.
func (u *unit) change(r *reservation, edit func()) {
	s := u.seats[r.SeatID]
	if r.Status.Live() {
		s.Holds = s.Holds.Without(r.hold())
	}
	edit()
	r.DueAt = nil
	if r.Status.Live() {
		s.Holds = s.Holds.With(r.hold())
		r.DueAt = new(r.timer().Due(u.now))
	}
	if !r.changed {
		r.changed = true
		u.changed = append(u.changed, r)
	}
	u.touch(s)
}

// touch has save look at what the seat now shows.
func (u *unit) touch(s *seat) {
	if !s.touched {
		s.touched = true
		u.touched = append(u.touched, s)
	}
}

// step takes a reservation along an edge of the state table, as of that instant.
func (u *unit) step(actor access.Actor, r *reservation, edge rules.Edge, at time.Time) *audit.Entry {
	u.change(r, func() {
		r.Status, r.DeadlineRestarted = edge.To, false
		u.startDeadline(r, at)
		if edge.To == rules.CheckedIn && r.CheckedInAt == nil {
			r.CheckedInAt = new(at)
			r.HeldFrom = calendar.Earlier(r.HeldFrom, at)
		}
		if !edge.To.Live() {
			r.EndedAt = new(at)
		}
	})
	if edge.Violation != "" {
		u.charge(r, edge.Violation, at)
	}
	return u.record(actor, r, edge)
}

// startDeadline gives the holder the policy's full time to act, counted from that instant.
func (u *unit) startDeadline(r *reservation, from time.Time) {
	allowance := u.seats[r.SeatID].room.Allowance(r.Status)
	switch {
	case allowance == 0:
		r.Deadline = nil
	case r.Status == rules.Pending:
		r.Deadline = new(calendar.Earlier(calendar.Later(from, r.StartsAt).Add(allowance), r.EndsAt))
	default:
		r.Deadline = new(from.Add(allowance))
	}
}

func (u *unit) charge(r *reservation, kind rules.ViolationKind, at time.Time) {
	u.violations = append(u.violations, &ent.Violation{ReservationID: r.ID, UserID: r.UserID, Kind: kind, At: at})
}

// record adds to the audit log, and returns the entry for its caller to give a reason.
func (u *unit) record(actor access.Actor, r *reservation, edge rules.Edge) *audit.Entry {
	entry := &audit.Entry{
		At: u.now, ActorID: actor.UserID, Action: string(edge.Action), From: string(edge.From), To: string(edge.To),
		RoomID: u.seats[r.SeatID].RoomID, SeatID: r.SeatID, UserID: r.UserID, ReservationID: r.ID,
	}
	u.log = append(u.log, entry)
	return entry
}

// note records a change that leaves the status as it is.
func (u *unit) note(actor access.Actor, r *reservation, action rules.Action) *audit.Entry {
	return u.record(actor, r, rules.Edge{From: r.Status, Action: action, To: r.Status})
}
