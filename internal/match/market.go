package match

import (
	"iter"
	"slices"
)

// Market is students who want topics, which supervisors offer. Each of them is known by its index, and the
// caller sees to it that every index is in range.
type Market struct {
	Topics []Topic
	// Quotas has, by supervisor, how many students they take over all their topics. It may be 0.
	Quotas []int
	// Choices has, by student, the topics that they would accept, best first.
	Choices [][]Choice
	// Rankings has, by supervisor, what they think of students. Any part of it may be missing.
	Rankings [][]Standing
}

// Topic takes up to Capacity students, who count toward its supervisor's quota.
type Topic struct{ Supervisor, Capacity int }

// Choice is a topic on a student's list. Ranks start at 1 and may tie.
type Choice struct{ Topic, Rank int }

// Standing is a student on a supervisor's list. Ranks start at 1 and may tie.
type Standing struct{ Student, Rank int }

// Allocation has, by student, the one of their choices that they got, or nil.
type Allocation []*Choice

// Lottery gives each student in order their best choice that still has room. Like the other methods, it
// takes a permutation of the students, as drawn by [Order].
func Lottery(market Market, order []int) Allocation {
	got := make(Allocation, len(market.Choices))
	taken, quotas := make([]int, len(market.Topics)), slices.Clone(market.Quotas)
	choices := func(student int) iter.Seq[Choice] { return slices.Values(market.Choices[student]) }
	Serial(order, choices, func(student int, choice Choice) bool {
		topic := market.Topics[choice.Topic]
		if taken[choice.Topic] >= topic.Capacity || quotas[topic.Supervisor] <= 0 {
			return false
		}
		taken[choice.Topic]++
		quotas[topic.Supervisor]--
		got[student] = &choice
		return true
	})
	return got
}
