package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"github.com/carrel-app/carrel/internal/localredis"
)

const (
	trialDatabase = "trial"
	trialLimit    = 20 * time.Minute
)

// trial is one run of one piece of work, with a fresh copy of a library, a fresh Redis and fresh servers.
type trial struct {
	*lab
	*library
	name     string
	run      int
	random   *rand.Rand
	redis    *localredis.Server
	servers  []*server
	queue    []string
	admitted atomic.Int64
}

// try runs the work, stops its servers, and has carrel check what they left in the database.
func (l *lab) try(ctx context.Context, name string, lib *library, run int, do work) (values []float64, err error) {
	log.Printf("\n%s, run %d of %d", name, run+1, l.Runs)
	t := &trial{lab: l, library: lib, name: name, run: run, random: rand.New(rand.NewPCG(l.Seed, uint64(run)))}
	t.queue = shuffled(t.random, lib.Readers)
	err = l.execute(ctx, "postgres",
		"DROP DATABASE IF EXISTS "+trialDatabase+" WITH (FORCE)",
		"CREATE DATABASE "+trialDatabase+" STRATEGY FILE_COPY TEMPLATE "+lib.Name) // This way, none of it is left to write during the measurement.
	if err != nil {
		return nil, err
	}
	if t.redis, err = localredis.Start(ctx); err != nil {
		return nil, err
	}
	defer t.redis.Stop()

	// Every connection ends with this context, so no wait outlasts it.
	bounded, hangUp := context.WithTimeoutCause(ctx, trialLimit, fmt.Errorf("not finished after %v", trialLimit))
	if values, err = do(bounded, t); err != nil {
		err = errors.Join(context.Cause(bounded), err)
	}
	hangUp()
	for _, srv := range t.servers {
		err = errors.Join(err, srv.stop())
	}
	if err != nil {
		return nil, err
	}
	start := time.Now()
	_, err = output(l.carrel(ctx, trialDatabase, "check"))
	log.Printf("carrel check: %.1f s", time.Since(start).Seconds())
	return values, err
}

func (t *trial) emptyDatabase(ctx context.Context) error {
	return t.execute(ctx, "postgres", "DROP DATABASE "+trialDatabase, "CREATE DATABASE "+trialDatabase)
}

// serve starts one more node.
func (t *trial) serve(ctx context.Context, flags ...string) (*server, error) {
	metrics, err := freeAddress(ctx)
	if err != nil {
		return nil, err
	}
	flags = append([]string{"serve"}, flags...)
	cmd := t.carrel(context.WithoutCancel(ctx), trialDatabase, append(flags, "--listen", anyPort, "--metrics-listen", metrics)...)
	cmd.Env = append(cmd.Env, "CARREL_REDIS_URL="+t.redis.URL())
	srv, err := startServer(cmd)
	if err != nil {
		return nil, err
	}
	srv.metrics = metrics
	t.servers = append(t.servers, srv)
	return srv, nil
}

// newcomer returns the token of someone who has done nothing yet, and so is within every quota and limit.
func (t *trial) newcomer() string {
	return t.queue[t.admitted.Add(1)-1]
}

func shuffled[T any](random *rand.Rand, items []T) []T {
	items = slices.Clone(items)
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}
