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
	ctx    context.Context
	cancel context.CancelFunc
	// timer ends a socket that sends no connection_init, and afterwards pings it.
	timer *time.Timer

	// These belong to whoever handles the current message.
	secret      string
	initialised bool
	cleanups    []func()

	// answering is shared by the queries and mutations under way.
	answering sync.RWMutex
	// writing lets one run of frames out at a time.
	writing sync.Mutex

	mu         sync.Mutex
	operations []*operation
}

func newSocket(server *Server, conn *websocket.Conn, session string) *socket {
	s := &socket{server: server, conn: conn, secret: session}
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
	s.conn.SetPingHandler(func(data string) error { return s.control(websocket.PongMessage, []byte(data)) })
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
		if s.control(websocket.PingMessage, nil) == nil {
			time.AfterFunc(pingEvery, ping)
		}
	}
	s.timer = time.AfterFunc(pingEvery, ping)
}

// dismiss closes the socket between operations.
func (s *socket) dismiss() {
	goAway := func() { s.close(websocket.CloseGoingAway, "The server is stopping") }
	defer time.AfterFunc(writeTimeout, goAway).Stop()
	s.answering.Lock()
	defer s.answering.Unlock()
	goAway()
}

// close says why, and hangs up. It may wait for a stalled write to time out.
func (s *socket) close(code int, reason string) {
	s.cancel()
	_ = s.control(websocket.CloseMessage, websocket.FormatCloseMessage(code, reason))
	_ = s.conn.Close()
}

func (s *socket) control(kind int, data []byte) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.conn.WriteControl(kind, data, time.Now().Add(writeTimeout))
}

// write sends a message for each payload, between the same head and a closing brace, unless ctx has ended.
func (s *socket) write(ctx context.Context, head string, payloads ...[]byte) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if ctx.Err() != nil {
		return
	}
	if writeFrames(s.conn.NetConn(), head, payloads) != nil {
		s.cancel()
		_ = s.conn.Close()
	}
}
