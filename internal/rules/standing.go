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

	// Taking a violation out regroups the strikes after it, which could begin a ban that the person never had.
	// So each reprieve leaves their ban no longer than it was just before.
	var reprieves []reprieve
	for i, entry := range ledger {
		if entry.Kind == Violated && !entry.Verdict.Stands() {
			reprieves = append(reprieves, reprieve{entry: i, at: calendar.Later(entry.Until, entry.At)})
		}
	}
	slices.SortStableFunc(reprieves, func(a, b reprieve) int { return a.at.Compare(b.at) })
	for i := range reprieves {
		before, _ := walk(ledger, reprieves, i, reprieves[i].at)
		reprieves[i].longestBan = before.bannedUntil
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
	pending := reprieves[:granted]
	grantBefore := func(at time.Time) {
		for ; len(pending) > 0 && pending[0].at.Before(at); pending = pending[1:] {
			t.bannedUntil = calendar.Earlier(t.bannedUntil, pending[0].longestBan)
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

// tally is the state of a fold.
type tally struct {
	// terms are those of the latest violation that counted.
	terms       Terms
	strikes     []Line
	bannedUntil time.Time
	// lost is how far credit is below full, and monday when it next rises.
	lost   int
	monday time.Time
	// noShows are the moments of those that stand, counted or not.
	noShows []time.Time
}

// age lets strikes lapse and credit return, up to that instant.
func (t *tally) age(to time.Time) {
	t.strikes = slices.DeleteFunc(t.strikes, func(s Line) bool { return to.Sub(s.At) >= s.Terms.StrikeWindow })
	for t.lost > 0 && !to.Before(t.monday) {
		t.lost, t.monday = max(t.lost-t.terms.WeeklyCredit, 0), t.mondayAfter(t.monday)
	}
}

func (t *tally) mondayAfter(at time.Time) time.Time {
	return t.terms.Zone.Week(t.terms.Zone.Date(at)).End
}

func (t *tally) strikeSum() (sum float64) {
	for _, strike := range t.strikes {
		sum += strike.Strikes
	}
	return sum
}

// bearable is the most credit that can be lost without a block.
func (t *tally) bearable() int { return t.terms.FullCredit - t.terms.CreditFloor }

func (t *tally) blockedUntil(at time.Time) time.Time {
	until := t.bannedUntil
	for lost, monday := t.lost, t.monday; lost > t.bearable(); lost, monday = lost-t.terms.WeeklyCredit, t.mondayAfter(monday) {
		until = calendar.Later(until, monday)
	}
	if until.After(at) {
		return until
	}
	return time.Time{}
}

func (t *tally) enter(entry Entry) Line {
	line := Line{Entry: entry, Counted: true}
	switch entry.Kind {
	case Reset:
		*t = tally{}
	case Ban:
		t.bannedUntil = calendar.Later(t.bannedUntil, entry.Until)
	case Unban:
		t.bannedUntil, t.lost = time.Time{}, min(t.lost, t.bearable())
	case Violated:
		stands := entry.Verdict.Stands() && !entry.Terms.Warning
		if line.Counted = stands && !t.sameSickDay(entry); line.Counted {
			line.Strikes, line.Points = entry.Terms.Strikes, entry.Terms.Points
			t.charge(line)
		}
		if stands && entry.Violation == ViolationNoShow {
			t.noShows = append(t.noShows, entry.At)
		}
	}
	return line
}

// sameSickDay reports whether a no-show's reservation was made before an earlier no-show of the same day.
func (t *tally) sameSickDay(entry Entry) bool {
	zone := entry.Terms.Zone
	return entry.Violation == ViolationNoShow && slices.ContainsFunc(t.noShows, func(earlier time.Time) bool {
		return zone.Date(earlier) == zone.Date(entry.At) && entry.Terms.BookedAt.Before(earlier)
	})
}

func (t *tally) charge(line Line) {
	t.terms = line.Terms
	t.lost, t.monday = min(t.lost+line.Points, t.terms.FullCredit), t.mondayAfter(line.At)
	t.bannedUntil = calendar.Later(t.bannedUntil, line.At.Add(t.terms.Ban))
	// The margin is for sums such as ten times 0.1.
	if t.strikes = append(t.strikes, line); line.Strikes > 0 && t.strikeSum() > t.terms.StrikeLimit-1e-9 {
		t.strikes, t.bannedUntil = nil, calendar.Later(t.bannedUntil, line.At.Add(t.terms.StrikeBan))
	}
}
