package simulation

import (
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/rules"
)

func (m *model) release(r *reservation, squatting bool) refusals {
	if !r.live() {
		charged := slices.ContainsFunc(r.person.ledger, func(e *entry) bool {
			return e.kind == rules.ViolationSquatting && e.at.Equal(r.ended)
		})
		return unless(r.is(rules.Cancelled, rules.Released) && (charged || !squatting))
	}
	m.withdraw(r)
	if squatting {
		r.violate(rules.ViolationSquatting, m.now)
	}
	return nil
}

func (m *model) withdraw(r *reservation) {
	if r.seated() {
		r.finish(rules.Released, m.now)
	} else {
		r.finish(rules.Cancelled, m.now)
	}
}

func (m *model) close(c *closing) {
	m.closures = append(m.closures, c)
	for _, r := range m.live() {
		if r.assigned() || !slices.Contains(c.seats, r.seat) || !c.overlaps(r.held()) {
			continue
		}
		before, after := period{later(r.held().start, m.now), c.start}, period{c.end, r.end}
		switch {
		// No edge leads back from a check-in, so whoever is seated can keep only the part that they are in.
		case after.length() > before.length() && !r.seated():
			if after.length() < r.allowance {
				m.withdraw(r)
				continue
			}
			r.start = c.end
			r.allow(r.start, r.allowance)
		case before.length() > 0 && (r.seated() || !c.start.Before(r.deadline)):
			r.end = c.start
			if r.length() == 0 {
				r.start = r.checkedIn
			}
		default:
			m.withdraw(r)
		}
	}
}

func (m *model) lift(c *closing) { c.end = earlier(c.end, m.now) }

func (m *model) ban(who *person, until time.Time) {
	who.ledger = append(who.ledger, &entry{at: m.now, bannedUntil: until, rank: 1})
	for _, r := range m.live() {
		if r.person == who {
			m.withdraw(r)
		}
	}
}

func (m *model) unban(who *person) {
	who.ledger = append(who.ledger, &entry{at: m.now, unban: true, rank: 1})
}
