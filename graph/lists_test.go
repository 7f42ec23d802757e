package graph_test

import (
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/engine"
)

// walk reads a whole list two at a time, and returns one field of each item.
func (a *api) walk(list, arguments, field string) (values []string) {
	a.t.Helper()
	query := fmt.Sprintf(`query($after: String) { it: %s(%s first: 2, after: $after) { nodes { %s } pageInfo { hasNextPage endCursor } } }`, list, arguments, field)
	for variables := (vars{}); ; {
		page := a.admin.Data(query, variables).Get("it")
		for _, value := range page.Get("nodes.#." + field).Array() {
			values = append(values, value.Str)
		}
		if !page.Get("pageInfo.hasNextPage").Bool() {
			return values
		}
		variables["after"] = page.Get("pageInfo.endCursor").Str
	}
}

func TestListsAreFilteredAndOrdered(t *testing.T) {
	a := newAPI(t)
	annex := a.AddRoom("Annex", 11)
	a.must("seatUpdate", vars{"id": id(model.SeatKind, annex.Seats[1]), "area": "Quiet", "features": []string{"power", "lamp"}}, "")
	a.must("seatUpdate", vars{"id": id(model.SeatKind, annex.Seats[2]), "kind": "WALK_IN", "features": []string{"power"}}, "")
	squatter := a.reserve(a.ada, a.seat)
	a.must("reservationRelease", vars{"id": squatter, "squatting": true, "reason": "r"}, "")
	a.reserve(a.ben, id(model.SeatKind, annex.Seats[0]))
	a.Advance(apptest.At("08:20"))
	a.reserve(a.staff, a.seat)
	inAnnex := fmt.Sprintf(`roomId: %q`, id(model.RoomKind, annex.ID))

	for _, c := range []struct{ list, arguments, field, want string }{
		{"seats", ``, "label", "1 2 3 1 2 3 4 5 6 7 8 9 10 11"},
		{"seats", `orderBy: LABEL_DESC`, "label", "11 10 9 8 7 6 5 4 3 2 1 3 2 1"},
		{"seats", `filter: {statuses: [RESERVED, AWAY]}`, "label", "1"},
		{"seats", `filter: {statuses: []}`, "label", ""},
		{"seats", `filter: {features: ["power"], ` + inAnnex + `}`, "label", "2 3"},
		{"seats", `filter: {features: ["power", "lamp"], area: "Quiet"}`, "label", "2"},
		{"seats", `filter: {kinds: [WALK_IN]}`, "label", "3"},
		{"seats", fmt.Sprintf(`filter: {roomId: %q, available: {startsAt: %q, endsAt: %q}}`, a.room, at("09:00"), at("11:00")), "label", "2 3"},
		{"users", ``, "username", "root sam ben ada"},
		{"users", `orderBy: CREATED_AT_ASC`, "username", "ada ben sam root"},
		{"users", `orderBy: USERNAME_ASC`, "username", "ada ben root sam"},
		{"users", `orderBy: USERNAME_DESC, filter: {text: "a"}`, "username", "sam ada"},
		{"violations", ``, "kind", "NO_SHOW SQUATTING"},
		{"violations", `orderBy: OLDEST_FIRST`, "kind", "SQUATTING NO_SHOW"},
		{"violations", `filter: {` + inAnnex + `}`, "kind", "NO_SHOW"},
		{"violations", `filter: {kinds: [SQUATTING, LATE_CANCEL], verdict: RECORDED}`, "kind", "SQUATTING"},
		{"violations", fmt.Sprintf(`filter: {from: %q, to: %q}`, at("08:01"), at("08:16")), "kind", "NO_SHOW"},
		{"auditEntries", `orderBy: OLDEST_FIRST, filter: {action: "reservation."}`, "to", "PENDING CANCELLED PENDING NO_SHOW PENDING"},
	} {
		assert.Equal(t, c.want, strings.Join(a.walk(c.list, c.arguments, c.field), " "), "%s(%s)", c.list, c.arguments)
	}
}

func TestADeepQueryDoesNotReadOnceForEachItem(t *testing.T) {
	t.Parallel()
	const people, rooms = 200, 10
	ctx, l := t.Context(), apptest.New(t)
	var seats []int
	for i := range rooms {
		seats = append(seats, l.AddRoom(strconv.Itoa(i), people/rooms).Seats...)
	}
	var booked errgroup.Group
	for i, reader := range l.AddReaders(people) {
		booked.Go(func() error {
			_, first := l.Booking.Reserve(ctx, reader, booking.Request{SeatID: seats[i], EndsAt: apptest.At("09:00")})
			_, second := l.Booking.Reserve(ctx, reader, booking.Request{SeatID: seats[i], StartsAt: apptest.At("10:00"), EndsAt: apptest.At("11:00")})
			return errors.Join(first, second, l.People.SetFavourite(ctx, reader, seats[i], true))
		})
	}
	require.NoError(t, booked.Wait())
	l.Advance(apptest.At("10:01"))

	e, asStaff := engine.New(&l.Services, slog.Default()), access.With(ctx, access.Actor{Role: access.Staff})
	ask := func(selection string) (gjson.Result, int64) {
		op, problems := e.Prepare(asStaff, &graphql.RawParams{Query: `{ users(first: 200) { nodes { ` + selection + ` } } }`})
		require.Empty(t, problems)
		// Each statement, or pipeline of them, takes a connection from the pool.
		before := l.DB.Pool.Stat().AcquireCount()
		answer := gjson.ParseBytes(e.Execute(asStaff, op))
		require.False(t, answer.Get("errors").Exists(), answer.Get("errors").Raw)
		return answer, l.DB.Pool.Stat().AcquireCount() - before
	}
	selections := []string{
		`standing { strikes }`, `unreadNoticeCount`, `notices(first: 1) { nodes { subject } }`, `sessions { createdAt }`, `waitlist { id }`,
		`drawEntries { pseudonym }`, `favouriteSeats { room { closures { id } } }`, `liveReservations { seat { currentReservation { user { username } } } }`,
		`violations(first: 1) { nodes { reservation { status } } }`, `reservations(first: 2) { nodes { status notices { kind } } }`,
		`reservations(first: 2) { nodes { auditTrail(first: 2) { nodes { action actor { username } } } } }`,
	}
	for _, selection := range selections {
		_, reads := ask(selection)
		t.Logf("%d reads for %s", reads, selection)
		assert.Less(t, reads, int64(people), "a field in %s reads for each person", selection)
	}

	answer, _ := ask(strings.Join(selections, " "))
	found := answer.Get("data.users.nodes").Array()
	require.Len(t, found, people)
	for i, person := range found {
		name := "reader" + strconv.Itoa(people-i)
		assert.JSONEq(t, `[1, "`+name+`", ["PENDING", "NO_SHOW"], ["reservation.miss_deadline", "reservation.reserve"], "`+name+`", "NO_SHOW"]`, person.Get(`[standing.strikes,`+
			`liveReservations.0.seat.currentReservation.user.username,reservations.nodes.#.status,reservations.nodes.1.auditTrail.nodes.#.action,`+
			`reservations.nodes.1.auditTrail.nodes.1.actor.username,violations.nodes.0.reservation.status]`).Raw)
	}
}
