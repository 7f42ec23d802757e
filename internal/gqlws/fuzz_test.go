package gqlws_test

import (
	"encoding/json"
	"errors"
	"log/slog"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/apptest"
)

// Any message is answered within the protocol, or closes the socket with one of its codes.
func FuzzMessage(f *testing.F) {
	for _, seed := range []string{
		``, `null`, `{"type":"ping","payload":{}}`, `{"type":"pong"}`, `{"type":"complete","id":"1"}`,
		`{"type":"connection_init","payload":{"authorization":"Bearer \u0000"}}`,
		`{"type":"connection_init","payload":[]}`,
		"{\"type\":\"subscribe\",\"id\":\"\\\"\xff\",\"payload\":{\"query\":\"{ \xff }\"}}",
		`{"type":"subscribe","id":"1","payload":{"query":"{ buildings { name } }","variables":null}}`,
		`{"type":"subscribe","id":"1","payload":{"query":"subscription($a: Int) { seatChanged(roomId: \"Um9vbTox\", after: $a) { version } }","variables":{"a":1e3}}}`,
		`{"type":"subscribe","id":"1","payload":{"query":"subscription { __typename @skip(if: true) }"}}`,
		`{"type":"subscribe","id":"1","payload":{"extensions":{"persistedQuery":{"version":1,"sha256Hash":"00"}}}}`,
	} {
		f.Add([]byte(seed), true)
		f.Add([]byte(seed), false)
	}
	l := apptest.New(f, func(c *app.Config) { c.Log = slog.New(slog.DiscardHandler) })
	l.AddRoom("Hall", 1)
	url := l.Serve().URL

	f.Fuzz(func(t *testing.T, message []byte, initialised bool) {
		socket := apptest.NewClient(t, url).Dial("graphql-transport-ws")
		if initialised {
			socket.Send(vars{"type": "connection_init"})
		}
		require.NoError(t, socket.WriteMessage(websocket.TextMessage, message))
		// The server may have hung up already.
		_ = socket.WriteJSON(vars{"type": "ping"})
		require.NoError(t, socket.SetReadDeadline(time.Now().Add(30*time.Second)))
		for {
			_, answer, err := socket.ReadMessage()
			if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
				require.Contains(t, []int{4400, 4401, 4403, 4429}, closed.Code)
				return
			}
			require.NoError(t, err)
			require.True(t, utf8.Valid(answer) && json.Valid(answer), "%q", answer)
			require.NotContains(t, string(answer), `"code":"INTERNAL"`)
			kind := gjson.GetBytes(answer, "type").Str
			if kind == "pong" {
				return
			}
			require.Contains(t, []string{"connection_ack", "next", "error", "complete"}, kind)
		}
	})
}
