package wire

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func listen(t *testing.T, handler http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

func TestOneConnReadsSizedChunkedAndFailedAnswers(t *testing.T) {
	address := listen(t, func(w http.ResponseWriter, r *http.Request) {
		var request struct {
			Query     string
			Variables struct{ Times int }
		}
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&request))
		if r.Header.Get("Authorization") != "Bearer good" {
			http.Error(w, "who are you?", http.StatusUnauthorized)
			return
		}
		_, _ = fmt.Fprint(w, strings.Repeat(request.Query, request.Variables.Times))
	})
	conn, err := Dial(t.Context(), address)
	require.NoError(t, err)

	const document = "{ \"a\"\n}"
	for _, times := range []int{1, 10_000, 0, 2} { // net/http sends long answers in chunks.
		answer, err := conn.Do(Post("good", document, fmt.Sprintf(`{"times":%d}`, times)))
		require.NoError(t, err)
		require.Equal(t, strings.Repeat(document, times), string(answer))

		_, err = conn.Do(Post("bad", document, "{}"))
		require.ErrorContains(t, err, `401 Unauthorized": who are you?`)
	}
}

func TestSocketReceivesEverythingAndAnswersPings(t *testing.T) {
	want := make([]string, 5000) // Several buffers' worth.
	for i := range want {
		want[i] = fmt.Sprintf("%0200d", i)
	}
	address := listen(t, func(w http.ResponseWriter, r *http.Request) {
		conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if !assert.NoError(t, err) {
			return
		}
		defer func() { assert.NoError(t, conn.Close()) }()
		exchange := func(expected string, replies ...string) {
			_, message, err := conn.ReadMessage()
			assert.NoError(t, err)
			assert.Contains(t, string(message), expected)
			for _, reply := range replies {
				assert.NoError(t, conn.WriteMessage(websocket.TextMessage, []byte(reply)))
			}
		}
		exchange("Bearer good", `{"type":"connection_ack"}`)
		exchange(`"subscribe"`, slices.Concat(want, []string{`{"type":"ping"}`})...)
		exchange(`"pong"`)
		assert.NoError(t, conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(4403, "Forbidden")))
	})
	socket, err := Subscribe(t.Context(), address, "good", "subscription { a }", "{}")
	require.NoError(t, err)

	var got []string
	err = socket.Listen(func(messages [][]byte) error {
		for _, message := range messages {
			got = append(got, string(message))
		}
		return nil
	})
	require.ErrorContains(t, err, "Forbidden")
	require.Equal(t, want, got)
}
