package match

import (
	"cmp"
	"math"
	"slices"
)

// Stable returns the stable allocation that every student likes best: no student and supervisor would both
// rather have each other. It is SPA-student, of Abraham, Irving and Manlove.
//
// A supervisor prefers those they ranked to those they did not, and order settles the rest. A student's tied
// choices are tried as listed.
func Stable(market Market, order []int) Allocation {
	got := make(Allocation, len(market.Choices))
	rank := supervisorsRanks(market)
	byTopic, bySupervisor := make([]shortlist, len(market.Topics)), make([]shortlist, len(market.Quotas))

	// apply holds a place for a student, and returns who is turned away for it, which may be that student.
	apply := func(turn int, choice *Choice) (rejected int) {
		student, topic := order[turn], market.Topics[choice.Topic]
		ofTopic, ofSupervisor := &byTopic[choice.Topic], &bySupervisor[topic.Supervisor]
		applied := applicant{rank: cmp.Or(rank[topic.Supervisor][student], math.MaxInt), turn: turn}
		ofTopic.add(applied)
		ofSupervisor.add(applied)
		got[student] = choice

		var worst applicant
		switch {
		case len(*ofTopic) > topic.Capacity:
			worst = ofTopic.worst()
		case len(*ofSupervisor) > market.Quotas[topic.Supervisor]:
			worst = ofSupervisor.worst()
		default:
			return nobody
		}
		byTopic[got[order[worst.turn]].Topic].remove(worst)
		ofSupervisor.remove(worst)
		got[order[worst.turn]] = nil
		return worst.turn
	}

	tried := make([]int, len(order))
	for turn := range order {
		for turn != nobody && tried[turn] < len(market.Choices[order[turn]]) {
			choice := &market.Choices[order[turn]][tried[turn]]
			tried[turn]++
			turn = apply(turn, choice)
		}
	}
	return got
}

const nobody = -1

// supervisorsRanks returns ranks by supervisor and student, with 0 for the unranked.
func supervisorsRanks(market Market) []map[int]int {
	ranks := make([]map[int]int, len(market.Quotas))
	for supervisor, ranking := range market.Rankings {
		ranks[supervisor] = make(map[int]int, len(ranking))
		for _, standing := range ranking {
			ranks[supervisor][standing.Student] = standing.Rank
		}
	}
	return ranks
}

// applicant is a student as one supervisor sees them: their rank, and their turn in the drawn order.
type applicant struct{ rank, turn int }

func (a applicant) compare(b applicant) int {
	return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.turn, b.turn))
}

// shortlist is those who hold a place for now, best first.
type shortlist []applicant

func (s *shortlist) add(a applicant) {
	at, _ := slices.BinarySearchFunc(*s, a, applicant.compare)
	*s = slices.Insert(*s, at, a)
}

func (s *shortlist) remove(a applicant) {
	at, _ := slices.BinarySearchFunc(*s, a, applicant.compare)
	*s = slices.Delete(*s, at, at+1)
}

func (s *shortlist) worst() applicant { return (*s)[len(*s)-1] }
