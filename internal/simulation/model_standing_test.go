package simulation

import (
	"cmp"
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/rules"
)

var costs = map[rules.ViolationKind]struct {
	strikes float64
	points  int
}{
	rules.ViolationNoShow:       {1, 10},
	rules.ViolationAwayTimeout:  {1, 10},
	rules.ViolationExcessCancel: {1, 10},
	rules.ViolationLateCancel:   {0.5, 5},
	rules.ViolationNoCheckOut:   {0.5, 5},
	rules.ViolationSquatting:    {2, 20},
}

// entry is a violation, a ban, an unban or a reprieve.
type entry struct {
	at          time.Time
	kind        rules.ViolationKind
	reservation *reservation
	// served says that it was revoked after the ban for its strikes, which then stays as it was.
	revoked, served bool
	bannedUntil     time.Time
	unban           bool
	// reprieve keeps the ban from lasting beyond bannedUntil.
	reprieve bool
	// rank puts what staff decide after the violations of the same instant.
	rank int
}

func (r *reservation) violate(kind rules.ViolationKind, at time.Time) {
	r.person.ledger = append(r.person.ledger, &entry{at: at, kind: kind, reservation: r})
}

func (m *model) revoke(who *person, e *entry) {
	if !e.revoked {
		before := m.replay(who)
		e.served = slices.ContainsFunc(before.bans, func(b *strikeBan) bool { return slices.Contains(b.strikes, e) && !b.end.After(m.now) })
		who.ledger = append(who.ledger, &entry{at: m.now, reprieve: true, bannedUntil: before.blockedUntil, rank: 2})
	}
	e.revoked = true
}

type standing struct {
	credit       int
	strikes      []*entry
	bans         []*strikeBan
	blockedUntil time.Time
}

type strikeBan struct {
	strikes []*entry
	end     time.Time
}

func (s *standing) endBans(by time.Time) {
	s.blockedUntil = earlier(s.blockedUntil, by)
	for _, ban := range s.bans {
		ban.end = earlier(ban.end, by)
	}
}

func (m *model) blocked(who *person) bool { return m.standing(who).blockedUntil.After(m.now) }

// replay reads a ledger from its first entry.
func (m *model) replay(who *person) standing {
	s, last := standing{credit: 100}, m.now
	var noShows []*entry
	for _, e := range slices.SortedStableFunc(slices.Values(who.ledger), (*entry).compare) {
		s.wait(period{last, e.at})
		last = e.at
		switch {
		case e.unban:
			s.endBans(never)
			s.credit = max(s.credit, 60)
		case e.reprieve:
			s.endBans(e.bannedUntil)
		case e.kind == "":
			s.blockedUntil = later(s.blockedUntil, e.bannedUntil)
		case e.revoked && !e.served:
		case e.kind != rules.ViolationNoShow:
			s.punish(e)
		default:
			if !slices.ContainsFunc(noShows, e.sickSince) {
				s.punish(e)
			}
			noShows = append(noShows, e)
		}
	}
	s.wait(period{last, m.now})
	return s
}

// standing adds the block that comes of low credit.
func (m *model) standing(who *person) standing {
	s := m.replay(who)
	for credit, monday := s.credit, m.now; credit < 60; credit += 5 {
		monday = weekOf(monday).end
		s.blockedUntil = later(s.blockedUntil, monday)
	}
	if !s.blockedUntil.After(m.now) {
		s.blockedUntil = never
	}
	return s
}

func (e *entry) compare(other *entry) int {
	return cmp.Or(e.at.Compare(other.at), e.rank-other.rank)
}

func (e *entry) sickSince(noShow *entry) bool {
	return dayOf(e.at).contains(noShow.at) && e.reservation.made.Before(noShow.at)
}

func (s *standing) wait(p period) {
	for monday := weekOf(p.start).end; !monday.After(p.end); monday = weekOf(monday).end {
		s.credit = min(100, s.credit+5)
	}
	s.strikes = slices.DeleteFunc(s.strikes, func(e *entry) bool { return p.end.Sub(e.at) >= 30*day })
}

func (s *standing) punish(e *entry) {
	if !e.revoked {
		s.credit = max(0, s.credit-costs[e.kind].points)
	}
	s.strikes = append(s.strikes, e)
	if e.kind == rules.ViolationSquatting && !e.revoked {
		s.blockedUntil = later(s.blockedUntil, e.at.Add(14*day))
	}
	if s.count() >= 3 {
		s.bans = append(s.bans, &strikeBan{s.strikes, e.at.Add(7 * day)})
		s.blockedUntil, s.strikes = later(s.blockedUntil, e.at.Add(7*day)), nil
	}
}

func (s *standing) count() (strikes float64) {
	for _, e := range s.strikes {
		strikes += costs[e.kind].strikes
	}
	return strikes
}
