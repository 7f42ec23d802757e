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
	strikes     []Entry
	bannedUntil time.Time
	// spent has the end of the ban that spent each strike, by its entry's place.
	spent map[int]time.Time
	// lost is how far credit is below full, and monday when it next rises.
	lost   int
	monday time.Time
	// noShows are the moments of those that stand, counted or not.
	noShows []time.Time
}

// age lets strikes lapse and credit return, up to that instant.
func (t *tally) age(to time.Time) {
	t.strikes = slices.DeleteFunc(t.strikes, func(s Entry) bool { return to.Sub(s.At) >= s.Terms.StrikeWindow })
	for t.lost > 0 && !to.Before(t.monday) {
		t.lost, t.monday = max(t.lost-t.terms.WeeklyCredit, 0), t.mondayAfter(t.monday)
	}
}

func (t *tally) mondayAfter(at time.Time) time.Time {
	return t.terms.Zone.Week(t.terms.Zone.Date(at)).End
}

func (t *tally) strikeSum() (sum float64) {
	for _, strike := range t.strikes {
		sum += strike.Terms.Strikes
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
		t.cutBan(time.Time{})
		*t = tally{spent: t.spent}
	case Ban:
		t.bannedUntil = calendar.Later(t.bannedUntil, entry.Until)
	case Unban:
		t.cutBan(time.Time{})
		t.lost = min(t.lost, t.bearable())
	case Violated:
		stands := entry.Verdict.Stands() && !entry.Terms.Warning
		if line.Counted = stands && !t.sameSickDay(entry); line.Counted {
			line.Strikes, line.Points = entry.Terms.Strikes, entry.Terms.Points
			t.charge(entry)
		}
		if line.Counted || (entry.served && !t.sameSickDay(entry)) {
			t.strike(entry)
		}
		if (stands || entry.served) && entry.Violation == ViolationNoShow {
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

func (t *tally) charge(entry Entry) {
	t.terms = entry.Terms
	t.lost, t.monday = min(t.lost+t.terms.Points, t.terms.FullCredit), t.mondayAfter(entry.At)
	t.bannedUntil = calendar.Later(t.bannedUntil, entry.At.Add(t.terms.Ban))
}

func (t *tally) strike(entry Entry) {
	// The margin is for sums such as ten times 0.1.
	if t.strikes = append(t.strikes, entry); entry.Terms.Strikes == 0 || t.strikeSum() < entry.Terms.StrikeLimit-1e-9 {
		return
	}
	banEnd := entry.At.Add(entry.Terms.StrikeBan)
	for _, strike := range t.strikes {
		t.spent[strike.place] = banEnd
	}
	t.strikes, t.bannedUntil = nil, calendar.Later(t.bannedUntil, banEnd)
}

// cutBan ends every ban by that instant.
func (t *tally) cutBan(end time.Time) {
	t.bannedUntil = calendar.Earlier(t.bannedUntil, end)
	for place, banEnd := range t.spent {
		t.spent[place] = calendar.Earlier(banEnd, end)
	}
}
