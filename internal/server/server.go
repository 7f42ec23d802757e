// Package server routes HTTP: the GraphQL endpoint, the browser app and the health checks.
package server

import (
	"context"
	"net/http"
	"net/url"
	"time"

	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/engine"
	"github.com/carrel-app/carrel/internal/gqlws"
	"github.com/carrel-app/carrel/web"
)

// Server is the public handler.
type Server struct {
	http.Handler
	engine   *engine.Engine
	accounts *account.Service
	sockets  *gqlws.Server
	origins  *http.CrossOriginProtection
	secure   bool
}

// New returns the handler for a server that people reach at publicURL. ready says whether it can do its work.
func New(e *engine.Engine, accounts *account.Service, publicURL *url.URL, ready func(context.Context) error) (*Server, error) {
	s := &Server{
		engine: e, accounts: accounts, sockets: gqlws.NewServer(e, accounts),
		origins: http.NewCrossOriginProtection(), secure: publicURL.Scheme == "https",
	}
	mux := http.NewServeMux()
	mux.HandleFunc("/graphql", s.serveGraphQL)
	mux.Handle("/healthz", probe(func(context.Context) error { return nil }))
	mux.Handle("/readyz", probe(ready))
	mux.Handle("/", web.Handler())
	s.Handler = mux
	return s, s.origins.AddTrustedOrigin(publicURL.Scheme + "://" + publicURL.Host)
}

// Close ends the sockets, which an http.Server's shutdown leaves alone.
func (s *Server) Close() { s.sockets.Close() }

func probe(check func(context.Context) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
		defer cancel()
		if check(ctx) != nil {
			http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
			return
		}
		_, _ = w.Write([]byte("ok\n"))
	}
}
