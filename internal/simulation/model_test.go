package simulation

import (
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// model is the rulebook written a second time, as plainly as possible. It borrows names from the product, and
// must borrow nothing else: a fault in shared code would agree with itself.
type model struct {
	now          time.Time
	seats        []*seat
	people       []*person
	reservations []*reservation
	closures     []*closing
}

type room struct {
	opens, closes                      time.Duration
	step, minLength, maxLength         time.Duration
	advanceDays                        int
	releaseTime                        time.Duration
	maxUpcoming                        int
	maxPerDay, maxPerWeek              time.Duration
	checkInEarly, checkInLate          time.Duration
	awayLimit, mealLimit               time.Duration
	extendWindow                       time.Duration
	awayCount, extensions, freeCancels int
	requireCheckOut                    bool
}

func (r *room) open(t time.Time) period { return period{wall(t, 0, r.opens), wall(t, 0, r.closes)} }

type seat struct {
	id   int
	room *room
	kind rules.SeatKind
}

type person struct {
	id      int
	ledger  []*entry
	cancels []time.Time
}

type reservation struct {
	period
	id     int
	person *person
	seat   *seat
	status rules.Status
	// asked tells a double tap from a new request.
	asked                            string
	made, checkedIn, ended, deadline time.Time
	// allowance is the deadline's full length, which an outage gives once more.
	allowance          time.Duration
	restarted, carried bool
	breaks, extensions int
	lastMeal           time.Time
}

func (r *reservation) is(statuses ...rules.Status) bool { return slices.Contains(statuses, r.status) }
func (r *reservation) seated() bool                     { return r.is(rules.CheckedIn, rules.Away) }
func (r *reservation) live() bool                       { return r.is(rules.Pending) || r.seated() }
func (r *reservation) assigned() bool                   { return r.seat.kind == rules.Assigned }

// held begins before the planned start after an early check-in.
func (r *reservation) held() period {
	if r.checkedIn.IsZero() {
		return r.period
	}
	return period{earlier(r.start, r.checkedIn), r.end}
}

func (r *reservation) allow(from time.Time, allowance time.Duration) {
	r.deadline, r.allowance, r.restarted = from.Add(allowance), allowance, false
	if r.is(rules.Pending) {
		r.deadline = earlier(r.deadline, r.end)
	}
}

func (r *reservation) checkIn(at time.Time) {
	r.status, r.checkedIn, r.deadline = rules.CheckedIn, at, never
}

func (r *reservation) finish(status rules.Status, at time.Time) {
	r.status, r.ended, r.deadline = status, at, never
}

type closing struct {
	period
	id    int
	seats []*seat
}

// refusals are the codes of all the rules that a command breaks. The product may answer with any of them.
type refusals []fault.Code

func (rs *refusals) when(broken bool, code fault.Code) {
	if broken {
		*rs = append(*rs, code)
	}
}

func (m *model) live() (live []*reservation) {
	for _, r := range m.reservations {
		if r.live() {
			live = append(live, r)
		}
	}
	return live
}

func (m *model) closed(s *seat, p period) bool {
	return slices.ContainsFunc(m.closures, func(c *closing) bool { return slices.Contains(c.seats, s) && c.overlaps(p) })
}

func (m *model) shows(s *seat) rules.SeatStatus {
	if m.closed(s, instant(m.now)) {
		return rules.SeatOutOfService
	}
	for _, r := range m.live() {
		if r.seat == s && r.held().contains(m.now) {
			return map[rules.Status]rules.SeatStatus{
				rules.Pending: rules.SeatReserved, rules.CheckedIn: rules.SeatOccupied, rules.Away: rules.SeatAway,
			}[r.status]
		}
	}
	return rules.SeatFree
}
