// Package server routes HTTP: the GraphQL endpoint, files, signing in through a provider, calendar feeds, the
// browser app and the health checks.
package server

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/carrel-app/carrel/graph"
	"github.com/carrel-app/carrel/internal/engine"
	"github.com/carrel-app/carrel/internal/gqlws"
	"github.com/carrel-app/carrel/web"
)

// Options are the operator's settings.
type Options struct {
	// PublicURL is where people reach the server.
	PublicURL *url.URL
	// AllowedOrigins may call the API from their pages, with the cookie too. "*" lets any, with a token only.
	AllowedOrigins []string
	// TrustedProxies are believed when they say whom they forward for.
	TrustedProxies []netip.Prefix
	Log            *slog.Logger
}

// Server is the public handler.
type Server struct {
	mux      http.Handler
	options  Options
	services *graph.Services
	engine   *engine.Engine
	sockets  *gqlws.Server
	origins  *http.CrossOriginProtection
	// importing holds one file at a time in memory.
	importing sync.Mutex
	draining  atomic.Bool
	// closing ends when Close is called.
	closing context.Context
	close   context.CancelFunc
}

// New returns the handler. It fails if an origin is malformed.
func New(services *graph.Services, options Options) (*Server, error) {
	s := &Server{options: options, services: services, engine: engine.New(services, options.Log), origins: http.NewCrossOriginProtection()}
	s.sockets = gqlws.NewServer(s.engine, services.Accounts)
	s.closing, s.close = context.WithCancel(context.Background())
	shared, err := s.allowOrigins()

	mux := http.NewServeMux()
	mux.Handle("/graphql", shared(http.HandlerFunc(s.serveGraphQL)))
	mux.Handle("/files/", shared(s.files()))
	mux.HandleFunc("GET /calendar/{file}", s.serveFeed)
	if services.Provider != nil {
		mux.HandleFunc("GET "+signInPath, s.beginSignIn)
		mux.HandleFunc("GET "+callbackPath, s.finishSignIn)
	}
	mux.HandleFunc("/healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok\n")) })
	mux.HandleFunc("/readyz", s.serveReadiness)
	mux.Handle("/", web.Handler())
	s.mux = mux
	return s, err
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if s.draining.Load() {
		// Closing a connection later, as it idles, could cross its next request.
		w.Header().Set("Connection", "close")
	}
	s.mux.ServeHTTP(w, r)
}

// Drain has the server say that it is not ready, and part with each client after their next answer.
func (s *Server) Drain() { s.draining.Store(true) }

// Close ends the sockets and the event streams, which an http.Server's shutdown would leave alone or wait for.
func (s *Server) Close() {
	s.close()
	s.sockets.Close()
}

// serveReadiness asks nothing of Redis, without which a node still does all its work.
func (s *Server) serveReadiness(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
	defer cancel()
	var readOnly bool
	switch err := s.services.DB.Pool.QueryRow(ctx, `SELECT current_setting('transaction_read_only')::bool`).Scan(&readOnly); {
	case s.draining.Load():
		http.Error(w, "the server is stopping", http.StatusServiceUnavailable)
	case err != nil:
		http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
	case readOnly:
		http.Error(w, "the database takes no writes", http.StatusServiceUnavailable)
	default:
		_, _ = w.Write([]byte("ok\n"))
	}
}

func (s *Server) serveFeed(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "private, no-cache")
	switch content, err := s.services.Feeds.Read(r.Context(), strings.TrimSuffix(r.PathValue("file"), ".ics")); {
	case err != nil:
		s.refuse(r.Context(), w, err)
	case content == nil:
		http.NotFound(w, r)
	default:
		w.Header().Set("Content-Type", "text/calendar; charset=utf-8")
		_, _ = w.Write(content)
	}
}
