package main

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"

	"github.com/carrel-app/carrel/internal/localpg"
)

const pgbenchScript = `\set seat random(1, 2000)
\set person random(1, 60000)
INSERT INTO baseline (seat, person, starts_at) VALUES (:seat, :person, now());
`

var pgbenchRate = regexp.MustCompile(`tps = ([0-9.]+)`)

// pgbench measures the least that a booking could cost: one prepared, durable INSERT.
func pgbench(ctx context.Context, t *trial) ([]float64, error) {
	err := t.execute(ctx, trialDatabase,
		"CREATE TABLE baseline (id bigserial PRIMARY KEY, seat int NOT NULL, person int NOT NULL, starts_at timestamptz NOT NULL)",
		"CREATE INDEX ON baseline (seat, starts_at)",
		"CREATE INDEX ON baseline (person, starts_at)")
	if err != nil {
		return nil, err
	}
	binaries, err := localpg.BinDir()
	if err != nil {
		return nil, err
	}
	const insertsEach = 1000
	cmd := exec.CommandContext(ctx, filepath.Join(binaries, "pgbench"), "--no-vacuum", "--protocol=prepared", "--file=-",
		fmt.Sprint("--client=", connections), fmt.Sprint("--jobs=", runtime.NumCPU()), fmt.Sprint("--transactions=", insertsEach),
		fmt.Sprint("--random-seed=", t.Seed), t.databaseURL(trialDatabase))
	cmd.Stdin = strings.NewReader(pgbenchScript)

	var report string
	_, err = t.clock(ctx, "insert", func() (_ int, err error) {
		report, err = output(cmd)
		return connections * insertsEach, err
	})
	if err != nil {
		return nil, err
	}
	// Its own figure leaves out the time spent connecting.
	match := pgbenchRate.FindStringSubmatch(report)
	if match == nil {
		return nil, fmt.Errorf("pgbench printed no rate:\n%s", report)
	}
	rate, err := strconv.ParseFloat(match[1], 64)
	return []float64{rate}, err
}
