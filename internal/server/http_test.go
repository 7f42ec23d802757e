package server_test

import (
	"bufio"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-ical"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/server"
)

type library struct {
	*apptest.Library
	hall                  apptest.Room
	reader                access.Actor
	anonymous, ada, admin apptest.Client
}

func newLibrary(t *testing.T, settings ...func(*app.Config)) *library {
	t.Parallel()
	l := &library{Library: apptest.New(t, settings...)}
	l.hall, l.reader, l.anonymous = l.AddRoom("Hall, east", 2), l.AddPerson("ada", access.Reader), l.Serve()
	l.ada, l.admin = l.anonymous.As(l.Token(l.reader)), l.anonymous.As(l.Token(l.AddPerson("root", access.Admin)))
	return l
}

func (l *library) reserve(t *testing.T) booking.Act {
	held, err := l.Booking.Reserve(t.Context(), l.reader, booking.Request{SeatID: l.hall.Seats[0], StartsAt: apptest.At("09:00"), EndsAt: apptest.At("10:00")})
	require.NoError(t, err)
	return booking.Act{ID: held.ID}
}

func text(t *testing.T, response *http.Response) string {
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return string(body)
}

const signIn = `mutation($password: String!) { sessionCreate(input: {username: "ben", password: $password}) { userErrors { code } } }`

func (l *library) addBen(t *testing.T) {
	_, err := l.Accounts.Add(t.Context(), access.Operator(), account.NewUser{Username: "ben", Password: "correct horse"})
	require.NoError(t, err)
}

func TestOnlyAllowedOriginsMayCallFromTheirPages(t *testing.T) {
	const portal = "https://portal.example.edu"
	l := newLibrary(t, func(c *app.Config) { c.AllowedOrigins = []string{portal} })
	l.addBen(t)
	preflight := func(origin string) []string {
		page := l.anonymous.From(origin).With("Access-Control-Request-Method", "POST").With("Access-Control-Request-Headers", "authorization,content-type")
		header := page.Request(http.MethodOptions, page.URL+"/graphql", nil).Header
		return []string{header.Get("Access-Control-Allow-Origin"), header.Get("Access-Control-Allow-Credentials")}
	}
	assert.Equal(t, []string{portal, "true"}, preflight(portal))
	assert.Equal(t, []string{"", ""}, preflight("https://elsewhere.example"))

	browser := l.anonymous.WithCookies()
	browser.From(portal).Data(signIn, apptest.Vars{"password": "correct horse"})
	assert.Equal(t, "ben", browser.From(portal).Data(`{ viewer { username } }`, nil).Get("viewer.username").Str)
	assert.Equal(t, "null", browser.From("https://elsewhere.example").Data(`{ viewer { username } }`, nil).Get("viewer").Raw)

	for _, origins := range [][]string{{"portal.example.edu"}, {portal + "/app"}, {"https://*.example.edu"}, {"*", portal}} {
		_, err := server.New(&l.Services, server.Options{PublicURL: &url.URL{Scheme: "http", Host: "localhost"}, AllowedOrigins: origins})
		assert.ErrorContains(t, err, "allowed origin")
	}
}

func TestAStrangerCannotLockSomeoneOut(t *testing.T) {
	l := newLibrary(t, func(c *app.Config) { c.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")} })
	l.addBen(t)
	try := func(browser apptest.Client, forwarded, password string) string {
		answer := browser.With("X-Forwarded-For", forwarded).Do(signIn, apptest.Vars{"password": password})
		return answer.Get("errors.0.extensions.code").Str + answer.Get("data.sessionCreate.userErrors.0.code").Str
	}
	const campus = "192.0.2.1"
	own := l.anonymous.WithCookies()
	require.Empty(t, try(own, campus, "correct horse"))
	own.Data(`mutation { sessionDelete { user { id } } }`, nil)

	for i := range 10 {
		require.Equal(t, "WRONG_PASSWORD", try(l.anonymous, fmt.Sprintf("198.51.100.%d, %s", i, campus), "a guess"))
	}
	assert.Equal(t, "RATE_LIMITED", try(l.anonymous, campus, "a guess"), "whatever address the client claims")
	assert.Equal(t, "RATE_LIMITED", try(l.anonymous.With("Cookie", "carrel_device=a.b"), campus, "a guess"))
	assert.Equal(t, "RATE_LIMITED", try(l.anonymous, campus+":50123", "a guess"), "from a proxy that adds the port")
	assert.Empty(t, try(own, campus, "correct horse"), "his own browser, at the same address")
	assert.Empty(t, try(l.anonymous, "192.0.2.2", "correct horse"), "another address behind the proxy")

	many := "mutation {" + strings.Repeat(`x%d: sessionCreate(input: {username: "ben", password: "a guess"}) { user { id } } `, 4) + "}"
	assert.Equal(t, "TOO_COMPLEX", l.anonymous.Do(fmt.Sprintf(many, 1, 2, 3, 4), nil).Get("errors.0.extensions.code").Str)
}

func TestSignInsExpireAndAreRevokedWithTheirSocketsAndStreams(t *testing.T) {
	l := newLibrary(t, func(c *app.Config) { c.SessionLife = time.Hour })
	l.addBen(t)
	here, there := l.anonymous.WithCookies(), l.anonymous.WithCookies()
	here.Data(signIn, apptest.Vars{"password": "correct horse"})
	there.Data(signIn, apptest.Vars{"password": "correct horse"})
	kept, socket, stream := here.Connect(), there.Connect(), events(there, `subscription { noticeAdded { id } }`)

	viewer := here.Data(`{ viewer { id sessions { expiresAt } } }`, nil).Get("viewer")
	assert.JSONEq(t, `["2027-03-01T08:00:00Z", "2027-03-01T08:00:00Z"]`, viewer.Get("sessions.#.expiresAt").Raw)
	left := here.Data(`mutation($id: ID!) { sessionsRevoke(input: {id: $id}) { user { sessions { createdAt } } } }`, apptest.Vars{"id": viewer.Get("id").Str})
	assert.Len(t, left.Get("sessionsRevoke.user.sessions").Array(), 1)
	assert.Equal(t, 4403, socket.CloseCode())
	assert.NotContains(t, text(t, stream), "event:")

	kept.Sync()
	l.Jump(l.Now().Add(time.Hour))
	assert.Equal(t, 4403, kept.CloseCode())
}

func events(client apptest.Client, query string) *http.Response {
	return client.With("Accept", "text/event-stream").Visit(client.URL + "/graphql?query=" + url.QueryEscape(query))
}

func TestEventStreams(t *testing.T) {
	l := newLibrary(t)
	const complete = "\n\nevent: complete\ndata:\n\n"
	assert.Equal(t, "event: next\ndata: "+`{"data":{"viewer":{"username":"ada"}}}`+complete, text(t, events(l.ada, `{ viewer { username } }`)))
	assert.Regexp(t, `^event: next\ndata: \{"errors".*UNAUTHENTICATED.*`+complete+`$`, text(t, events(l.anonymous, `subscription { noticeAdded { id } }`)))
	assert.Equal(t, http.StatusMethodNotAllowed, events(l.ada, `mutation { calendarFeedCreate { url } }`).StatusCode)

	const changes = `subscription { reservationChanged { status } }`
	lines := bufio.NewScanner(events(l.ada, changes).Body)
	l.reserve(t)
	for lines.Scan() && !strings.HasPrefix(lines.Text(), "data:") {
	}
	assert.Equal(t, `data: {"data":{"reservationChanged":{"status":"PENDING"}}}`, lines.Text())

	for range 19 {
		require.Equal(t, http.StatusOK, events(l.ada, changes).StatusCode)
	}
	assert.Contains(t, text(t, events(l.ada, changes)), "too many sockets and streams")
}

func TestPersistedQueries(t *testing.T) {
	l := newLibrary(t)
	ask := func(hashed, query string) string {
		extensions := fmt.Sprintf(`{"persistedQuery": {"version": 1, "sha256Hash": "%x"}}`, sha256.Sum256([]byte(hashed)))
		return text(t, l.ada.Visit(l.ada.URL+"/graphql?"+url.Values{"extensions": {extensions}, "query": {query}}.Encode()))
	}
	const good, bad = `{ viewer { username } }`, `{ nonsense }`
	assert.Contains(t, ask(good, `{ __typename }`), "not the query's SHA-256")
	assert.Contains(t, ask(good, ""), "PersistedQueryNotFound")
	assert.Contains(t, ask(good, good), "ada")
	assert.Contains(t, ask(good, ""), "ada")
	assert.Contains(t, ask(bad, bad), "BAD_INPUT")
	assert.Contains(t, ask(bad, ""), "PersistedQueryNotFound")
}

func TestACalendarFeedFollowsAReservation(t *testing.T) {
	l := newLibrary(t)
	create := func() string {
		return l.ada.Data(`mutation { calendarFeedCreate { url } }`, nil).Get("calendarFeedCreate.url").Str
	}
	address := create()
	read := func(names ...string) (values []string) {
		file, err := ical.NewDecoder(l.anonymous.Visit(address).Body).Decode()
		require.NoError(t, err)
		for _, event := range file.Events() {
			for _, name := range names {
				values = append(values, event.Props.Get(name).Value)
			}
		}
		return values
	}
	assert.Empty(t, read("UID"))

	held := l.reserve(t)
	uid := read("UID")[0]
	assert.Equal(t, []string{"0", "CONFIRMED", `Seat 1\, Hall\, east`, `Hall\, east\, Main`, "20270301T080000Z", "20270301T090000Z"},
		read("SEQUENCE", "STATUS", "SUMMARY", "LOCATION", "DTSTART", "DTEND"))
	_, err := l.Booking.Move(t.Context(), l.reader, held, l.hall.Seats[1])
	require.NoError(t, err)
	assert.Equal(t, []string{uid, "2", "CONFIRMED", `Seat 2\, Hall\, east`}, read("UID", "SEQUENCE", "STATUS", "SUMMARY"))
	_, err = l.Booking.Cancel(t.Context(), l.reader, held)
	require.NoError(t, err)
	assert.Equal(t, []string{uid, "3", "CANCELLED"}, read("UID", "SEQUENCE", "STATUS"))

	secret := strings.TrimSuffix(address[strings.LastIndex(address, "/")+1:], ".ics")
	assert.Equal(t, "UNAUTHENTICATED", l.anonymous.As(secret).Do(`{ viewer { id } }`, nil).Get("errors.0.extensions.code").Str)
	second := create()
	assert.Equal(t, http.StatusNotFound, l.anonymous.Visit(address).StatusCode)
	assert.Equal(t, http.StatusOK, l.anonymous.Visit(second).StatusCode)
	l.ada.Data(`mutation { calendarFeedRevoke { done } }`, nil)
	assert.Equal(t, http.StatusNotFound, l.anonymous.Visit(second).StatusCode)
}

func TestFilesGoInAndOutForAdmins(t *testing.T) {
	l := newLibrary(t)
	const history = "username,building,room,seat,start,end,status\nada,Main,\"Hall, east\",1,2027-02-01 09:00,2027-02-01 10:00,7\n"
	post := func(client apptest.Client, path string) (int, string) {
		response := client.Request(http.MethodPost, client.URL+"/files/"+path, strings.NewReader(history))
		return response.StatusCode, text(t, response)
	}
	for _, c := range []struct {
		client apptest.Client
		path   string
		status int
		says   string
	}{
		{l.anonymous, "reservations", 401, "UNAUTHENTICATED"},
		{l.ada, "reservations", 403, "FORBIDDEN"},
		{l.admin, "reservations?dry-run", 400, `\"dry-run\" is not one of the parameters`},
		{l.admin, "reservations?dryRun=perhaps", 400, "must be true or false"},
		{l.admin, "books", 400, "is not seats"},
		{l.admin.With("Accept-Language", "zh"), "reservations", 400, `第 2 行，\"status\" 列`},
		{l.admin, "reservations?status=7%3Dcompleted&dryRun", 200, `"dryRun":true`},
		{l.admin, "reservations?status=7%3Dcompleted", 200, `{"stored":1,"total":1}` + "\n" + `{"report":{"dryRun":false,"tallies":[{"kind":"reservations","created":1,`},
	} {
		status, body := post(c.client, c.path)
		assert.Equal(t, c.status, status, c.path)
		assert.Contains(t, body, c.says)
	}

	response := l.admin.Visit(l.admin.URL + "/files/reservations.csv?from=2027-02-01")
	assert.Equal(t, "attachment; filename=reservations.csv", response.Header.Get("Content-Disposition"))
	assert.Contains(t, text(t, response), "2027-02-01T09:00:00+01:00")
	for path, status := range map[string]int{"users.pdf": 400, "users.csv?to=soon": 400} {
		assert.Equal(t, status, l.admin.Visit(l.admin.URL+"/files/"+path).StatusCode, path)
	}
	assert.Equal(t, http.StatusForbidden, l.ada.Visit(l.ada.URL+"/files/users.csv").StatusCode)
}
