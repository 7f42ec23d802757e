package apptest

import (
	"crypto/tls"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// patience is how long a test waits for a message before it fails rather than hangs.
const patience = 30 * time.Second

// Socket is a graphql-transport-ws client.
type Socket struct {
	*websocket.Conn
	t testing.TB
}

// Dial opens a socket, and sends nothing.
func (c Client) Dial(protocols ...string) Socket {
	transport := c.http.Transport.(*http.Transport)
	dialer := websocket.Dialer{Subprotocols: protocols, Jar: c.http.Jar, NetDialContext: transport.DialContext}
	if trust := transport.TLSClientConfig; trust != nil {
		// The rest of it may ask for HTTP/2.
		dialer.TLSClientConfig = &tls.Config{RootCAs: trust.RootCAs}
	}
	conn, response, err := dialer.DialContext(c.t.Context(), "ws"+strings.TrimPrefix(c.URL, "http")+"/graphql", c.Header)
	require.NoError(c.t, err)
	_ = response.Body.Close()
	c.t.Cleanup(func() { _ = conn.Close() })
	return Socket{conn, c.t}
}

// Initialise opens a socket, and sends connection_init.
func (c Client) Initialise() Socket {
	s := c.Dial("graphql-transport-ws")
	payload := Vars{}
	if c.token != "" {
		payload["authorization"] = "Bearer " + c.token
	}
	s.Send(Vars{"type": "connection_init", "payload": payload})
	return s
}

// Connect opens a socket that the server has acknowledged.
func (c Client) Connect() Socket {
	s := c.Initialise()
	require.Equal(c.t, "connection_ack", s.Read().Get("type").Str)
	return s
}

// Send writes a message.
func (s Socket) Send(message Vars) { require.NoError(s.t, s.WriteJSON(message)) }

// Subscribe starts an operation.
func (s Socket) Subscribe(id, query string, variables Vars) {
	s.Send(Vars{"type": "subscribe", "id": id, "payload": Vars{"query": query, "variables": variables}})
}

// Sync returns once the server has handled all that was sent, and requires that it had nothing to say.
func (s Socket) Sync() {
	s.t.Helper()
	s.Send(Vars{"type": "ping"})
	require.JSONEq(s.t, `{"type":"pong"}`, s.Read().Raw)
}

// Read returns the next message.
func (s Socket) Read() gjson.Result {
	s.t.Helper()
	require.NoError(s.t, s.SetReadDeadline(time.Now().Add(patience)))
	_, message, err := s.ReadMessage()
	require.NoError(s.t, err)
	return gjson.ParseBytes(message)
}

// Next returns the data of the next message, which must be a result without errors.
func (s Socket) Next() gjson.Result {
	s.t.Helper()
	message := s.Read()
	require.True(s.t, message.Get("type").Str == "next" && !message.Get("payload.errors").Exists(), message.Raw)
	return message.Get("payload.data")
}

// CloseCode waits for the server to close the socket, and returns why.
func (s Socket) CloseCode() int {
	s.t.Helper()
	require.NoError(s.t, s.SetReadDeadline(time.Now().Add(patience)))
	_, message, err := s.ReadMessage()
	closed, ok := errors.AsType[*websocket.CloseError](err)
	require.True(s.t, ok, "got %s, %v", message, err)
	return closed.Code
}
