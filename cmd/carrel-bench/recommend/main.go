// Command recommend measures the recommender on a folder of CSVs: how often a choice that was hidden from it
// is among its first ten suggestions, and how long it takes.
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/recommend"
)

func main() {
	log.SetFlags(0)
	test := flag.Bool("test", false, "look for the test items; tune without this, on the validation items")
	redraws := flag.Uint("redraws", 0, "also hide other choices at random, never a test item, this many times")
	flag.Parse()
	if flag.NArg() != 1 || *test && *redraws > 0 {
		log.Fatal("usage: recommend [-test | -redraws N] DIR")
	}
	data, err := load(flag.Arg(0), *test)
	if err != nil {
		log.Fatal(err)
	}
	data.redraw(int(*redraws))
	report("known students", data.measure(false))
	if slices.ContainsFunc(data.folds[0], func(t trial) bool { return t.student.Cohort != "" }) {
		report("new students", data.measure(true))
	}
}

type result struct {
	hits, hitsExploring int
	fits, requests      []time.Duration
}

// measure serves each fold's students in turn, counting showings as the app does. A newcomer is known only
// by their cohort, and gets a model fitted without them.
func (d *dataset) measure(newcomers bool) (r result) {
	for _, fold := range d.folds {
		students := make([]recommend.Student, len(fold))
		for i, trial := range fold {
			students[i] = trial.student
		}
		var model *recommend.Model
		var chosen []int
		shown := make([]int, len(d.topics))
		for i, trial := range fold {
			request, others := recommend.Request{Student: trial.student, Limit: 10}, students
			if newcomers {
				request.Student.Chosen, others = nil, slices.Concat(students[:i], students[i+1:])
			}
			if newcomers || model == nil {
				start := time.Now()
				model = recommend.Fit(d.topics, others)
				r.fits = append(r.fits, time.Since(start))
				chosen = d.timesChosen(others)
			}
			r.hits += trial.hits(model.Recommend(request))

			request.Exposure = func(topic int) recommend.Exposure {
				return recommend.Exposure{Shown: shown[topic], Chosen: chosen[topic]}
			}
			start := time.Now()
			suggestions := model.Recommend(request)
			r.requests = append(r.requests, time.Since(start))
			r.hitsExploring += trial.hits(suggestions)
			for _, suggestion := range suggestions {
				shown[suggestion.Topic]++
			}
		}
	}
	return r
}

func (d *dataset) timesChosen(students []recommend.Student) []int {
	times := make([]int, len(d.topics))
	for _, student := range students {
		for _, topic := range student.Chosen {
			times[topic]++
		}
	}
	return times
}

func (t trial) hits(suggestions []recommend.Suggestion) int {
	if slices.ContainsFunc(suggestions, func(s recommend.Suggestion) bool { return s.Topic == t.hidden }) {
		return 1
	}
	return 0
}

func report(who string, r result) {
	trials := float64(len(r.requests))
	fmt.Printf("%s: hit rate at ten %.4f (%.4f without exploring) in %.0f trials; fit %v; recommendation p50 %v, p99 %v\n",
		who, float64(r.hitsExploring)/trials, float64(r.hits)/trials, trials,
		percentile(r.fits, 50), percentile(r.requests, 50), percentile(r.requests, 99))
}

func percentile(times []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)*percent/100].Round(time.Microsecond)
}
