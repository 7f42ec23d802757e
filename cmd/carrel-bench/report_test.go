package main

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestPercentileIsByNearestRank(t *testing.T) {
	for count, want := range map[int]time.Duration{1: 1, 99: 99, 100: 99, 101: 100, 1200: 1188} {
		samples := make([]time.Duration, count)
		for i := range samples {
			samples[i] = time.Duration(count - i)
		}
		require.Equal(t, want, percentile(samples, 99), "of %d", count)
	}
}

func TestTableJudgesTheMedianAgainstEveryTarget(t *testing.T) {
	rate := figure{title: "Rate", unit: "a second", atLeast: 1000, baseline: "peer", timesBaseline: 20}
	delay := figure{title: "Delay", unit: "ms", atMost: 55}
	require.Equal(t, `| Work | Median | Baseline | Target | Met |
|---|---|---|---|---|
| Rate | 2,000 a second (20.00 x) | peer: 100 | 1,000, and 20 x the baseline | yes |
| Rate | 2,000 a second (10.00 x) | peer: 200 | 1,000, and 20 x the baseline | no |
| Rate | 900 a second (90.00 x) | peer: 10 | 1,000, and 20 x the baseline | no |
| Delay | 55 ms |  | at most 55 ms | yes |
| Delay | 55.5 ms |  | at most 55 ms | no |
| Delay | not measured |  | at most 55 ms |  |
| Delay | failed |  | at most 55 ms | no |
`, table([]result{
		{rate, []float64{9000, 1, 2000}, []float64{100, 500, 90}},
		{rate, []float64{2000}, []float64{200}},
		{rate, []float64{900}, []float64{10}},
		{delay, []float64{55}, nil},
		{delay, []float64{61, 50}, nil},
		{delay, []float64{math.NaN()}, nil},
		{delay, nil, nil},
	}))
}
