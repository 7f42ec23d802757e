package graph_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/apptest"
)

func TestASubscriberSeesAWholeStay(t *testing.T) {
	a := newAPI(t)
	socket := a.ben.Connect()
	socket.Subscribe("1", `subscription($room: ID!) { seatChanged(roomId: $room) { version seat { id status busy(date: "2027-03-01") { endsAt } } } }`, vars{"room": a.room})
	socket.Sync()

	reservation := a.reserve(a.ada, a.seat)
	for _, mutation := range []string{"reservationCheckIn", "reservationStepAway", "reservationReturn"} {
		a.act(a.ada, mutation, reservation)
	}
	assert.Equal(t, "COMPLETED", a.act(a.ada, "reservationCheckOut", reservation))

	version := int64(0)
	for _, status := range []string{"RESERVED", "OCCUPIED", "AWAY", "OCCUPIED", "FREE"} {
		change := socket.Next().Get("seatChanged")
		assert.Equal(t, a.seat+status, change.Get("seat.id").Str+change.Get("seat.status").Str)
		assert.Equal(t, status != "FREE", change.Get("seat.busy.0.endsAt").Str == at("10:00"))
		assert.Greater(t, change.Get("version").Int(), version)
		version = change.Get("version").Int()
	}
}

func TestARefusalIsAUserError(t *testing.T) {
	a := newAPI(t)
	refusal := func(from, to string) string {
		return a.ada.Data(reserve, vars{"input": vars{"seatId": a.seat, "startsAt": at(from), "endsAt": at(to)}}).Get("reservationCreate").Raw
	}
	assert.JSONEq(t, `{"reservation": null, "userErrors": [{"code": "OFF_STEP", "field": ["input", "endsAt"], "retryAt": null,
		"message": "Times here go in steps of 30 min. Choose 10:00 or 10:30."}]}`, refusal("09:00", "10:10"))
	assert.JSONEq(t, `{"reservation": null, "userErrors": [{"code": "NOT_RELEASED", "field": null, "retryAt": "2027-03-02T07:00:00Z",
		"message": "Reservations for 2027-03-09 open on Tue 2 Mar 08:00."}]}`, refusal("2027-03-09 09:00", "2027-03-09 10:00"))
}

func TestRefusalsAndErrorsAreInTheLanguageAskedFor(t *testing.T) {
	a := newAPI(t)
	a.ada.Header = map[string][]string{"Accept-Language": {"zh-CN,zh;q=0.9"}}
	refused := a.ada.Data(reserve, vars{"input": vars{"seatId": a.seat, "startsAt": at("09:00"), "endsAt": at("10:10")}})
	assert.Equal(t, "这里的时间以 30 分钟为单位，请选择 10:00 或 10:30。", refused.Get("reservationCreate.userErrors.0.message").Str)
	assert.Equal(t, "只有管理员可以这样操作。", a.ada.Do(`mutation { retentionUpdate(input: {months: 1}) { done } }`, nil).Get("errors.0.message").Str)
}

func TestEachFieldOfAMutationSeesItsOwnEffect(t *testing.T) {
	a := newAPI(t)
	data := a.ada.Data(`mutation($id: ID!) {
		in: reservationCheckIn(input: {id: $id}) { reservation { seat { status room { freeSeatCount } } } }
		out: reservationCheckOut(input: {id: $id}) { reservation { seat { status room { freeSeatCount } } } }
	}`, vars{"id": a.reserve(a.ada, a.seat)})
	assert.JSONEq(t, `{"status": "OCCUPIED", "room": {"freeSeatCount": 2}}`, data.Get("in.reservation.seat").Raw)
	assert.JSONEq(t, `{"status": "FREE", "room": {"freeSeatCount": 3}}`, data.Get("out.reservation.seat").Raw)
}

func TestHistoryIsPagedNewestFirst(t *testing.T) {
	a := newAPI(t)
	var made []any
	for _, seat := range a.hall.Seats {
		made = append([]any{a.reserve(a.ada, id(model.SeatKind, seat))}, made...)
		a.act(a.ada, "reservationCancel", made[0].(string))
	}
	const page = `query($after: String) { viewer { reservations(first: 2, after: $after) {
		nodes { id } edges { cursor } pageInfo { hasNextPage hasPreviousPage endCursor } } } }`
	first := a.ada.Data(page, nil).Get("viewer.reservations")
	assert.Equal(t, made[:2], first.Get("nodes.#.id").Value())
	assert.True(t, first.Get("pageInfo.hasNextPage").Bool())
	assert.Equal(t, first.Get("edges.1.cursor").Str, first.Get("pageInfo.endCursor").Str)

	second := a.ada.Data(page, vars{"after": first.Get("pageInfo.endCursor").Str}).Get("viewer.reservations")
	assert.Equal(t, made[2:], second.Get("nodes.#.id").Value())
	assert.False(t, second.Get("pageInfo.hasNextPage").Bool())
	assert.True(t, second.Get("pageInfo.hasPreviousPage").Bool())
}

func TestNobodyButTheHolderAndStaffLearnsWhoHoldsASeat(t *testing.T) {
	a := newAPI(t)
	a.reserve(a.ada, id(model.SeatKind, a.hall.Seats[1]))
	a.Advance(apptest.At("08:15"))
	reservation := a.reserve(a.ada, a.seat)
	own := a.ada.Data(`{ viewer { id violations { nodes { id kind reservation { status } } } } }`, nil).Get("viewer")
	assert.Equal(t, "NO_SHOW", own.Get("violations.nodes.0.reservation.status").Str)
	ids := vars{"room": a.room, "seat": a.seat, "reservation": reservation, "user": own.Get("id").Str, "violation": own.Get("violations.nodes.0.id").Str}

	for _, query := range []string{
		`query($room: ID!) { room(id: $room) { seats { currentReservation { user { username } } } } }`,
		`query($seat: ID!) { node(id: $seat) { ... on Seat { currentReservation { user { username } } } } }`,
		`query($reservation: ID!) { node(id: $reservation) { ... on Reservation { user { username } } } }`,
		`query($violation: ID!) { node(id: $violation) { ... on Violation { reservation { user { username } } } } }`,
		`query($user: ID!) { node(id: $user) { ... on User { username } } }`,
	} {
		// Those who may see go first, so that a cache would have their answer.
		assert.Contains(t, a.ada.Do(query, ids).Raw, `"ada"`, query)
		assert.Contains(t, a.staff.Do(query, ids).Raw, `"ada"`, query)
		assert.NotContains(t, a.ben.Do(query, ids).Raw, `username`, query)
		assert.NotContains(t, a.anonymous.Do(query, ids).Raw, `username`, query)
	}

	const holders = `subscription($room: ID!) { seatChanged(roomId: $room) { seat { currentReservation { id } } } }`
	sockets := []apptest.Socket{a.staff.Connect(), a.ben.Connect(), a.ada.Connect()}
	for _, socket := range sockets {
		socket.Subscribe("1", holders, vars{"room": a.room})
		socket.Sync()
	}
	a.act(a.ada, "reservationCheckIn", reservation)
	for i, want := range []string{reservation, "", reservation} {
		assert.Equal(t, want, sockets[i].Next().Get("seatChanged.seat.currentReservation.id").Str)
	}
}

func TestACheckAgreesWithTheReservation(t *testing.T) {
	a := newAPI(t)
	seats := a.AddRoom("Annex", 4).Seats
	free, kept, walkIn, broken := id(model.SeatKind, seats[0]), id(model.SeatKind, seats[1]), id(model.SeatKind, seats[2]), id(model.SeatKind, seats[3])
	a.must("seatUpdate", vars{"id": kept, "eligibility": `"law" in groups`}, "")
	a.must("seatUpdate", vars{"id": walkIn, "kind": "WALK_IN"}, "")
	a.must("seatTakeOutOfService", vars{"id": broken, "reason": "No chair"}, "")
	a.reserve(a.ben, a.seat)

	agree := func(seat, from, to, want string) {
		t.Helper()
		input := vars{"seatId": seat, "startsAt": at(from), "endsAt": at(to)}
		foretold := a.ada.Data(`query($input: ReservationCreateInput!) { reservationCheck(input: $input) { code message field retryAt } }`, vars{"input": input}).Get("reservationCheck")
		assert.Equal(t, want, foretold.Get("0.code").Str)
		assert.JSONEq(t, foretold.Raw, a.try(a.ada, "reservationCreate", input, "").Get("userErrors").Raw)
	}
	agree(a.seat, "09:00", "10:00", "SEAT_TAKEN")
	agree(kept, "09:00", "10:00", "NOT_ELIGIBLE")
	agree(walkIn, "09:00", "10:00", "SEAT_UNAVAILABLE")
	agree(broken, "09:00", "10:00", "CLOSED")
	agree(id(model.SeatKind, 999), "09:00", "10:00", "NOT_FOUND")
	agree(free, "21:00", "23:00", "CLOSED")
	agree(free, "09:00", "10:10", "OFF_STEP")
	agree(free, "09:00", "14:00", "TOO_LONG")
	agree(free, "2027-02-28 09:00", "2027-02-28 10:00", "IN_THE_PAST")
	agree(free, "2027-03-09 09:00", "2027-03-09 10:00", "NOT_RELEASED")
	agree(free, "10:00", "11:00", "")
	agree(a.seat, "10:00", "11:00", "ALREADY_SEATED")
	agree(free, "12:00", "13:00", "")
	agree(free, "14:00", "15:00", "")
	agree(free, "16:00", "17:00", "QUOTA_REACHED")
	a.must("userBan", vars{"id": a.ada.Data(`{ viewer { id } }`, nil).Get("viewer.id").Str, "reason": "Noise"}, "")
	agree(free, "16:00", "17:00", "BLOCKED")
}

func TestSeatTakenComesWithTheNearestAlternatives(t *testing.T) {
	a := newAPI(t)
	a.reserve(a.ada, id(model.SeatKind, a.hall.Seats[2]))
	refusal := a.ben.Data(`mutation($input: ReservationCreateInput!) { reservationCreate(input: $input) { userErrors { code alternatives { label } } } }`,
		vars{"input": vars{"seatId": id(model.SeatKind, a.hall.Seats[2]), "endsAt": at("09:00")}})
	assert.JSONEq(t, `[{"code": "SEAT_TAKEN", "alternatives": [{"label": "2"}, {"label": "1"}]}]`, refusal.Get("reservationCreate.userErrors").Raw)
}
