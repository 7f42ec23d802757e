package rules

import (
	"cmp"
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
)

// EntryKind is what a line of a ledger records.
type EntryKind string

// The kinds of entry. Staff make all but the first.
const (
	Violated EntryKind = "VIOLATION"
	Ban      EntryKind = "BAN"
	Unban    EntryKind = "UNBAN"
	Reset    EntryKind = "RESET"
)

// Values lists the kinds for the database schema.
func (EntryKind) Values() []string { return names(Violated, Ban, Unban, Reset) }

// Entry is a line of a person's ledger.
type Entry struct {
	Kind EntryKind
	// ID is that of the violation, or of the sanction.
	ID int
	At time.Time

	Violation ViolationKind
	Verdict   Verdict
	Terms     Terms

	// Until ends a ban. For a violation that no longer stands, it is when it ceased to.
	Until  time.Time
	Reason string

	// place is its index in a fold. served says that it ceased to stand when the ban that spent its strikes was over.
	place  int
	served bool
}

func (e Entry) rank() int {
	if e.Kind == Violated {
		return 0
	}
	return 1
}

// Line is an entry and what it did.
type Line struct {
	Entry
	// Counted is false for a violation that is a warning, under appeal, revoked, or part of one sick day.
	Counted bool
	Strikes float64
	Points  int
	// BlockedUntil is set if the entry began or lengthened a block.
	BlockedUntil time.Time
}

// Standing is what a ledger comes to at one instant.
type Standing struct {
	Credit  int
	Strikes float64
	// BlockedUntil is zero for someone who is not blocked.
	BlockedUntil time.Time
	// Lines is oldest first.
	Lines []Line
}

// Allows fails with Blocked while the person is.
func (s Standing) Allows(zone calendar.Zone) error {
	switch {
	case s.BlockedUntil.IsZero():
		return nil
	case s.BlockedUntil.Equal(calendar.Forever()):
		return fault.New(fault.Blocked, "You are blocked from reserving. Walk-in seats stay open to you. Ask at the desk.")
	default:
		return fault.New(fault.Blocked, "You are blocked from reserving until %s. Walk-in seats stay open to you.",
			zone.Stamp(s.BlockedUntil)).Until(s.BlockedUntil)
	}
}

// Fold works out a person's standing from their whole ledger. Nothing else decides it, so taking a violation
// out undoes its strikes, its points and any ban that it caused.
func Fold(ledger []Entry, tariff Thresholds, now time.Time) Standing {
	ledger = slices.Clone(ledger)
	slices.SortStableFunc(ledger, func(a, b Entry) int {
		// At one instant, what staff did answers what happened.
		return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.rank(), b.rank()), cmp.Compare(a.ID, b.ID))
	})

	// Taking a violation out regroups the strikes after it, which could begin a ban that the person never had. So a
	// reprieve leaves their ban no longer than it was just before, and strikes whose ban is over stay where they are.
	var reprieves []reprieve
	for i, entry := range ledger {
		if ledger[i].place = i; entry.Kind == Violated && !entry.Verdict.Stands() {
			reprieves = append(reprieves, reprieve{entry: i, at: calendar.Later(entry.Until, entry.At)})
		}
	}
	slices.SortStableFunc(reprieves, func(a, b reprieve) int { return a.at.Compare(b.at) })
	for i, r := range reprieves {
		before, _ := walk(ledger, reprieves, i, r.at)
		banEnd, spent := before.spent[r.entry]
		reprieves[i].longestBan, ledger[r.entry].served = before.bannedUntil, spent && !banEnd.After(r.at)
	}

	t, lines := walk(ledger, reprieves, len(reprieves), calendar.Forever())
	t.age(now)
	if t.lost == 0 {
		t.terms.Thresholds = tariff
	}
	return Standing{Credit: t.terms.FullCredit - t.lost, Strikes: t.strikeSum(), BlockedUntil: t.blockedUntil(now), Lines: lines}
}

// reprieve is the moment at which a violation was appealed or revoked.
type reprieve struct {
	entry          int
	at, longestBan time.Time
}

// walk folds a ledger up to an instant, as it stood when only the first of the reprieves had been granted.
func walk(ledger []Entry, reprieves []reprieve, granted int, until time.Time) (t tally, lines []Line) {
	t.spent = map[int]time.Time{}
	pending := reprieves[:granted]
	grantBefore := func(at time.Time) {
		for ; len(pending) > 0 && pending[0].at.Before(at); pending = pending[1:] {
			regrouped := t.bannedUntil
			t.cutBan(pending[0].longestBan)
			for i := range lines {
				if lines[i].BlockedUntil.Equal(regrouped) {
					lines[i].BlockedUntil = t.bannedUntil
				}
			}
		}
	}
	for i, entry := range ledger {
		if entry.At.After(until) {
			break
		}
		if slices.ContainsFunc(reprieves[granted:], func(r reprieve) bool { return r.entry == i }) {
			entry.Verdict = Recorded
		}
		grantBefore(entry.At)
		t.age(entry.At)
		before, line := t.blockedUntil(entry.At), t.enter(entry)
		if after := t.blockedUntil(entry.At); after.After(before) {
			line.BlockedUntil = after
		}
		lines = append(lines, line)
	}
	grantBefore(calendar.Forever())
	return t, lines
}
