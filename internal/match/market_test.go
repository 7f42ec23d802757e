package match_test

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/match"
)

// smallMarkets yields markets with ties, gaps in the ranks, empty lists, no room and partial rankings, each
// with a drawn order.
func smallMarkets() iter.Seq2[match.Market, []int] {
	return func(yield func(match.Market, []int) bool) {
		random := rand.New(rand.NewPCG(1, 2))
		for range 2000 {
			students, topics, supervisors := random.IntN(7), 1+random.IntN(4), 1+random.IntN(3)
			market := match.Market{Choices: make([][]match.Choice, students), Rankings: make([][]match.Standing, random.IntN(supervisors+1))}
			for range supervisors {
				market.Quotas = append(market.Quotas, random.IntN(4))
			}
			for range topics {
				market.Topics = append(market.Topics, match.Topic{Supervisor: random.IntN(supervisors), Capacity: random.IntN(3)})
			}
			gap := []int{2, 3, 300}[random.IntN(3)]
			for student := range students {
				rank := 1
				for _, topic := range random.Perm(topics)[:random.IntN(topics+1)] {
					market.Choices[student] = append(market.Choices[student], match.Choice{Topic: topic, Rank: rank})
					rank += random.IntN(gap)
				}
			}
			for supervisor := range market.Rankings {
				for _, student := range random.Perm(students)[:random.IntN(students+1)] {
					market.Rankings[supervisor] = append(market.Rankings[supervisor], match.Standing{Student: student, Rank: 1 + random.IntN(5)})
				}
			}
			if !yield(market, random.Perm(students)) {
				return
			}
		}
	}
}

// fits reports whether no topic or supervisor has too many students.
func fits(market match.Market, got match.Allocation) bool {
	byTopic, bySupervisor := make([]int, len(market.Topics)), make([]int, len(market.Quotas))
	for _, choice := range got {
		if choice == nil {
			continue
		}
		topic := market.Topics[choice.Topic]
		byTopic[choice.Topic]++
		bySupervisor[topic.Supervisor]++
		if byTopic[choice.Topic] > topic.Capacity || bySupervisor[topic.Supervisor] > market.Quotas[topic.Supervisor] {
			return false
		}
	}
	return true
}

func everyAllocation(market match.Market) []match.Allocation {
	all := []match.Allocation{make(match.Allocation, len(market.Choices))}
	for student, choices := range market.Choices {
		for _, without := range all {
			for _, choice := range choices {
				with := slices.Clone(without)
				if with[student] = &choice; fits(market, with) {
					all = append(all, with)
				}
			}
		}
	}
	return all
}

// position is how far down their list a student ended up, and its length if they got nothing.
func position(market match.Market, got match.Allocation, student int) int {
	if got[student] == nil {
		return len(market.Choices[student])
	}
	return slices.Index(market.Choices[student], *got[student])
}

func totals(got match.Allocation) (placed, ranks int) {
	for _, choice := range got {
		if choice != nil {
			placed++
			ranks += choice.Rank
		}
	}
	return placed, ranks
}

func TestNoAllocationBeatsTheOptimalOne(t *testing.T) {
	for market, order := range smallMarkets() {
		got, all := match.Optimal(market, order), everyAllocation(market)
		require.Contains(t, all, got, "%+v", market)
		placed, ranks := totals(got)
		for _, other := range all {
			if p, r := totals(other); p > placed || p == placed && r < ranks {
				require.Failf(t, "beaten", "%d placed for %d, against %d for %d, in %+v", p, r, placed, ranks, market)
			}
		}
	}
}

// isStable reports whether no student has a better choice that its supervisor would give them, from spare
// room or at the expense of one student they like less.
func isStable(market match.Market, order []int, got match.Allocation) bool {
	rank := func(supervisor, student int) int {
		if supervisor < len(market.Rankings) {
			for _, standing := range market.Rankings[supervisor] {
				if standing.Student == student {
					return standing.Rank
				}
			}
		}
		return 1000
	}
	for student, choices := range market.Choices {
		for _, better := range choices[:position(market, got, student)] {
			supervisor := market.Topics[better.Topic].Supervisor
			moved := slices.Clone(got)
			moved[student] = &better
			for other, held := range got {
				if held != nil && market.Topics[held.Topic].Supervisor == supervisor && cmp.Or(
					rank(supervisor, student)-rank(supervisor, other), slices.Index(order, student)-slices.Index(order, other)) < 0 {
					moved[other] = nil
				}
			}
			if fits(market, moved) {
				return false
			}
		}
	}
	return true
}

func TestNoStudentDoesBetterInAnotherStableAllocation(t *testing.T) {
	for market, order := range smallMarkets() {
		got, all := match.Stable(market, order), everyAllocation(market)
		require.Contains(t, all, got, "%+v", market)
		require.True(t, isStable(market, order, got), "%+v", market)
		for _, other := range all {
			if isStable(market, order, other) {
				for _, student := range order {
					require.LessOrEqual(t, position(market, got, student), position(market, other, student), "%+v", market)
				}
			}
		}
	}
}

func TestSupervisorsDoNotGetTheirWayWhenStudentsCan(t *testing.T) {
	market := match.Market{
		Topics:   []match.Topic{{Supervisor: 0, Capacity: 1}, {Supervisor: 1, Capacity: 1}},
		Quotas:   []int{1, 1},
		Choices:  [][]match.Choice{{{Topic: 0, Rank: 1}, {Topic: 1, Rank: 2}}, {{Topic: 1, Rank: 1}, {Topic: 0, Rank: 2}}},
		Rankings: [][]match.Standing{{{Student: 1, Rank: 1}}, {{Student: 0, Rank: 1}}},
	}
	assert.Equal(t, match.Allocation{{Topic: 0, Rank: 1}, {Topic: 1, Rank: 1}}, match.Stable(market, []int{0, 1}))
}

func TestTheLotteryServesEachStudentBeforeAllWhoWereDrawnLater(t *testing.T) {
	for market, order := range smallMarkets() {
		best := slices.MinFunc(everyAllocation(market), func(a, b match.Allocation) int {
			return slices.CompareFunc(order, order, func(student, _ int) int {
				return position(market, a, student) - position(market, b, student)
			})
		})
		require.Equal(t, best, match.Lottery(market, order), "%+v", market)
	}
}

func TestTheDrawSettlesWhoGetsTheLastPlace(t *testing.T) {
	only := []match.Choice{{Topic: 0, Rank: 1}}
	market := match.Market{Topics: []match.Topic{{Capacity: 1 << 40}}, Quotas: []int{1}, Choices: [][]match.Choice{only, only, only}}
	for _, method := range []func(match.Market, []int) match.Allocation{match.Optimal, match.Stable, match.Lottery} {
		assert.Equal(t, match.Allocation{nil, nil, &only[0]}, method(market, []int{2, 0, 1}))
		assert.Equal(t, match.Allocation{nil, &only[0], nil}, method(market, []int{1, 2, 0}))
	}
}
