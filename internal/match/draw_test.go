package match_test

import (
	"iter"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/carrel-app/carrel/internal/match"
)

// The expected values are sha256sum's.
func TestTheOrderDependsOnTheSeedAndNotOnArrival(t *testing.T) {
	same := func(pseudonym string) string { return pseudonym }
	assert.Equal(t, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad", match.Commitment("abc"))
	assert.Equal(t, []string{"d", "a", "c", "b"}, match.Order("one", []string{"a", "b", "c", "d"}, same))
	assert.Equal(t, []string{"d", "a", "c", "b"}, match.Order("one", []string{"d", "c", "b", "a"}, same))
	assert.Equal(t, []string{"b", "a", "c", "d"}, match.Order("two", []string{"a", "b", "c", "d"}, same))
}

func TestEachInTurnGetsTheirBestRemainingChoice(t *testing.T) {
	wishes := map[string][]int{"ada": {1, 2}, "ben": {1, 2}, "cy": {2, 1}, "di": {1, 3}, "ed": nil}
	holders := map[int]string{}
	leftOut := match.Serial([]string{"ed", "ben", "ada", "cy", "di"},
		func(who string) iter.Seq[int] { return slices.Values(wishes[who]) },
		func(who string, seat int) bool {
			if holders[seat] != "" {
				return false
			}
			holders[seat] = who
			return true
		})
	assert.Equal(t, map[int]string{1: "ben", 2: "ada", 3: "di"}, holders)
	assert.Equal(t, []string{"ed", "cy"}, leftOut)
}
