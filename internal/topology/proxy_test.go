//go:build integration

package topology_test

import (
	"bufio"
	"bytes"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/sheet"
)

const (
	password = "correct horse"
	signIn   = `mutation { sessionCreate(input: {username: "ada", password: "%s"}) { userErrors { code } } }`
	viewer   = `{ viewer { username } }`
)

// try signs in, and returns the code of any refusal.
func try(browser apptest.Client, password string) string {
	answer := browser.Do(fmt.Sprintf(signIn, password), nil)
	return answer.Get("errors.0.extensions.code").Str + answer.Get("data.sessionCreate.userErrors.0.code").Str
}

func TestTheCookieIsSecureAndOnlyForTheSitesOwnPages(t *testing.T) {
	s := newSite(t, 2)
	redirect := s.connect("127.0.0.1", s.plain).Visit("http://" + siteName + "/rooms?a=b")
	assert.Equal(t, siteURL+"/rooms?a=b", redirect.Header.Get("Location"))

	browser := s.browser()
	request := fmt.Sprintf(`{"query": %q}`, fmt.Sprintf(signIn, password))
	cookies := browser.With("Content-Type", "application/json").Request(http.MethodPost, siteURL+"/graphql", strings.NewReader(request)).Cookies()
	require.NotEmpty(t, cookies)
	for _, cookie := range cookies {
		assert.True(t, cookie.Secure && cookie.HttpOnly, cookie.Name)
	}
	for range 6 {
		assert.Equal(t, "ada", browser.Data(viewer, nil).Get("viewer.username").Str, "whichever node's turn it is")
	}

	for _, origin := range []string{"https://blog.example.edu", "http://" + siteName, siteURL + ":8443", "null"} {
		page := browser.From(origin)
		assert.Equal(t, "null", page.Data(viewer, nil).Get("viewer").Raw, origin)
		assert.NotEmpty(t, try(page, password), origin)
		socket := page.Connect()
		socket.Subscribe("1", viewer, nil)
		assert.Equal(t, "null", socket.Next().Get("viewer").Raw, origin)
	}
}

func TestSocketsAndStreamsDeliverThroughTheProxy(t *testing.T) {
	s := newSite(t, 2)
	hall, browser := s.AddRoom("Hall", 1), s.browser()
	require.Empty(t, try(browser, password))
	const changes = `subscription { reservationChanged { status } }`
	socket := browser.Connect()
	socket.Subscribe("1", changes, nil)
	socket.Sync()
	lines := bufio.NewScanner(browser.With("Accept", "text/event-stream").Visit(siteURL + "/graphql?query=" + url.QueryEscape(changes)).Body)
	require.True(t, lines.Scan())

	ada := access.Actor{UserID: s.DB.User.Query().OnlyIDX(t.Context()), Role: access.Admin}
	_, err := s.Booking.Reserve(t.Context(), ada, morningAt(hall.Seats[0]))
	require.NoError(t, err)
	assert.Equal(t, "PENDING", socket.Next().Get("reservationChanged.status").Str)
	for !strings.Contains(lines.Text(), "PENDING") {
		require.True(t, lines.Scan())
	}
}

func TestTheLargestFilePassesTheProxyAndShowsItsProgress(t *testing.T) {
	s := newSite(t, 1)
	s.AddRoom("Hall", 1)
	browser := s.browser()
	require.Empty(t, try(browser, password))
	const history = "username,building,room,seat,start,end,status\nada,Main,Hall,1,2027-02-01 09:00,2027-02-01 10:00,completed\n"
	emptyRow := strings.Repeat(" ", 1023) + "\n"
	file := append([]byte(history), bytes.Repeat([]byte(emptyRow), sheet.MaxBytes/len(emptyRow))...)

	// The import cannot finish until it may write to the audit log.
	obstacle, err := s.DB.Pool.Begin(t.Context())
	require.NoError(t, err)
	defer func() { _ = obstacle.Rollback(t.Context()) }()
	_, err = obstacle.Exec(t.Context(), `SET LOCAL idle_in_transaction_session_timeout = '2min'; LOCK TABLE audit_entries IN SHARE MODE`)
	require.NoError(t, err)
	lines := bufio.NewScanner(browser.Request(http.MethodPost, siteURL+"/files/reservations", bytes.NewReader(file[:sheet.MaxBytes])).Body)
	require.True(t, lines.Scan())
	assert.JSONEq(t, `{"stored": 1, "total": 1}`, lines.Text())
	require.NoError(t, obstacle.Commit(t.Context()))
	require.True(t, lines.Scan())
	assert.Contains(t, lines.Text(), `"created":1`)
	require.False(t, lines.Scan())

	_, refusal := browser.Send(http.MethodPost, "/files/reservations", "text/csv", file)
	assert.Contains(t, refusal.Raw, "larger than 100 MB")
}

func TestWrongPasswordsCountAgainstTheClientAndNotTheProxy(t *testing.T) {
	s := newSite(t, 1)
	forgetful := s.browserElsewhere()
	for range 10 {
		require.Equal(t, "WRONG_PASSWORD", try(forgetful, "a guess"))
	}
	assert.Equal(t, "RATE_LIMITED", try(forgetful.With("X-Forwarded-For", "192.0.2.1"), "a guess"), "whatever address the client claims")
	assert.Empty(t, try(s.browser(), password))
}
