package simulation

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/fault"
)

var seeds = flag.Uint64("seeds", 3, "how many seeds to try against the model")

const steps = 500

func TestTheProductAgreesWithTheModel(t *testing.T) {
	reached, finished := map[string]int{}, uint64(0)
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			newTrial(t, seed, reached).run()
			finished++
		})
	}
	if finished < *seeds {
		return
	}
	for _, event := range []string{
		"PENDING", "CHECKED_IN", "AWAY", "COMPLETED", "CANCELLED", "NO_SHOW", "RELEASED",
		"seat FREE", "seat RESERVED", "seat OCCUPIED", "seat AWAY", "seat OUT_OF_SERVICE",
		"violation NO_SHOW", "violation AWAY_TIMEOUT", "violation LATE_CANCEL", "violation EXCESS_CANCEL",
		"violation NO_CHECK_OUT", "violation SQUATTING",
		"SEAT_TAKEN", "ALREADY_SEATED", "SEAT_UNAVAILABLE", "CLOSED", "BLOCKED", "QUOTA_REACHED", "NOT_RELEASED",
		"IN_THE_PAST", "OFF_STEP", "TOO_SHORT", "TOO_LONG", "TOO_EARLY", "NO_BREAKS_LEFT", "INVALID_STATE",
		"reserve", "sit down", "assign", "cancel", "check in", "step away", "return", "check out", "extend", "move",
		"release", "close", "lift", "revoke", "ban", "unban",
		"restarted deadline", "meal break", "early check-in", "carried check-in",
	} {
		assert.Positive(t, reached[event], "no run reached %s", event)
	}
}

func (tr *trial) run() {
	var deck []command
	for _, c := range tr.commands() {
		deck = append(deck, slices.Repeat([]command{c}, c.weight)...)
	}
	var story []string
	defer func() {
		if tr.t.Failed() {
			tr.t.Log("the last steps:\n" + strings.Join(story[max(0, len(story)-25):], "\n"))
		}
	}()
	for range steps {
		// The next command meets whatever the outage left overdue, before any sweep does.
		if tr.oneIn(20) {
			to := tr.someMoment()
			tr.Jump(to)
			tr.m.jump(to)
			story = append(story, stamp(to)+" an outage ends")
		}
		var c command
		var o *outcome
		for o == nil {
			c = pick(tr.random, deck...)
			o = c.run()
		}
		story = append(story, fmt.Sprintf("%s %s %s: %v", stamp(tr.Now()), c.name, o.input, o.got))
		tr.compareAnswers(c, o)
		tr.Advance(tr.Now())
		tr.m.advance(tr.Now())
		tr.compareStates()
	}
}

func (tr *trial) compareAnswers(c command, o *outcome) {
	if o.want == nil {
		require.NoError(tr.t, o.got)
		tr.reached[c.name]++
		return
	}
	code := fault.CodeOf(o.got)
	require.Contains(tr.t, o.want, code)
	tr.reached[string(code)]++
}

// compareStates lists the facts of each side in the same words, so that a failure shows just those that differ.
func (tr *trial) compareStates() {
	got := tr.storedFacts()
	want := tr.modelFacts()
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(want, got) {
		tr.t.Fatalf("only in the model:\n%s\nonly in the product:\n%s", lacking(want, got), lacking(got, want))
	}
}

func lacking(these, those []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(these), func(fact string) bool { return slices.Contains(those, fact) }), "\n")
}
