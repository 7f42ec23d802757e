// Package localredis runs a throwaway redis-server on loopback, for tests and
// the benchmark. It stores nothing, so a restart begins empty.
package localredis

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

const startTimeout = time.Minute

var errPortTaken = errors.New("the port is taken")

// Server is a redis-server process. Its methods are safe for concurrent use.
type Server struct {
	program string
	port    string

	mu   sync.Mutex
	kill func() // ends the latest process and waits for it; safe to repeat
}

// Start runs redis-server on a free port and returns once it accepts
// connections. The context bounds only the start.
func Start(ctx context.Context) (*Server, error) {
	program, err := exec.LookPath("redis-server")
	if err != nil {
		return nil, fmt.Errorf("install Redis (sudo apt-get install redis-server, or brew install redis): %w", err)
	}
	// Another program may take the port between our choosing and using it.
	for attempt := 1; ; attempt++ {
		s := &Server{program: program}
		if s.port, err = freePort(ctx); err != nil {
			return nil, err
		}
		if err = s.launch(ctx); err == nil {
			return s, nil
		}
		if !errors.Is(err, errPortTaken) || attempt == 5 {
			return nil, err
		}
	}
}

// URL is the server's address. It stays the same across restarts.
func (s *Server) URL() string {
	return "redis://127.0.0.1:" + s.port
}

// Kill ends the process without warning, as a crash would, and waits until it is gone.
func (s *Server) Kill() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.kill()
}

// Restart kills the server if it is running and starts an empty one at the same address.
func (s *Server) Restart(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.kill()
	return s.launch(ctx)
}

// Stop ends the server. With nothing to save, that is the same as killing it.
func (s *Server) Stop() {
	s.Kill()
}

func (s *Server) launch(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()

	// An empty folder, so that no stray dump.rdb is loaded.
	dir, err := os.MkdirTemp("", "carrel-redis-")
	if err != nil {
		return err
	}
	cmd := exec.Command(s.program, "--bind", "127.0.0.1", "--port", s.port, "--save", "", "--dir", dir) //nolint:noctx // Stop ends it, not a context.
	cmd.SysProcAttr = endWithParent()
	output, err := cmd.StdoutPipe()
	if err == nil {
		cmd.Stderr = cmd.Stdout
		err = cmd.Start()
	}
	if err != nil {
		return errors.Join(fmt.Errorf("start redis-server: %w", err), os.Remove(dir))
	}
	s.kill = sync.OnceFunc(func() {
		_ = cmd.Process.Kill() // it may have exited already
		_ = cmd.Wait()
		_ = os.RemoveAll(dir)
	})

	ready := make(chan error, 1)
	go func() {
		ready <- awaitReady(output)
		_, _ = io.Copy(io.Discard, output) // a full pipe would block the server
	}()
	select {
	case err = <-ready:
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		s.kill()
		return fmt.Errorf("start redis-server on port %s: %w", s.port, err)
	}
	return nil
}

// awaitReady follows the log. Unlike a ping, that cannot mistake another
// program on the same port for this one.
func awaitReady(output io.Reader) error {
	var log []string
	for lines := bufio.NewScanner(output); lines.Scan(); {
		switch line := lines.Text(); {
		case strings.Contains(line, "Ready to accept connections"):
			return nil
		case strings.Contains(line, "Address already in use"):
			return errPortTaken
		default:
			log = append(log, line)
		}
	}
	return fmt.Errorf("it exited:\n%s", strings.Join(log, "\n"))
}

func freePort(ctx context.Context) (string, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", fmt.Errorf("find a port for redis-server: %w", err)
	}
	_, port, err := net.SplitHostPort(listener.Addr().String())
	return port, errors.Join(err, listener.Close())
}
