package rules

import (
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
)

// tally is the state of a fold.
type tally struct {
	// terms are those of the latest violation that counted.
	terms       Terms
	strikes     []Line
	bannedUntil time.Time
	// spentAt is when strikes last became a ban.
	spentAt time.Time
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
		t.strikes, t.spentAt, t.bannedUntil = nil, line.At, calendar.Later(t.bannedUntil, line.At.Add(t.terms.StrikeBan))
	}
}
