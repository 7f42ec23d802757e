package booking

import (
	"context"
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

const (
	maxPassages = 500
	// clockSkew is how far ahead a turnstile's clock may run.
	clockSkew = time.Minute
	// backlogGrace is how long an exit from a turnstile's backlog waits for the entry that may follow it.
	backlogGrace = 2 * time.Minute
)

// Passage is a person going through a turnstile.
type Passage struct {
	Username string
	Entering bool
	At       time.Time
}

// Pass records what a building's turnstile saw, and returns the usernames that it could not place. Passages may
// come late, twice or out of order: one older than a person's latest is ignored. In a room whose presence is the gate,
// leaving starts a break, or checks out someone who has none left, and coming back ends it.
func (s *Service) Pass(ctx context.Context, actor access.Actor, passages []Passage) (unknown []string, err error) {
	if err := actor.RequireDevice(access.Gate); err != nil {
		return nil, err
	}
	if len(passages) > maxPassages {
		return nil, fault.New(fault.InvalidInput, "Send at most %d events at a time.", maxPassages).On("events")
	}
	passages = slices.SortedStableFunc(slices.Values(passages), func(a, b Passage) int { return a.At.Compare(b.At) })
	people, needs, err := s.locate(ctx, store.Column(passages, func(p Passage) string { return p.Username }))
	if err != nil {
		return nil, err
	}
	for i, id := range people {
		if id == 0 && !slices.Contains(unknown, passages[i].Username) {
			unknown = append(unknown, passages[i].Username)
		}
	}
	return unknown, s.writer.submit(ctx, needs, func(u *unit) error {
		if len(passages) > 0 && passages[len(passages)-1].At.After(u.now.Add(clockSkew)) {
			return fault.New(fault.InvalidInput, "An event lies in the future. Check the turnstile's clock.").On("events")
		}
		for i, id := range people {
			if p := u.people[id]; p != nil {
				u.pass(agent{Actor: actor}, p, passages[i], nextEntry(id, people[i+1:], passages[i+1:]))
			}
		}
		return nil
	})
}

// nextEntry returns when a person first comes in among some people's passages, or forever.
func nextEntry(person int, people []int, passages []Passage) time.Time {
	for i, id := range people {
		if id == person && passages[i].Entering {
			return passages[i].At
		}
	}
	return calendar.Forever()
}

// pass is told when the person is known to have come in again.
func (u *unit) pass(gate agent, p *person, passage Passage, back time.Time) {
	if p.gateAt != nil && !passage.At.After(*p.gateAt) {
		return
	}
	if p.gateAt, p.inside = &passage.At, 0; passage.Entering {
		p.inside = gate.Place
	}
	u.rare.Queue(`UPDATE users SET gate_at = $2, inside_building_id = nullif($3, 0) WHERE id = $1`, p.id, passage.At, p.inside)

	if !passage.Entering {
		u.forgive(gate, p, calendar.Span{Start: passage.At, End: back})
	}
	switch r := u.nextOf(p, gate.Place); {
	case r == nil || r.CheckedInAt == nil || r.Assigned || u.rulesOf(r).Presence != rules.ByGate:
	case passage.Entering:
		_ = stayDeeds[rules.Return](u, gate, r)
	case r.Status == rules.CheckedIn && back.Equal(calendar.Forever()) && p.stayAt(r, passage.At) != nil:
		u.walkOut(gate, r, passage.At)
	}
}

// walkOut judges an exit as of when it was made, but a break counts from now: a late event must not cost anyone their seat.
func (u *unit) walkOut(gate agent, r *reservation, left time.Time) {
	if r.reported() && left.Before(r.Deadline.Add(-r.Allowance)) {
		u.dropReport(gate, r)
	}
	switch {
	case u.spendBreak(r, u.people[r.UserID].stayAt(r, left), left) == nil, u.spendBreak(r, r, left) == nil:
	case rules.Late(left, u.now) && !r.reported():
		r.Allowance = backlogGrace
	default:
		_ = stayDeeds[rules.CheckOut](u, gate, r)
		return
	}
	u.step(gate, r, rules.Must(r.Status, rules.StepAway), u.now)
}

// forgive revokes the violation that a stay ended in, if its holder turns out to have been outside by then.
func (u *unit) forgive(gate agent, p *person, outside calendar.Span) {
	for _, r := range p.reservations {
		if r.CheckedInAt == nil || r.EndedAt == nil || !outside.Contains(r.EndedAt.Add(-time.Nanosecond)) || p.stayAt(r, outside.Start) == nil || !u.holds(r) {
			continue
		}
		if u.seats[r.SeatID].room.BuildingID == gate.Place && u.rulesOf(r).Presence == rules.ByGate {
			u.revoke(gate, r, "The turnstile had recorded the reader leaving.", rules.ViolationNoCheckOut, rules.ViolationUnattended)
		}
	}
}

// stayAt returns the stay, or the one before it on that seat, in which its holder was at that moment; or nil.
func (p *person) stayAt(stay *reservation, moment time.Time) *reservation {
	if !moment.Before(*stay.CheckedInAt) {
		return stay
	}
	for _, r := range p.reservations {
		if r.SeatID == stay.SeatID && r.CheckedInAt != nil && r.CheckedInAt.Before(*stay.CheckedInAt) && r.EndsAt.Equal(*stay.CheckedInAt) {
			return p.stayAt(r, moment)
		}
	}
	return nil
}
