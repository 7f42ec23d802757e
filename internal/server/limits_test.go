package server_test

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/server"
)

// endless is a body that never ends, and counts what was taken of it.
type endless struct{ taken int64 }

func (e *endless) Read(into []byte) (int, error) {
	for i := range into {
		into[i] = ' '
	}
	e.taken += int64(len(into))
	return len(into), nil
}

// It does not run in parallel, since it counts all that the process allocates.
func TestARequestFarPastALimitCostsNoMoreThanTheLimit(t *testing.T) {
	l := apptest.New(t)
	token := l.Token(l.AddPerson("root", access.Admin))
	handler, err := server.New(&l.Services, server.Options{PublicURL: &url.URL{Scheme: "http", Host: "localhost"}, Log: slog.Default()})
	require.NoError(t, err)
	document := func(text string) io.Reader { return strings.NewReader(`{"query": "` + text + `"}`) }
	var doubling strings.Builder
	for i := range 100 {
		fmt.Fprintf(&doubling, "fragment f%d on Query { ...f%d ...f%[2]d } ", i, i+1)
	}
	for _, c := range []struct {
		path   string
		body   io.Reader
		length int64
		says   string
	}{
		{"/graphql", new(endless), -1, "at most 1 MB"},
		{"/graphql", document("{" + strings.Repeat("a ", 400_000)), -1, "token limit"},
		{"/graphql", document("{" + strings.Repeat("buildings { id } ", 3_000) + "}"), -1, "repeats a field"},
		{"/graphql", document("{ ...f0 } " + doubling.String() + "fragment f100 on Query { __typename }"), -1, "The operation costs"},
		{"/graphql", document("{ seats(first: 1000000000) { nodes { id } } }"), -1, "first must be from 0 to 200"},
		{"/files/seats", new(endless), 10 << 30, "larger than 100 MB"},
	} {
		request := httptest.NewRequest(http.MethodPost, c.path, c.body)
		request.ContentLength, request.Header = c.length, http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bearer " + token}}
		response := httptest.NewRecorder()
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		handler.ServeHTTP(response, request)
		runtime.ReadMemStats(&after)
		assert.Contains(t, response.Body.String(), c.says)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(16<<20), c.says)
	}
}
