package server_test

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/server"
)

// Whatever a request holds, the answer is JSON and the fault is never the server's.
func FuzzRequest(f *testing.F) {
	const room = `query($id: ID!, $day: Date!) { room(id: $id) { seats { label busy(date: $day) { endsAt } } } }`
	const users = `query($f: UserFilter, $n: Int, $c: String) { users(filter: $f, first: $n, after: $c) { nodes { id } } }`
	for _, seed := range [][2]string{
		{``, ``},
		{`{ __typename }`, `null`},
		{"{ \xff }", `[]`},
		{`{ ...a } fragment a on Query { ...a }`, `{}`},
		{`query a { viewer { id } } query b { viewer { id } }`, `{"":{}}`},
		{room, `{"id":"Um9vbTox","day":"2027-03-01"}`},
		{room, `{"id":1e400,"day":[null]}`},
		{users, `{"f":{"text":"a\u0000%","role":"READER"},"n":5,"c":"Y3Vyc29yOjE"}`},
		{users, `{"f":[[null]],"n":99999999999999999999}`},
		{`query($s: [SeatStatus!]) { seats(filter: {statuses: $s, area: "\u0000"}) { nodes { id } } }`, `{"s":[null,["FREE"]]}`},
	} {
		f.Add(seed[0], seed[1])
	}
	quiet := slog.New(slog.DiscardHandler)
	l := apptest.New(f, func(c *app.Config) { c.Log = quiet })
	l.AddRoom("Hall", 1)
	token := l.Token(l.AddPerson("ada", access.Admin))
	handler, err := server.New(&l.Services, server.Options{PublicURL: &url.URL{Scheme: "http", Host: "localhost"}, Log: quiet})
	require.NoError(f, err)
	f.Cleanup(handler.Close)

	f.Fuzz(func(t *testing.T, query, variables string) {
		quoted, err := json.Marshal(query)
		require.NoError(t, err)
		for _, request := range []*http.Request{
			httptest.NewRequest(http.MethodGet, "/graphql?"+url.Values{"query": {query}, "variables": {variables}}.Encode(), nil),
			httptest.NewRequest(http.MethodPost, "/graphql", strings.NewReader(`{"query":`+string(quoted)+`,"variables":`+variables+`}`)),
		} {
			request.Header = http.Header{"Authorization": {"Bearer " + token}, "Content-Type": {"application/json"}, "Accept": {"application/json"}}
			response := httptest.NewRecorder()
			handler.ServeHTTP(response, request)
			answer := response.Body.Bytes()
			require.Less(t, response.Code, 500, "%s", answer)
			require.True(t, utf8.Valid(answer) && json.Valid(answer), "%q", answer)
			require.NotContains(t, string(answer), `"code":"INTERNAL"`)
		}
	})
}
