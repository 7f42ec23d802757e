package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

const signInDocument = `mutation SignIn($name: String!) { outcome: sessionCreate(input: {username: $name, password: "correct horse"}) { user { id } } }`

// signIns has 1,200 people sign in with their passwords at one moment, from one address, while others book.
func signIns(ctx context.Context, t *trial) ([]float64, error) {
	srv, err := t.serve(ctx)
	if err != nil {
		return nil, err
	}
	if err := t.givePasswords(ctx, srv); err != nil {
		return nil, err
	}
	requests := make([]wire.Request, rushCrowd)
	for i := range requests {
		requests[i] = wire.Post(t.Admin, signInDocument, fmt.Sprintf(`{"name":%q}`, username(i)))
	}
	crowd, crowdErr := t.dial(ctx, rushCrowd, srv)
	changes, err := t.newChanger(ctx, srv, t.Rooms[0])
	if err := errors.Join(crowdErr, err); err != nil {
		return nil, err
	}

	idleKB, start := srv.residentKB(), time.Now()
	signingIn, done := context.WithCancel(ctx)
	var answers [][]byte
	go func() {
		defer done()
		answers, crowdErr = crowd.send(requests)
	}()
	var latencies []time.Duration
	for due := start; err == nil && sleepUntil(signingIn, due) == nil; due = due.Add(changeInterval) {
		err = changes.burst(1)
		latencies = append(latencies, time.Since(due))
	}
	<-signingIn.Done()
	values := []float64{time.Since(start).Seconds(), milliseconds(percentile(latencies, 95)), (srv.peakKB() - idleKB) / 1024}
	for _, answer := range answers {
		if !bytes.Contains(answer, []byte(`"user":{"id"`)) {
			return nil, fmt.Errorf("a sign-in was answered with %.300s", answer)
		}
	}
	return values, errors.Join(err, crowdErr)
}

// givePasswords sets one, and copies its hash to everyone.
func (t *trial) givePasswords(ctx context.Context, srv *server) error {
	link, err := output(t.carrel(ctx, trialDatabase, "user", "reset", "admin"))
	if err != nil {
		return err
	}
	_, code, _ := strings.Cut(strings.TrimSpace(link), "#")
	if _, err := ask[any](ctx, srv, t.Admin, `mutation { passwordSet(input: {code: "`+code+`", password: "correct horse"}) { user { id } } }`, "{}"); err != nil {
		return err
	}
	return t.execute(ctx, trialDatabase, fmt.Sprintf(`UPDATE users SET password_hash = (SELECT max(password_hash) FROM users) WHERE username < '%s'`, username(rushCrowd)))
}
