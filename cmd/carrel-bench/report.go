package main

import (
	"fmt"
	"math"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// result is a figure with the values of every run. It has none if a run failed, and NaN for what this
// system cannot measure.
type result struct {
	figure
	values, baselines []float64
}

func table(results []result) string {
	var out strings.Builder
	out.WriteString("| Work | Median | Baseline | Target | Met |\n|---|---|---|---|---|\n")
	for _, r := range results {
		measured, baseline, met := r.cells()
		fmt.Fprintf(&out, "| %s | %s | %s | %s | %s |\n", r.title, measured, baseline, r.target(), met)
	}
	return out.String()
}

func (r result) cells() (measured, baseline, met string) {
	if len(r.values) == 0 {
		return "failed", "", "no"
	}
	value := median(r.values)
	if math.IsNaN(value) {
		return "not measured", "", ""
	}
	measured, met = number(value)+" "+r.unit, "yes"
	least := r.atLeast
	if len(r.baselines) > 0 {
		base := median(r.baselines)
		measured += fmt.Sprintf(" (%.2f x)", value/base)
		baseline = r.baseline + ": " + number(base)
		least = max(least, r.timesBaseline*base)
	}
	if r.target() == "" {
		met = ""
	} else if value < least || r.atMost > 0 && value > r.atMost {
		met = "no"
	}
	return measured, baseline, met
}

func (f figure) target() string {
	var parts []string
	if f.atLeast > 0 {
		parts = append(parts, number(f.atLeast))
	}
	if f.atMost > 0 {
		parts = append(parts, "at most "+number(f.atMost)+" "+f.unit)
	}
	if f.timesBaseline > 0 {
		parts = append(parts, number(f.timesBaseline)+" x the baseline")
	}
	return strings.Join(parts, ", and ")
}

// number groups thousands, and keeps one decimal only where it matters.
func number(value float64) string {
	if value >= 100 {
		value = math.Round(value)
	}
	return strings.TrimSuffix(message.NewPrinter(language.English).Sprintf("%.1f", value), ".0")
}
