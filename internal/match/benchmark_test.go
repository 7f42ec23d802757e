package match_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/carrel-app/carrel/internal/match"
)

// shape describes a market of 10,000 students with ten choices each, 3,000 topics and 750 supervisors.
type shape struct {
	name  string
	skew  float64 // the nth most popular topic is wanted in proportion to n to the power of -skew
	quota int     // on average
	gap   int     // the most that one rank exceeds the one before
}

var shapes = []shape{
	{name: "usual", skew: 0.7, quota: 15, gap: 1},
	{name: "tight", skew: 0.7, quota: 13, gap: 1},
	{name: "even", skew: 0, quota: 14, gap: 1},
	{name: "crowded", skew: 1.2, quota: 15, gap: 1},
	{name: "same topics", skew: 3, quota: 15, gap: 1},
	{name: "ranks to 1000", skew: 0.7, quota: 15, gap: 110},
}

func (s shape) market() (match.Market, []int) {
	const students, topics, supervisors, choices = 10_000, 3_000, 750, 10
	random := rand.New(rand.NewPCG(1, 2))
	market := match.Market{Choices: make([][]match.Choice, students)}
	for range supervisors {
		market.Quotas = append(market.Quotas, s.quota-4+random.IntN(9))
	}
	demand, total := make([]float64, topics), 0.0
	for topic := range topics {
		market.Topics = append(market.Topics, match.Topic{Supervisor: topic % supervisors, Capacity: 2 + random.IntN(5)})
		total += math.Pow(float64(topic+1), -s.skew)
		demand[topic] = total
	}
	for student, list := range market.Choices {
		for rank := 1; len(list) < choices; {
			topic, _ := slices.BinarySearch(demand, random.Float64()*total)
			if !slices.ContainsFunc(list, func(c match.Choice) bool { return c.Topic == topic }) {
				list = append(list, match.Choice{Topic: topic, Rank: rank})
				rank += 1 + random.IntN(s.gap)
			}
		}
		market.Choices[student] = list
	}
	return market, random.Perm(students)
}

func BenchmarkOptimal(b *testing.B) {
	for _, shape := range shapes {
		b.Run(shape.name, func(b *testing.B) {
			market, order := shape.market()
			var got match.Allocation
			for b.Loop() {
				got = match.Optimal(market, order)
			}
			placed, ranks := totals(got)
			b.ReportMetric(float64(placed), "placed")
			b.ReportMetric(float64(ranks), "ranks")
		})
	}
}
