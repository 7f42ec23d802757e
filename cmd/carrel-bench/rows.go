package main

import (
	"cmp"
	"context"
	"log"
)

// row is a piece of work that can be picked by name.
type row struct {
	name     string
	work     work
	baseline work // Gives one value, to set beside the first figure. Most rows have none.
	figures  []figure
	size     size // Of the library that the work gets a copy of. By default, and for the baseline, it is the plain one.
}

// work runs once and returns a value for each of its row's figures. A wrong answer is an error.
type work func(context.Context, *trial) ([]float64, error)

// figure is a line of the table, with its targets. A target of zero is no target.
type figure struct {
	title, unit     string
	atLeast, atMost float64
	baseline        string
	timesBaseline   float64
}

var rows = []row{
	{name: "bookings", work: bookings, baseline: pgbench, figures: []figure{
		{title: "Bookings over 64 connections", unit: "a second", baseline: "pgbench", timesBaseline: 0.3},
	}},
	{name: "rush", work: rush, figures: []figure{
		{title: "1,200 people after 500 seats in one second, p99", unit: "ms", atMost: 55},
	}},
	{name: "race", work: race, figures: []figure{
		{title: "200 people, one seat, two nodes", unit: "rounds with one winner", atLeast: raceRounds},
	}},
	{name: "map", work: mapReads, figures: []figure{
		{title: "Map of 500 seats, 20 changes a second", unit: "reads a second", atLeast: 8000},
		{title: "The same, when no cache can serve it", unit: "reads a second", atLeast: 320},
	}},
	{name: "subscribers", work: subscribers, figures: []figure{
		{title: "10,000 subscribers, 20 changes a second, p99", unit: "ms", atMost: 250},
		{title: "Memory for each of them", unit: "KB", atMost: 24},
	}},
	{name: "peak", work: peak, baseline: nodePeak, figures: []figure{
		{title: "2,000 subscribers at peak", unit: "deliveries a second", atLeast: 2_500_000, baseline: "graphql-ws", timesBaseline: 20},
	}},
	{name: "deadlines", work: deadlines, figures: []figure{
		{title: "5,000 deadlines at once, until all show free", unit: "ms", atMost: 1000},
	}},
	{name: "draw", work: draw, figures: []figure{
		{title: "A draw of 10,000 entries for 2,837 seats, until committed", unit: "ms", atMost: 2000},
	}},
	{name: "picks", work: picks, figures: []figure{
		{title: "1,200 students after 300 topics in one second, two nodes, p99", unit: "ms", atMost: 55},
	}},
	{name: "allocation", work: allocation, figures: []figure{
		{title: "Optimal allocation of 10,000 students, 3,000 topics, 10 choices", unit: "ms", atMost: 43},
	}},
	{name: "sign-ins", work: signIns, figures: []figure{
		{title: "1,200 people signing in at once, until the last is in", unit: "s", atMost: 60},
		{title: "A booking meanwhile, p95", unit: "ms", atMost: 50},
		{title: "Memory that they take", unit: "MB"},
	}},
	{name: "overload", work: overload, figures: []figure{
		{title: "12,000 people in one second: told BUSY", unit: "%"},
		{title: "Until they are told, p99", unit: "ms"},
		{title: "Until the rest have their answer, p99", unit: "ms"},
		{title: "Memory at its peak", unit: "MB"},
		{title: "An ordinary rush straight afterwards, p99", unit: "ms", atMost: 55},
	}},
	{name: "reconnect", work: reconnect, figures: []figure{
		{title: "10,000 clients reconnecting to a new node, until all are current", unit: "s"},
		{title: "PostgreSQL's processor time for them", unit: "s"},
	}},
	{name: "files", work: files, figures: []figure{
		{title: "Importing a roster of 100,000, CSV", unit: "rows a second", atLeast: 20_000},
		{title: "Exporting it, CSV", unit: "rows a second", atLeast: 20_000},
		{title: "Exporting it, XLSX", unit: "rows a second", atLeast: 20_000},
		{title: "Importing that workbook again", unit: "rows a second", atLeast: 20_000},
	}},
	{name: "reports", size: pastSize, work: reports, baseline: bookings, figures: []figure{
		{title: "Bookings after a year of history", unit: "a second", baseline: "with no history", timesBaseline: 0.8},
		{title: "Heatmap of 500 seats for a year, p95", unit: "ms", atMost: 100},
		{title: "The slowest report of that room's year, p95", unit: "ms", atMost: 100},
		{title: "Heatmap of 5,000 seats for a year, p95", unit: "ms", atMost: 100},
		{title: "The slowest report of that room's year, p95", unit: "ms", atMost: 100},
		{title: "The slowest report of the campus's year, 7,000 seats, p95", unit: "ms", atMost: 300},
		{title: "Until a report shows a check-in, at worst", unit: "s", atMost: 60},
	}},
	{name: "calls-small", size: smallSize, work: calls, figures: callFigures("small")},
	{name: "calls-large", size: largeSize, work: calls, figures: callFigures("large")},
	{name: "pages-small", size: smallSize, work: pages, figures: pageFigures("small")},
	{name: "pages-large", size: largeSize, work: pages, figures: pageFigures("large")},
	{name: "commands-small", size: smallSize, work: commands, figures: commandFigures("small", 0)},
	{name: "commands-large", size: largeSize, work: commands, figures: commandFigures("large", 20_000)},
	{name: "occasions-small", size: smallSize, work: occasions, figures: occasionFigures("small")},
	{name: "occasions-large", size: largeSize, work: occasions, figures: occasionFigures("large")},
	{name: "first-start", work: firstStart, figures: []figure{
		{title: "Starting the demo", unit: "s", atMost: 10},
		{title: "Starting on an empty database", unit: "s"},
		{title: "Making the first admin", unit: "ms"},
	}},
	{name: "backup-small", size: smallSize, work: backUp, figures: backupFigures("small")},
	{name: "backup-large", size: largeSize, work: backUp, figures: backupFigures("large")},
}

// measure runs a row repeatedly, in turns with its baseline so that both meet the same noise. If any run
// fails, the results hold no values.
func (l *lab) measure(ctx context.Context, r row) ([]result, error) {
	results := blankResults(r)
	lib, err := l.open(ctx, cmp.Or(r.size, plainSize))
	plain := lib
	if err == nil && r.baseline != nil {
		plain, err = l.open(ctx, plainSize)
	}
	if err != nil {
		return results, err
	}
	for run := range l.Runs {
		if r.baseline != nil {
			values, err := l.try(ctx, r.name+"-baseline", plain, run, r.baseline)
			if err != nil {
				return blankResults(r), err
			}
			results[0].baselines = append(results[0].baselines, values[0])
			log.Printf("%s: %s %s", r.figures[0].baseline, number(values[0]), r.figures[0].unit)
		}
		values, err := l.try(ctx, r.name, lib, run, r.work)
		if err != nil {
			return blankResults(r), err
		}
		for i, value := range values {
			results[i].values = append(results[i].values, value)
			log.Printf("%s: %s %s", r.figures[i].title, number(value), r.figures[i].unit)
		}
	}
	return results, nil
}

func blankResults(r row) []result {
	results := make([]result, len(r.figures))
	for i, f := range r.figures {
		results[i].figure = f
	}
	return results
}
