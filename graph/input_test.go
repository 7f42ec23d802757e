package graph_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql/introspection"
	"github.com/stretchr/testify/assert"
)

func TestBadInputNamesItsCauseAndChangesNothing(t *testing.T) {
	a := newAPI(t)
	booking := func(seat, end any) vars { return vars{"input": vars{"seatId": seat, "endsAt": end}} }
	for _, c := range []struct {
		query     string
		variables vars
		want      string
	}{
		{reserve, booking("nonsense", at("10:00")), `"nonsense" is not an id`},
		{reserve, booking(17, at("10:00")), `"17" is not an id`},
		{reserve, booking(a.room, at("10:00")), `is not the id of a Seat`},
		{reserve, booking(a.seat, "2027-03-01T10:00:00"), `is not a time with an offset`},
		{reserve, booking(a.seat, "0001-01-01T00:00:00Z"), `is not a time with an offset`},
		{reserve, booking(a.seat, 1803891600), `is not a time with an offset`},
		{reserve, vars{"input": vars{"seatId": a.seat}}, `endsAt`},
		{`{ node(id: "Zm9vOjE") { id } }`, nil, `is not an id`},
		{`{ buildings { rooms { slots(date: "2027-02-30") { startsAt } } } }`, nil, `"2027-02-30" is not a date`},
		{`{ buildings { rooms { availableSeats(startsAt: "2027-03-01T10:00:00Z", endsAt: "9999-01-01T00:00:00Z") { id } } } }`, nil, `at most 366 days`},
		{`mutation { policyCreate(input: {name: "p", step: "30"}) { policy { id } } }`, nil, `"30" is not a duration`},
		{`mutation { policyCreate(input: {name: "p", releaseTime: "25:00"}) { policy { id } } }`, nil, `"25:00" is not a time of day`},
		{`{ viewer { reservations(first: 201) { nodes { id } } } }`, nil, `first must be from 0 to 200`},
		{`{ viewer { reservations(after: "x") { nodes { id } } } }`, nil, `"x" is not a cursor`},
		{`{ viewer { ... @defer { id } } }`, nil, `@defer is not supported`},
		{`query($x: Boolean = true) { __typename @include(if: $x) }`, vars{"x": nil}, `$x must be true or false`},
		{`query($x: Boolean = true) { ...f } fragment f on Query { viewer { id @skip(if: $x) } }`, vars{"x": nil}, `$x must be true or false`},
		{`query a { __typename } query b { __typename }`, nil, `Name one in operationName`},
		{`{ __typename } { __typename }`, nil, `must be the only defined operation`},
		{`{ buildings { rooms { slots(date: 99999999999999999999999) { startsAt } } } }`, nil, `found 99999999999999999999999`},
		{`{ viewer { password } }`, nil, `Cannot query field "password"`},
		{`{ viewer { `, nil, `Expected Name`},
		{`subscription { seatChanged(roomId: "x") { version } }`, nil, `needs a WebSocket`},
	} {
		problem := a.admin.Do(c.query, c.variables).Get("errors.0")
		assert.Equal(t, "BAD_INPUT", problem.Get("extensions.code").Str, problem.Raw)
		assert.Contains(t, problem.Get("message").Str, c.want)
		assert.NotContains(t, problem.Raw, ".go:", "a stack")
	}
	assert.Zero(t, a.DB.Reservation.Query().CountX(t.Context()))
	assert.JSONEq(t, `["relaxed", "standard", "strict"]`, a.admin.Data(`{ policies { name } }`, nil).Get("policies.#.name").Raw)
}

func TestARequestPastALimitIsRefused(t *testing.T) {
	a := newAPI(t)
	a.AddRoom("Vast", 5_000)
	var doubling, aliases strings.Builder
	for i := range 40 {
		fmt.Fprintf(&doubling, "fragment f%d on Building { ...f%d ...f%[2]d } ", i, i+1)
	}
	for i := range 150 {
		fmt.Fprintf(&aliases, "a%d: x b%[1]d: y ", i)
	}
	vast := vars{"room": a.ada.Data(`{ buildings { rooms { id } } }`, nil).Get("buildings.0.rooms.1.id").Str}
	for want, query := range map[string]string{
		"token limit":         "{" + strings.Repeat("__typename ", 15_001) + "}",
		"repeats a field":     "{" + strings.Repeat("__typename ", 14_000) + "}",
		"1 MB":                "{ __typename } #" + strings.Repeat("x", 1<<20),
		"16 fields deep":      "{ buildings {" + strings.Repeat("rooms { building {", 7) + "id" + strings.Repeat("}", 16),
		"Nest fewer lists":    "{ buildings { rooms { seats { room { seats { id } } } } } }",
		"The operation costs": "{ buildings { ...f0 } } " + doubling.String() + "fragment f40 on Building { id }",
		"would hold more":     "query($room: ID!) { room(id: $room) { seats { room { floorImage { dataUrl } } } } }",
		"1000000 fields":      "query($room: ID!) { room(id: $room) { seats {" + aliases.String() + "} } }",
	} {
		problem := a.admin.Do(query, vast).Get("errors.0")
		assert.Equal(t, "TOO_COMPLEX", problem.Get("extensions.code").Str, problem.Raw)
		assert.Contains(t, problem.Get("message").Str, want)
	}
	assert.Equal(t, "Query", a.anonymous.Data(introspection.Query, nil).Get("__schema.queryType.name").Str)
}

func TestMalformedHTTPGetsItsStatus(t *testing.T) {
	a := newAPI(t)
	get := func(query string) string { return "/graphql?query=" + url.QueryEscape(query) }
	for _, c := range []struct {
		method, path, contentType, body string
		want                            int
	}{
		{http.MethodGet, get(`{ viewer { id } }`), "", "", http.StatusOK},
		{http.MethodGet, get(`{ viewer { id } }`) + "&variables=%7B", "", "", http.StatusBadRequest},
		{http.MethodGet, get(`mutation { sessionDelete { user { id } } }`), "", "", http.StatusMethodNotAllowed},
		{http.MethodPut, "/graphql", "application/json", `{"query": "{ __typename }"}`, http.StatusMethodNotAllowed},
		{http.MethodPost, "/graphql", "text/plain", `{"query": "{ __typename }"}`, http.StatusUnsupportedMediaType},
		{http.MethodPost, "/graphql", "application/json", `{"query": `, http.StatusBadRequest},
		{http.MethodPost, "/graphql", "application/json", `null`, http.StatusBadRequest},
	} {
		status, body := a.ada.Send(c.method, c.path, c.contentType, []byte(c.body))
		assert.Equal(t, c.want, status, c)
		assert.Equal(t, c.want != http.StatusOK, body.Get("errors.0.extensions.code").Str == "BAD_INPUT", body.Raw)
	}
	status, body := a.anonymous.As("wrong").Send(http.MethodGet, get(`{ buildings { id } }`), "", nil)
	assert.Equal(t, http.StatusUnauthorized, status)
	assert.Equal(t, "UNAUTHENTICATED", body.Get("errors.0.extensions.code").Str)
}

func TestAnInternalErrorKeepsItsTextFromTheClient(t *testing.T) {
	a := newAPI(t)
	a.Damaged = true
	_, err := a.DB.Pool.Exec(t.Context(), `DROP TABLE violations`)
	assert.NoError(t, err)
	problem := a.ada.Do(`{ viewer { violations(first: 1) { nodes { id } } } }`, nil).Get("errors.0")
	assert.Equal(t, "INTERNAL", problem.Get("extensions.code").Str)
	assert.NotContains(t, problem.Get("message").Str, "relation")
}
