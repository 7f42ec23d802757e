package main

import (
	"slices"
	"time"
)

// percentile is by nearest rank: the least sample that percent of all samples do not exceed.
func percentile(samples []time.Duration, percent int) time.Duration {
	slices.Sort(samples)
	rank := (len(samples)*percent + 99) / 100
	return samples[rank-1]
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func milliseconds(d time.Duration) float64 {
	return float64(d) / float64(time.Millisecond)
}
