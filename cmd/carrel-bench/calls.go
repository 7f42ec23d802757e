package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"maps"
	"slices"
	"time"

	"github.com/carrel-app/carrel/cmd/carrel-bench/script"
)

// laps is how often each call is made in each way. The p95 of so many leaves out the slowest one.
const laps = 20

type chapter struct {
	name, title string
	atMost      float64
	httpOnly    bool
}

// chapters are the script's files, in the order of a lap. The last has laps of its own. Each gives the p95 of its slowest call.
var chapters = []chapter{
	{name: "readers", title: "a reader's slowest call", atMost: 50},
	{name: "staff", title: "the staff's slowest call", atMost: 50},
	{name: "admins", title: "an admin's slowest call", atMost: 50},
	{name: "topics", title: "the slowest call on thesis topics", atMost: 50},
	{name: "preview", title: "previewing three allocations", atMost: 50},
	{name: "reports", title: "the slowest report", atMost: 300},
	{name: "passwords", title: "the slowest call that hashes a password", httpOnly: true},
	{name: "upheavals", title: "the slowest change to all of it", atMost: 50},
}

func callFigures(library string) (figures []figure) {
	for _, c := range chapters {
		figures = append(figures, figure{title: fmt.Sprintf("The %s library: %s, p95", library, c.title), unit: "ms", atMost: c.atMost})
	}
	return figures
}

// timings are the times that each call took, by its title.
type timings map[string][]time.Duration

func (t timings) p95(title string) float64 {
	if len(t[title]) == 0 {
		return 0
	}
	return milliseconds(percentile(t[title], 95))
}

// calls goes through the script one call at a time, over HTTP and over sockets in turn, in a library that is in use.
func calls(ctx context.Context, t *trial) (slowest []float64, err error) {
	day, err := t.openForTheDay(ctx)
	if err != nil {
		return nil, err
	}
	overHTTP, overSockets := timings{}, timings{}
	_, err = t.clock(ctx, "lap", func() (int, error) {
		for some := range slices.Chunk(chapters, len(chapters)-1) {
			for i := range 2 * laps {
				if err := day.lap(ctx, some, i%2 == 1, []timings{overHTTP, overSockets}[i%2]); err != nil {
					return 0, err
				}
			}
		}
		return 2 * laps, nil
	})
	if err != nil {
		return nil, err
	}

	worst := func(title string) float64 { return max(overHTTP.p95(title), overSockets.p95(title)) }
	log.Printf("%-28s %9s %9s", "p95 in ms", "HTTP", "socket")
	for _, title := range slices.SortedFunc(maps.Keys(overHTTP), func(a, b string) int { return cmp.Compare(worst(b), worst(a)) }) {
		log.Printf("%-28s %9.1f %9.1f", title, overHTTP.p95(title), overSockets.p95(title))
	}
	slowest = make([]float64, len(chapters))
	for i, chapter := range chapters {
		lines, err := script.Read(chapter.name)
		if err != nil {
			return nil, err
		}
		for _, call := range lines {
			slowest[i] = max(slowest[i], worst(call.Title()))
		}
	}
	return slowest, nil
}
