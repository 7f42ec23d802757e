package rules_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
)

// noon returns midday on a day of March 2027, whose first is a Monday.
func noon(day int) time.Time { return time.Date(2027, 3, day, 12, 0, 0, 0, time.UTC) }

func violated(kind rules.ViolationKind, at time.Time, changes ...func(*rules.Entry)) rules.Entry {
	utc, _ := calendar.LoadZone("UTC")
	tariff := rules.DefaultTariff()
	entry := rules.Entry{Kind: rules.Violated, At: at, Violation: kind, Verdict: rules.Recorded, Terms: rules.Terms{
		Penalty: tariff.Penalties[kind], Thresholds: tariff.Thresholds, Zone: utc, BookedAt: at.Add(-time.Hour),
	}}
	for _, change := range changes {
		change(&entry)
	}
	return entry
}

func TestFoldingALedger(t *testing.T) {
	type ledger = []rules.Entry
	noShow := func(day int, changes ...func(*rules.Entry)) rules.Entry {
		return violated(rules.ViolationNoShow, noon(day), changes...)
	}
	judged := func(v rules.Verdict) func(*rules.Entry) { return func(e *rules.Entry) { e.Verdict = v } }
	on := func(day int) func(*rules.Entry) { return func(e *rules.Entry) { e.Until = noon(day) } }
	costly := func(e *rules.Entry) { e.Terms.Penalty = rules.Penalty{Points: 48} }
	midnight := func(day int) time.Time { return noon(day).Add(-12 * time.Hour) }
	var free time.Time

	for name, c := range map[string]struct {
		ledger  ledger
		day     int
		credit  int
		strikes float64
		until   time.Time
	}{
		"a clean record":             {nil, 1, 100, 0, free},
		"half a strike":              {ledger{violated(rules.ViolationLateCancel, noon(1))}, 2, 95, 0.5, free},
		"three strikes are spent":    {ledger{noShow(1), noShow(2), noShow(3)}, 4, 70, 0, noon(10)},
		"the ban ends":               {ledger{noShow(1), noShow(2), noShow(3)}, 10, 75, 0, free},
		"a strike lapses":            {ledger{noShow(1), noShow(2), noShow(31)}, 31, 90, 2, free},
		"credit stops at full":       {ledger{noShow(1)}, 29, 100, 1, free},
		"revoking undoes the ban":    {ledger{noShow(1, judged(rules.Revoked)), noShow(2), noShow(3)}, 4, 80, 2, free},
		"and begins no other":        {ledger{noShow(1, judged(rules.Revoked), on(12)), noShow(2), noShow(3), noShow(11)}, 13, 75, 1, free},
		"nor stops a later one":      {ledger{noShow(1, judged(rules.Revoked), on(4)), noShow(2), noShow(3), noShow(11)}, 13, 75, 0, noon(18)},
		"a served ban stays served":  {ledger{noShow(1, judged(rules.Revoked), on(11)), noShow(2), noShow(3), noShow(12)}, 13, 75, 1, free},
		"whatever other ban runs":    {ledger{noShow(1, judged(rules.Revoked), on(12)), noShow(2), noShow(3), {Kind: rules.Ban, At: noon(11), Until: noon(14)}, noShow(15)}, 16, 80, 1, free},
		"or if it was lifted":        {ledger{noShow(1, judged(rules.Revoked), on(5)), noShow(2), noShow(3), {Kind: rules.Unban, At: noon(4)}, noShow(6)}, 7, 70, 1, free},
		"the next can be undone":     {ledger{noShow(1, judged(rules.Revoked), on(14)), noShow(2), noShow(3), noShow(11), noShow(12), noShow(13, judged(rules.Revoked), on(15))}, 16, 70, 2, free},
		"by one waiver too":          {ledger{noShow(1, judged(rules.Revoked), on(14)), noShow(2), noShow(3), noShow(11), noShow(12), noShow(13, judged(rules.Revoked), on(14))}, 16, 70, 2, free},
		"an appeal suspends":         {ledger{noShow(1), noShow(2), noShow(3, judged(rules.Appealed))}, 4, 80, 2, free},
		"an upheld one counts":       {ledger{noShow(1), noShow(2), noShow(3, judged(rules.Upheld))}, 4, 70, 0, noon(10)},
		"a warning costs nothing":    {ledger{noShow(1, func(e *rules.Entry) { e.Terms.Warning = true })}, 1, 100, 0, free},
		"squatting bans at once":     {ledger{violated(rules.ViolationSquatting, noon(1))}, 2, 80, 2, noon(15)},
		"low credit blocks":          {ledger{noShow(2, costly)}, 3, 52, 0, midnight(15)},
		"until it has risen":         {ledger{noShow(2, costly)}, 15, 62, 0, free},
		"an unban lifts that too":    {ledger{noShow(2, costly), {Kind: rules.Unban, At: noon(2)}}, 3, 60, 0, free},
		"a ban by staff":             {ledger{{Kind: rules.Ban, At: noon(1), Until: noon(20)}}, 3, 100, 0, noon(20)},
		"a reset clears all":         {ledger{noShow(1), noShow(2), noShow(3), {Kind: rules.Reset, At: noon(4)}, noShow(5)}, 5, 90, 1, free},
		"one sick day, one strike":   {ledger{noShow(1), violated(rules.ViolationNoShow, noon(1).Add(30*time.Minute))}, 2, 90, 1, free},
		"nor after an uncounted one": {ledger{noShow(1), violated(rules.ViolationNoShow, noon(1).Add(30*time.Minute)), violated(rules.ViolationNoShow, noon(1).Add(75*time.Minute))}, 2, 90, 1, free},
		"unless booked afterwards":   {ledger{noShow(1), violated(rules.ViolationNoShow, noon(1).Add(2*time.Hour))}, 2, 80, 2, free},
	} {
		got := rules.Fold(c.ledger, rules.DefaultTariff().Thresholds, noon(c.day))
		assert.Equal(t, []any{c.credit, c.strikes, c.until}, []any{got.Credit, got.Strikes, got.BlockedUntil}, name)
	}
}

func TestALedgerShowsNoBlockThatNeverWas(t *testing.T) {
	blocks := func(revokedOn int, days ...int) (ends []time.Time) {
		var ledger []rules.Entry
		for _, day := range days {
			ledger = append(ledger, violated(rules.ViolationNoShow, noon(day)))
		}
		ledger[0].Verdict, ledger[0].Until = rules.Revoked, noon(revokedOn)
		for _, line := range rules.Fold(ledger, rules.DefaultTariff().Thresholds, noon(20)).Lines {
			ends = append(ends, line.BlockedUntil)
		}
		return ends
	}
	assert.Equal(t, []time.Time{{}, {}, noon(10), {}}, blocks(12, 1, 2, 3, 11))
	assert.Equal(t, []time.Time{{}, {}, {}, noon(10)}, blocks(6, 1, 2, 3, 5))
}

func TestRevokingLeavesNobodyWorseOffAndUndoesTheNewestViolationExactly(t *testing.T) {
	kinds := []rules.ViolationKind{rules.ViolationAwayTimeout, rules.ViolationAwayTimeout, rules.ViolationLateCancel, rules.ViolationSquatting}
	for seed := range uint64(300) {
		random, now := rand.New(rand.NewPCG(seed, 0)), noon(1)
		var ledger []rules.Entry
		fold := func(entries []rules.Entry) rules.Standing {
			return rules.Fold(entries, rules.DefaultTariff().Thresholds, now)
		}
		revoke := func(e *rules.Entry) { e.Verdict, e.Until = rules.Revoked, now }
		for range 16 {
			now = now.Add(time.Duration(1+random.IntN(120)) * time.Hour)
			before := fold(ledger)
			switch old := random.IntN(3*len(ledger) + 1); {
			case old < len(ledger) && ledger[old].Verdict == rules.Recorded:
				revoke(&ledger[old])
				after := fold(ledger)
				require.False(t, after.BlockedUntil.After(before.BlockedUntil), "seed %d", seed)
				require.GreaterOrEqual(t, after.Credit, before.Credit, "seed %d", seed)
				require.True(t, after.Strikes <= before.Strikes || !before.BlockedUntil.IsZero(), "seed %d", seed)
			case old%8 == 7:
				ledger = append(ledger, rules.Entry{Kind: rules.Unban, At: now})
			default:
				kind := kinds[random.IntN(len(kinds))]
				undone := fold(append(ledger, violated(kind, now, revoke)))
				require.Equal(t, []any{before.Credit, before.Strikes, before.BlockedUntil}, []any{undone.Credit, undone.Strikes, undone.BlockedUntil}, "seed %d", seed)
				ledger = append(ledger, violated(kind, now))
			}
		}
	}
}
