// Package gqlws speaks the graphql-transport-ws protocol on gorilla/websocket. An idle socket costs one
// goroutine, frames that are ready together leave in one write, and a stalled client is dropped.
package gqlws

import (
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/engine"
)

const protocol = "graphql-transport-ws"

const (
	maxSocketsPerAccount = 20
	// maxAnonymousSockets is for all of them together: a campus shares one address.
	maxAnonymousSockets = 10_000
	maxOperations       = 50

	initTimeout  = 10 * time.Second
	writeTimeout = 10 * time.Second
	pingEvery    = 30 * time.Second
)

// Server accepts sockets.
type Server struct {
	engine   *engine.Engine
	accounts *account.Service
	upgrader websocket.Upgrader
	running  sync.WaitGroup

	mu        sync.Mutex
	sockets   map[*socket]struct{}
	byAccount map[int]int
	closed    bool
}

// NewServer returns a server.
func NewServer(e *engine.Engine, accounts *account.Service) *Server {
	return &Server{
		engine: e, accounts: accounts, sockets: map[*socket]struct{}{}, byAccount: map[int]int{},
		upgrader: websocket.Upgrader{
			Subprotocols:    []string{protocol},
			ReadBufferSize:  256,
			WriteBufferSize: 1,
			// Any page may connect with a token. Serve's caller withholds the cookie from foreign ones.
			CheckOrigin: func(*http.Request) bool { return true },
		},
	}
}

// Serve upgrades a request and returns, which frees its buffers. session is the secret in its cookie, if
// that may be trusted; a token in connection_init takes its place.
func (s *Server) Serve(w http.ResponseWriter, r *http.Request, session string) {
	conn, err := s.upgrader.Upgrade(w, r, nil)
	if err != nil {
		return // The upgrader has answered.
	}
	sock := newSocket(s, conn, session)

	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		_ = conn.Close()
		return
	}
	s.sockets[sock] = struct{}{}
	s.running.Go(func() {
		sock.read()
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.sockets, sock)
	})
}

// Admit counts a socket, or an event stream, against its account until release is called. Devices count apart from their owner.
func (s *Server) Admit(who account.Identity) (release func(), ok bool) {
	userID := who.Actor.UserID
	if who.Actor.Device != "" {
		userID = -who.CredentialID
	}
	limit := maxSocketsPerAccount
	if userID == 0 {
		limit = maxAnonymousSockets
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byAccount[userID] >= limit {
		return nil, false
	}
	s.byAccount[userID]++
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.byAccount[userID]--; s.byAccount[userID] == 0 {
			delete(s.byAccount, userID)
		}
	}, true
}

// Close tells every client to reconnect, once it has the answers that it waits for, and waits for its socket to end.
func (s *Server) Close() {
	s.mu.Lock()
	s.closed = true
	for sock := range s.sockets {
		go sock.dismiss()
	}
	s.mu.Unlock()
	s.running.Wait()
}
