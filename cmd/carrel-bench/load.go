package main

import (
	"bytes"
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/carrel-app/carrel/cmd/carrel-bench/wire"
)

// pool is a set of open connections that work side by side.
type pool []*wire.Conn

// dial spreads its connections evenly over the servers. It uses each once, as a browser would have done:
// servers soon drop a connection that has never spoken.
func (t *trial) dial(ctx context.Context, size int, servers ...*server) (pool, error) {
	conns := make(pool, size)
	for i := range conns {
		var err error
		if conns[i], err = wire.Dial(ctx, servers[i%len(servers)].address); err != nil {
			return nil, err
		}
	}
	_, err := conns.send(slices.Repeat([]wire.Request{wire.Post(t.Admin, "{ __typename }", "{}")}, size))
	return conns, err
}

// each deals count jobs round the connections and waits for them. After a failure no more are begun.
func (p pool) each(count int, job func(conn *wire.Conn, i int) error) error {
	group, failed := errgroup.WithContext(context.Background())
	for first, conn := range p {
		group.Go(func() (err error) {
			for i := first; i < count && err == nil && failed.Err() == nil; i += len(p) {
				err = job(conn, i)
			}
			return err
		})
	}
	return group.Wait()
}

// send works through the requests as fast as they are answered. It keeps the answers, so that they can be
// checked once the clock has stopped.
func (p pool) send(requests []wire.Request) ([][]byte, error) {
	answers := make([][]byte, len(requests))
	return answers, p.each(len(requests), func(conn *wire.Conn, i int) error {
		answer, err := conn.Do(requests[i])
		answers[i] = bytes.Clone(answer)
		return err
	})
}

func sleepUntil(ctx context.Context, moment time.Time) error {
	select {
	case <-time.After(time.Until(moment)):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
