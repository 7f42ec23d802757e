package model

import (
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Standing is a folded ledger.
type Standing struct{ *rules.Standing }

func (s *Standing) Blocked() bool { return !s.Standing.BlockedUntil.IsZero() }

func (s *Standing) BlockedUntil() *time.Time {
	if s.Standing.BlockedUntil.Equal(calendar.Forever()) {
		return nil
	}
	return unlessZero(s.Standing.BlockedUntil)
}

func (s *Standing) Ledger() []*LedgerEntry {
	entries := store.Column(s.Lines, func(line rules.Line) *LedgerEntry { return &LedgerEntry{line} })
	slices.Reverse(entries)
	return entries
}

// LedgerEntry is a line of a ledger.
type LedgerEntry struct{ rules.Line }

func (e *LedgerEntry) Reason() *string          { return unlessZero(e.Line.Reason) }
func (e *LedgerEntry) BlockedUntil() *time.Time { return unlessZero(e.Line.BlockedUntil) }

// StandingRules is the tariff.
type StandingRules struct{ *rules.Tariff }

// NewStandingRules wraps a tariff.
func NewStandingRules(tariff *rules.Tariff) *StandingRules { return &StandingRules{tariff} }

func (r *StandingRules) Penalties() []Penalty {
	return store.Column(rules.ViolationKind("").Values(), func(name string) Penalty {
		return Penalty{r.Tariff.Penalties[rules.ViolationKind(name)], rules.ViolationKind(name)}
	})
}

// Penalty is what a kind of violation costs.
type Penalty struct {
	rules.Penalty
	Kind rules.ViolationKind
}

// ApplyTo puts the settings that are given in their place.
func (in *StandingRulesInput) ApplyTo(t *rules.Tariff) {
	override(&t.StrikeLimit, in.StrikeLimit)
	override(&t.StrikeWindow, in.StrikeWindow)
	override(&t.StrikeBan, in.StrikeBan)
	override(&t.FullCredit, in.FullCredit)
	override(&t.WeeklyCredit, in.WeeklyCredit)
	override(&t.CreditFloor, in.CreditFloor)
	for _, given := range in.Penalties {
		penalty := t.Penalties[given.Kind]
		override(&penalty.Strikes, given.Strikes)
		override(&penalty.Points, given.Points)
		override(&penalty.Ban, given.Ban)
		t.Penalties[given.Kind] = penalty
	}
}
