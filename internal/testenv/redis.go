package testenv

import (
	"testing"

	"github.com/carrel-app/carrel/internal/localredis"
)

// RedisServer is a real redis-server that belongs to one test.
type RedisServer struct {
	tb     testing.TB
	server *localredis.Server
}

// Redis starts a server that stops when the test ends. Tests that call it carry
// the build tag "integration", so that the others pass without Redis.
func Redis(tb testing.TB) *RedisServer {
	tb.Helper()
	server, err := localredis.Start(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(server.Stop)
	return &RedisServer{tb: tb, server: server}
}

// URL is the server's address. It stays the same across restarts.
func (r *RedisServer) URL() string { return r.server.URL() }

// Kill ends the server as a crash would, and returns once it is gone.
func (r *RedisServer) Kill() { r.server.Kill() }

// Restart brings up an empty server at the same address, killing any running one.
func (r *RedisServer) Restart() {
	r.tb.Helper()
	if err := r.server.Restart(r.tb.Context()); err != nil {
		r.tb.Fatal(err)
	}
}
