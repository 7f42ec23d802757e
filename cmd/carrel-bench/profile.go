package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
)

// startProfile asks the trial's first node for a page of /debug/pprof/, if profiles are wanted. The
// function that it returns ends the recording and saves it.
func (t *trial) startProfile(ctx context.Context, subject, page string) (save func() error, err error) {
	if t.Profile == "" || len(t.servers) == 0 || t.servers[0].metrics == "" {
		return func() error { return nil }, nil
	}
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", t.servers[0].metrics)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	if _, err := fmt.Fprintf(conn, "GET /debug/pprof/%s HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n", page); err != nil {
		return nil, err
	}
	name := fmt.Sprintf("%s-%s-%d.pprof", t.name, strings.ReplaceAll(subject, " ", "-"), t.run+1)
	return func() error {
		// A CPU profile's length must be given beforehand, but net/http/pprof ends it early, and still sends
		// it, when the client closes its half of the connection. So it covers just the measured work.
		if err := conn.(*net.TCPConn).CloseWrite(); err != nil {
			return err
		}
		response, err := http.ReadResponse(bufio.NewReader(conn), nil)
		if err != nil {
			return err
		}
		profile, err := io.ReadAll(response.Body)
		if err := errors.Join(err, response.Body.Close()); err != nil {
			return err
		}
		if response.StatusCode != http.StatusOK {
			return fmt.Errorf("/debug/pprof/%s: %s: %s", page, response.Status, profile)
		}
		return os.WriteFile(filepath.Join(t.Profile, name), profile, 0o600)
	}, nil
}

func (t *trial) saveHeapProfile(ctx context.Context) error {
	save, err := t.startProfile(ctx, "heap", "heap?gc=1")
	if err != nil {
		return err
	}
	return save()
}
