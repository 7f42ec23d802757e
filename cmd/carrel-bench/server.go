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
	"os/exec"
	"strings"
	"syscall"
	"time"
)

const (
	anyPort = "127.0.0.1:0"
	// patience is how long a server may take to start or to stop before it is killed.
	patience = time.Minute
)

// server is a running process that answers GraphQL: Carrel, or the baseline.
type server struct {
	cmd     *exec.Cmd
	address string
	metrics string // Where it serves profiles, if it does.
	// setupCode gets the code for the first admin, if there is none yet.
	setupCode chan string
}

// startServer returns once the process has printed its address.
func startServer(cmd *exec.Cmd) (*server, error) {
	cmd.Stderr = os.Stderr
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	s := &server{cmd: cmd, setupCode: make(chan string, 1)}
	defer s.killLater().Stop()
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if _, address, ok := strings.Cut(lines.Text(), " is at http://"); ok {
			s.address = address
			go s.readOn(lines)
			return s, nil
		}
	}
	return nil, errors.Join(fmt.Errorf("%s ended before it was ready", cmd), cmd.Wait())
}

func (s *server) readOn(lines *bufio.Scanner) {
	for lines.Scan() {
		if _, code, ok := strings.Cut(lines.Text(), "/setup#"); ok {
			s.setupCode <- code
		}
	}
}

// stop reports a server that crashed, or did not leave cleanly.
func (s *server) stop() error {
	defer s.killLater().Stop()
	_ = s.cmd.Process.Signal(syscall.SIGTERM) // If it is gone, Wait says why.
	if err := s.cmd.Wait(); err != nil {
		return fmt.Errorf("%s: %w", s.cmd, err)
	}
	return nil
}

func (s *server) killLater() *time.Timer {
	return time.AfterFunc(patience, func() { _ = s.cmd.Process.Kill() })
}

func freeAddress(ctx context.Context) (string, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", anyPort)
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

// send posts a body as an ordinary client does, and returns the answer. With no token, the client's cookie signs it.
func (s *server) send(ctx context.Context, client *http.Client, token, path, contentType, body string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+s.address+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", contentType)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	answer, err := io.ReadAll(response.Body)
	return answer, errors.Join(err, response.Body.Close())
}
