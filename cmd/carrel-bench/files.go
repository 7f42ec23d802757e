package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const rosterRows = 100_000

// files times whole commands on a roster, start-up included. The exports hold the library's own readers too.
func files(ctx context.Context, t *trial) (rates []float64, err error) {
	var roster strings.Builder
	roster.WriteString("username,name,email,groups,year\n")
	for i := range rosterRows {
		fmt.Fprintf(&roster, "%09d,Student %d,s%[1]d@example.edu,faculty %[3]d; year %[4]d,%[4]d\n", i, t.random.Int(), t.random.IntN(20), 2020+t.random.IntN(7))
	}
	list, workbook := filepath.Join(t.dir, "roster.csv"), filepath.Join(t.dir, "roster.xlsx")
	if err := os.WriteFile(list, []byte(roster.String()), 0o600); err != nil {
		return nil, err
	}
	const everyone = rosterRows + readerCount + 1
	for _, step := range []struct {
		args []string
		rows int
		says string
	}{
		{[]string{"import", "users", list}, rosterRows, fmt.Sprintf("%d created", rosterRows)},
		{[]string{"export", "users"}, everyone, fmt.Sprintf("\n%09d,", rosterRows-1)},
		{[]string{"export", "users", "--output", workbook}, everyone, ""},
		{[]string{"import", "users", workbook}, everyone, fmt.Sprintf("0 created, 0 updated, %d unchanged", everyone)},
	} {
		start := time.Now()
		said, err := output(t.carrel(ctx, trialDatabase, step.args...))
		if err != nil || !strings.Contains(said, step.says) {
			return nil, errors.Join(err, fmt.Errorf("carrel %s printed %.200q", step.args[0], said))
		}
		rates = append(rates, float64(step.rows)/time.Since(start).Seconds())
	}
	return rates, nil
}
