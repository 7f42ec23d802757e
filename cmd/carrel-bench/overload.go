package main

import (
	"bytes"
	"context"
	"errors"
	"math"
	"time"
)

// overload is ten times the rush on one room, and then an ordinary rush on another. Whoever is not told BUSY must get
// a true answer.
func overload(ctx context.Context, t *trial) ([]float64, error) {
	srv, err := t.serve(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := t.warmUp(ctx, srv); err != nil {
		return nil, err
	}
	wanted, requests := t.crowdFor(t.Rooms[0], 10*rushCrowd)
	answers, latencies, err := t.withinASecond(ctx, requests)
	if err != nil {
		return nil, err
	}
	var shed, served []time.Duration
	var servedSeats []seat
	var servedAnswers [][]byte
	for i, answer := range answers {
		if bytes.Contains(answer, []byte(`"code":"BUSY"`)) {
			shed = append(shed, latencies[i])
		} else {
			served, servedSeats, servedAnswers = append(served, latencies[i]), append(servedSeats, wanted[i]), append(servedAnswers, answer)
		}
	}
	values := []float64{100 * float64(len(shed)) / float64(len(answers)), math.NaN(), milliseconds(percentile(served, 99)), srv.peakKB() / 1024}
	if len(shed) > 0 {
		values[1] = milliseconds(percentile(shed, 99))
	}
	after, err := t.rushOn(ctx, t.Rooms[2])
	return append(values, after), errors.Join(err, checkOneWinnerEach(servedSeats, servedAnswers))
}

// reconnect has 10,000 people resume at one moment on a node that has just started, having missed a change.
func reconnect(ctx context.Context, t *trial) ([]float64, error) {
	old, err := t.serve(ctx)
	if err != nil {
		return nil, err
	}
	changes, err := t.newChanger(ctx, old, t.Rooms[0])
	if err != nil {
		return nil, err
	}
	if err := changes.burst(1); err != nil {
		return nil, err
	}
	srv, err := t.serve(ctx)
	if err != nil {
		return nil, err
	}
	postgres := processGroups{{"PostgreSQL", t.postgresPID}}
	before, start := postgres.cpuSeconds(), time.Now()
	crowd, err := t.gather(ctx, srv, changes.room, subscriberCount, subscriberCount)
	if err == nil {
		err = crowd.awaitChanges(ctx, 1)
	}
	if err != nil {
		return nil, err
	}
	values := []float64{time.Since(start).Seconds(), math.NaN()}
	if after := postgres.cpuSeconds(); len(after) > 0 {
		values[1] = after[0] - before[0]
	}
	return values, crowd.check(changes)
}
