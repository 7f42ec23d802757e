package main

import (
	"context"
	"fmt"
)

const rosterRows = 100_000

// files times whole commands on a roster, start-up included. The exports hold the library's own readers too.
func files(ctx context.Context, t *trial) (rates []float64, err error) {
	roster := []string{"username,name,email,groups,year"}
	for i := range rosterRows {
		roster = append(roster, fmt.Sprintf("%09d,Student %d,s%[1]d@example.edu,faculty %[3]d; year %[4]d,%[4]d", i, t.random.Int(), t.random.IntN(20), 2020+t.random.IntN(7)))
	}
	if _, err := t.writeLines("roster.csv", roster); err != nil {
		return nil, err
	}
	const everyone = rosterRows + readerCount + 1
	for _, c := range []command{
		{"import users @roster.csv", rosterRows, fmt.Sprintf("%d created", rosterRows)},
		{"export users", everyone, fmt.Sprintf("\n%09d,", rosterRows-1)},
		{"export users --output @roster.xlsx", everyone, ""},
		{"import users @roster.xlsx", everyone, fmt.Sprintf("0 created, 0 updated, %d unchanged", everyone)},
	} {
		took, err := t.timeCommand(ctx, c)
		if err != nil {
			return nil, err
		}
		rates = append(rates, float64(c.rows)/took.Seconds())
	}
	return rates, nil
}
