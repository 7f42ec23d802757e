package main

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/match"
)

// allocation times the solver alone, in this process, on a market in which a few topics are wanted by many.
func allocation(_ context.Context, t *trial) ([]float64, error) {
	market := newMarket(t.random)
	order := t.random.Perm(len(market.Choices))
	start := time.Now()
	best := match.Optimal(market, order)
	took := time.Since(start)

	placed, ranks, err := checkAllocation(market, best)
	if err != nil {
		return nil, err
	}
	// The tests hold the solver to brute force. Here, no other order and no other method may do better.
	slices.Reverse(order)
	for _, method := range []func(match.Market, []int) match.Allocation{match.Optimal, match.Stable, match.Lottery} {
		otherPlaced, otherRanks, err := checkAllocation(market, method(market, order))
		if err != nil {
			return nil, err
		}
		if otherPlaced > placed || otherPlaced == placed && otherRanks < ranks {
			return nil, fmt.Errorf("it placed %d with ranks of %d, and another allocation %d with %d", placed, ranks, otherPlaced, otherRanks)
		}
	}
	return []float64{milliseconds(took)}, nil
}

func newMarket(random *rand.Rand) (market match.Market) {
	const students, topics, supervisors, choices = 10_000, 3_000, 750, 10
	for i := range topics {
		market.Topics = append(market.Topics, match.Topic{Supervisor: i % supervisors, Capacity: 2 + random.IntN(5)})
	}
	for range supervisors {
		market.Quotas = append(market.Quotas, 11+random.IntN(9))
	}
	for range students {
		var list []match.Choice
		for listed := map[int]bool{}; len(list) < choices; {
			if wanted := fashionable(random, topics); !listed[wanted] {
				list, listed[wanted] = append(list, match.Choice{Topic: wanted, Rank: len(list) + 1}), true
			}
		}
		market.Choices = append(market.Choices, list)
	}
	return market
}

// fashionable draws one of so many topics: the nth about in proportion to n to the power of -0.7.
func fashionable(random *rand.Rand, topics int) int {
	const rise = 0.3
	return int(math.Pow(1+random.Float64()*(math.Pow(float64(topics+1), rise)-1), 1/rise)) - 1
}

func checkAllocation(market match.Market, got match.Allocation) (placed, ranks int, err error) {
	taken, load := map[int]int{}, map[int]int{}
	for student, choice := range got {
		if choice == nil {
			continue
		}
		offer := market.Topics[choice.Topic]
		taken[choice.Topic]++
		load[offer.Supervisor]++
		if !slices.Contains(market.Choices[student], *choice) || taken[choice.Topic] > offer.Capacity || load[offer.Supervisor] > market.Quotas[offer.Supervisor] {
			return 0, 0, fmt.Errorf("student %d got topic %d, which they had not listed or which had no room", student, choice.Topic)
		}
		placed, ranks = placed+1, ranks+choice.Rank
	}
	return placed, ranks, nil
}
