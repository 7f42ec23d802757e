package gqlws

import (
	"context"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/carrel-app/carrel/internal/engine"
)

// socket is one client's connection.
type socket struct {
	server *Server
	conn   *websocket.Conn
	wire   *corkedConn
	ctx    context.Context
	cancel context.CancelFunc
	// timer ends a socket that sends no connection_init, and afterwards pings it.
	timer *time.Timer

	// These belong to whoever handles the current message.
	secret      string
	initialised bool
	cleanups    []func()

	// writing lets one run of frames out at a time.
	writing sync.Mutex
	scratch []byte

	mu         sync.Mutex
	operations []*operation
}

func newSocket(server *Server, conn *websocket.Conn, wire *corkedConn, session string) *socket {
	s := &socket{server: server, conn: conn, wire: wire, secret: session}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	return s
}

// read handles the client's messages, in order, until the socket ends.
func (s *socket) read() {
	s.timer = time.AfterFunc(initTimeout, func() { s.close(closeInitTimeout, "Connection initialisation timeout") })
	defer s.end()
	if s.conn.Subprotocol() != protocol {
		s.close(closeWrongProtocol, "Subprotocol not acceptable: use "+protocol)
		return
	}
	s.conn.SetReadLimit(engine.MaxRequestBytes)
	alive := func(string) error { return s.conn.SetReadDeadline(time.Now().Add(2*pingEvery + writeTimeout)) }
	s.conn.SetPongHandler(alive)
	for alive("") == nil {
		_, message, err := s.conn.ReadMessage()
		if err != nil {
			return
		}
		// Parsing needs a deep stack, which this goroutine would keep for as long as the socket idles.
		var handling sync.WaitGroup
		handling.Go(func() { s.handle(message) })
		handling.Wait()
	}
}

func (s *socket) end() {
	s.cancel()
	s.timer.Stop()
	_ = s.conn.Close()
	for _, cleanup := range s.cleanups {
		cleanup()
	}
}

// keepAlive pings, so that proxies keep the socket open and a vanished client is noticed.
func (s *socket) keepAlive() {
	s.timer.Stop()
	var ping func()
	ping = func() {
		if s.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeTimeout)) == nil {
			time.AfterFunc(pingEvery, ping)
		}
	}
	s.timer = time.AfterFunc(pingEvery, ping)
}

// close says why, and hangs up. It may wait for a stalled write to time out.
func (s *socket) close(code int, reason string) {
	s.cancel()
	s.writing.Lock()
	defer s.writing.Unlock()
	_ = s.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, reason), time.Now().Add(writeTimeout))
	_ = s.conn.Close()
}

// write sends a message for each payload, between the same head and a closing brace, unless ctx has ended.
func (s *socket) write(ctx context.Context, head string, payloads ...[]byte) {
	const keptScratch = 512
	s.writing.Lock()
	defer s.writing.Unlock()
	if ctx.Err() != nil {
		return
	}
	err := s.wire.gather(func() error {
		for _, payload := range payloads {
			s.scratch = append(append(append(s.scratch[:0], head...), payload...), '}')
			if err := s.conn.WriteMessage(websocket.TextMessage, s.scratch); err != nil {
				return err
			}
		}
		return nil
	})
	if cap(s.scratch) > keptScratch {
		s.scratch = nil
	}
	if err != nil {
		s.cancel()
		_ = s.conn.Close()
	}
}
