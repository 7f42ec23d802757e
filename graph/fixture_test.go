package graph_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

type vars = apptest.Vars

// api is a served library with one room of three seats, and a client for each kind of viewer.
type api struct {
	*apptest.Library
	t                                 *testing.T
	hall                              apptest.Room
	room, seat                        string
	anonymous, ada, ben, staff, admin apptest.Client
}

func newAPI(t *testing.T) *api {
	t.Parallel()
	l := apptest.New(t)
	a := &api{Library: l, t: t, hall: l.AddRoom("Hall", 3), anonymous: l.Serve()}
	a.room, a.seat = id(model.RoomKind, a.hall.ID), id(model.SeatKind, a.hall.Seats[0])
	as := func(name string, role access.Role) apptest.Client {
		return a.anonymous.As(l.Token(l.AddPerson(name, role)))
	}
	a.ada, a.ben, a.staff, a.admin = as("ada", access.Reader), as("ben", access.Reader), as("sam", access.Staff), as("root", access.Admin)
	return a
}

func id(kind model.Kind, key int) string { return model.ID{Kind: kind, Key: key}.String() }

func at(clock string) string { return apptest.At(clock).Format(time.RFC3339) }

const reserve = `mutation($input: ReservationCreateInput!) {
	reservationCreate(input: $input) { reservation { id status seat { status } } userErrors { code message field retryAt } }
}`

// reserve holds a seat from now until 10:00, and returns the reservation's id.
func (a *api) reserve(who apptest.Client, seat string) string {
	a.t.Helper()
	payload := who.Data(reserve, vars{"input": vars{"seatId": seat, "endsAt": at("10:00")}}).Get("reservationCreate")
	require.Equal(a.t, "PENDING", payload.Get("reservation.status").Str, payload.Raw)
	return payload.Get("reservation.id").Str
}

// try runs a mutation, and returns its payload with that selection and its userErrors.
func (a *api) try(who apptest.Client, mutation string, input vars, selection string) gjson.Result {
	a.t.Helper()
	inputType := schema().Mutation.Fields.ForName(mutation).Arguments[0].Type.String()
	document := fmt.Sprintf(`mutation($input: %s) { %s(input: $input) { %s userErrors { code message field retryAt } } }`, inputType, mutation, selection)
	return who.Data(document, vars{"input": input}).Get(mutation)
}

// must is try for an admin's mutation that may not be refused.
func (a *api) must(mutation string, input vars, selection string) gjson.Result {
	a.t.Helper()
	payload := a.try(a.admin, mutation, input, selection)
	require.Empty(a.t, payload.Get("userErrors").Array(), payload.Raw)
	return payload
}

// read selects from the thing that an id names, as an admin.
func (a *api) read(node string, kind model.Kind, selection string) gjson.Result {
	a.t.Helper()
	return a.admin.Data(fmt.Sprintf(`{ node(id: %q) { ... on %s { %s } } }`, node, kind, selection), nil).Get("node")
}

// act runs a mutation on a reservation, and returns its new status.
func (a *api) act(who apptest.Client, mutation, reservation string) string {
	a.t.Helper()
	return who.Data(`mutation($id: ID!) { result: `+mutation+`(input: {id: $id}) { reservation { status } } }`, vars{"id": reservation}).
		Get("result.reservation.status").Str
}
