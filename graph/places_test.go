package graph_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/apptest"
)

func TestAnyoneSeesRoomsAndOnlyTheSignedInSeeSeats(t *testing.T) {
	a := newAPI(t)
	a.reserve(a.ada, a.seat)
	assert.JSONEq(t, `{"viewer": null, "buildings": [{"name": "Main", "timeZone": "Europe/Berlin", "rooms": [{"seatCount": 3, "freeSeatCount": 2,
		"openIntervals": [{"startsAt": "2027-03-01T07:00:00Z", "endsAt": "2027-03-01T21:00:00Z"}]}]}]}`,
		a.anonymous.Data(`{ viewer { id } buildings { name timeZone rooms { seatCount freeSeatCount openIntervals(date: "2027-03-01") { startsAt endsAt } } } }`, nil).Raw)

	for _, field := range []string{`seats`, `seat(label: "1")`, `availableSeats(startsAt: "2027-03-01T10:00:00Z", endsAt: "2027-03-01T11:00:00Z")`} {
		query := `query($room: ID!) { room(id: $room) { found: ` + field + ` { label } } }`
		assert.Contains(t, a.ada.Data(query, vars{"room": a.room}).Raw, `"label":"1"`)
		refused := a.anonymous.Do(query, vars{"room": a.room})
		assert.JSONEq(t, `{"room": {"found": null}}`, refused.Get("data").Raw)
		assert.Equal(t, "UNAUTHENTICATED", refused.Get("errors.0.extensions.code").Str)
	}
}

func TestAvailableSeatsAreOpenAndFreeThroughout(t *testing.T) {
	a := newAPI(t)
	a.reserve(a.ada, a.seat)
	available := func(from, to string) string {
		return a.ben.Data(`query($room: ID!, $from: DateTime!, $to: DateTime!) { room(id: $room) { availableSeats(startsAt: $from, endsAt: $to) { label } } }`,
			vars{"room": a.room, "from": at(from), "to": at(to)}).Get("room.availableSeats.#.label").Raw
	}
	assert.JSONEq(t, `["2", "3"]`, available("09:30", "11:00"))
	assert.JSONEq(t, `["1", "2", "3"]`, available("10:00", "11:00"))
	assert.JSONEq(t, `[]`, available("21:00", "23:00"))
}

func TestACachedMapIsNeverStale(t *testing.T) {
	a := newAPI(t)
	// Nothing tells this node of the other's writes.
	other := a.Peer().Serve().As(a.Token(a.AddReaders(1)[0]))
	status := func() string {
		return other.Data(`query($room: ID!) { room(id: $room) { version seats { status } } }`, vars{"room": a.room}).Get("room.seats.0.status").Str
	}
	a.ada.Data(reserve, vars{"input": vars{"seatId": a.seat, "startsAt": at("09:00"), "endsAt": at("10:00")}})
	assert.Equal(t, "FREE", status())
	a.Advance(apptest.At("09:00"))
	assert.Equal(t, "RESERVED", status())
	a.act(a.ada, "reservationCheckIn", a.ada.Data(`{ viewer { liveReservations { id } } }`, nil).Get("viewer.liveReservations.0.id").Str)
	assert.Equal(t, "OCCUPIED", status())
}

func TestAnAdminGivesARoomAPolicyAndHours(t *testing.T) {
	a := newAPI(t)
	const (
		create = `mutation($input: PolicyCreateInput!) { policyCreate(input: $input) { policy { id } userErrors { code field } } }`
		update = `mutation($input: RoomUpdateInput!) { roomUpdate(input: $input) { room { id } userErrors { code field } } }`
		read   = `query($room: ID!) { room(id: $room) { policy { name step maxPerDay checkInLate releaseTime } openingHours { weekday opens closes } } }`
	)
	assert.Equal(t, "standard", a.ada.Data(read, vars{"room": a.room}).Get("room.policy.name").Str)

	settings := vars{"input": vars{"name": "quick", "step": "PT1S", "maxPerDay": nil, "releaseTime": "20:00"}}
	policy := a.admin.Data(create, settings).Get("policyCreate.policy.id").Str
	change := vars{"input": vars{"id": a.room, "policyId": policy, "openingHours": []vars{{"weekday": "SUNDAY", "opens": "09:00", "closes": "01:30"}}}}
	assert.Equal(t, "FORBIDDEN", a.staff.Do(create, settings).Get("errors.0.extensions.code").Str)
	assert.Equal(t, "FORBIDDEN", a.staff.Do(update, change).Get("errors.0.extensions.code").Str)
	a.admin.Data(update, change)
	assert.JSONEq(t, `{"policy": {"name": "quick", "step": "PT1S", "maxPerDay": null, "checkInLate": "PT15M", "releaseTime": "20:00"},
		"openingHours": [{"weekday": "SUNDAY", "opens": "09:00", "closes": "01:30"}]}`, a.ada.Data(read, vars{"room": a.room}).Get("room").Raw)

	a.admin.Data(update, vars{"input": vars{"id": a.room, "policyId": nil}})
	after := a.ada.Data(read, vars{"room": a.room})
	assert.Equal(t, "standard", after.Get("room.policy.name").Str)
	assert.Equal(t, "SUNDAY", after.Get("room.openingHours.0.weekday").Str)

	assert.Equal(t, "ALREADY_EXISTS", a.admin.Data(create, settings).Get("policyCreate.userErrors.0.code").Str)
	assert.JSONEq(t, `[{"code": "INVALID_INPUT", "field": ["input", "maxLength"]}]`,
		a.admin.Data(create, vars{"input": vars{"name": "odd", "maxLength": "PT10M"}}).Get("policyCreate.userErrors").Raw)
}

func TestNullOpeningHoursAreRefused(t *testing.T) {
	a := newAPI(t)
	reservation := a.reserve(a.ada, a.seat)
	assert.JSONEq(t, `["INVALID_INPUT", ["input", "openingHours"]]`,
		a.try(a.admin, "roomUpdate", vars{"id": a.room, "openingHours": nil}, "").Get("userErrors.0.[code,field]").Raw)
	assert.Equal(t, "PENDING", a.read(reservation, model.ReservationKind, "status").Get("status").Str)

	a.must("roomUpdate", vars{"id": a.room, "openingHours": []vars{}}, "")
	assert.Equal(t, "CANCELLED", a.read(reservation, model.ReservationKind, "status").Get("status").Str)
}

func TestACachedAnswerFollowsEditsToThePolicyAndTheBuilding(t *testing.T) {
	a := newAPI(t)
	read := func() string {
		return a.ada.Data(`query($room: ID!) { room(id: $room) { building { name } policy { awayCount } policyOn(date: "2027-03-02") { awayCount } } }`,
			vars{"room": a.room}).Get("room.[building.name,policy.awayCount,policyOn.awayCount]").Raw
	}
	exams := id(model.PolicyKind, a.AddPolicy("exams"))
	room := a.must("roomUpdate", vars{"id": a.room, "datedPolicies": []vars{{"from": "2027-03-02", "to": "2027-03-02", "policyId": exams}}},
		"room { building { id } policy { id } }").Get("room")
	assert.JSONEq(t, `["Main", 1, 1]`, read())
	a.must("buildingUpdate", vars{"id": room.Get("building.id").Str, "name": "Old"}, "")
	assert.JSONEq(t, `["Old", 1, 1]`, read())
	a.must("policyUpdate", vars{"id": room.Get("policy.id").Str, "awayCount": 2}, "")
	assert.JSONEq(t, `["Old", 2, 1]`, read())
	a.must("policyUpdate", vars{"id": exams, "awayCount": 3}, "")
	assert.JSONEq(t, `["Old", 2, 3]`, read())
}

func TestHidingARoomTakesBackWhatWasShown(t *testing.T) {
	a := newAPI(t)
	a.try(a.ada, "seatFavour", vars{"id": a.seat}, "")
	ids := vars{"room": a.room, "seat": a.seat, "end": at("10:00")}
	check := func() string {
		return a.ada.Data(`query($seat: ID!, $end: DateTime!) { reservationCheck(input: {seatId: $seat, endsAt: $end}) { code } }`, ids).Get("reservationCheck.#.code").Raw
	}
	paths := []string{
		`query($room: ID!) { room(id: $room) { name seats { label } } }`,
		`query($seat: ID!) { node(id: $seat) { ... on Seat { room { name } } } }`,
		`{ buildings { rooms { name } } }`,
		`{ viewer { favouriteSeats { room { name } } } }`,
	}
	for _, query := range paths {
		assert.Contains(t, a.ada.Data(query, ids).Raw, "Hall", query)
	}
	assert.JSONEq(t, `[]`, check())

	a.must("roomUpdate", vars{"id": a.room, "hidden": true}, "")
	for _, query := range paths {
		assert.NotContains(t, a.ada.Data(query, ids).Raw, "Hall", query)
	}
	assert.JSONEq(t, `["NOT_FOUND"]`, check())
}

func TestAClosurePreviewSaysWhatTheClosureThenDoes(t *testing.T) {
	a := newAPI(t)
	cut := a.reserve(a.ada, a.seat)
	ended := a.try(a.ben, "reservationCreate", vars{"seatId": a.seat, "startsAt": at("10:00"), "endsAt": at("11:00")}, "reservation { id }").Get("reservation.id").Str
	a.must("reservationCreate", vars{"seatId": a.seat, "startsAt": at("11:00"), "endsAt": at("12:00")}, "")
	closure := vars{"roomId": a.room, "startsAt": at("09:30"), "endsAt": at("11:00"), "reason": "Fire drill"}
	const preview = `query($input: ClosureCreateInput!) { closurePreview(input: $input) { affected { reservation { id status } kept { startsAt endsAt } } userErrors { code } } }`

	assert.ElementsMatch(t, []any{
		vars{"reservation": vars{"id": cut, "status": "PENDING"}, "kept": vars{"startsAt": at("08:00"), "endsAt": at("09:30")}},
		vars{"reservation": vars{"id": ended, "status": "PENDING"}, "kept": nil},
	}, a.staff.Data(preview, vars{"input": closure}).Get("closurePreview.affected").Value())
	assert.Equal(t, at("10:00"), a.read(cut, model.ReservationKind, "endsAt").Get("endsAt").Str)
	assert.JSONEq(t, `{"closures": []}`, a.read(a.room, model.RoomKind, "closures { reason }").Raw)

	a.must("closureCreate", closure, "")
	assert.Equal(t, at("09:30"), a.read(cut, model.ReservationKind, "endsAt").Get("endsAt").Str)
	assert.Equal(t, "CANCELLED", a.read(ended, model.ReservationKind, "status").Get("status").Str)
	assert.JSONEq(t, `{"closures": [{"reason": "Fire drill"}]}`, a.read(a.room, model.RoomKind, "closures { reason }").Raw)

	closure["seatIds"] = []string{a.seat}
	assert.JSONEq(t, `{"affected": [], "userErrors": [{"code": "INVALID_INPUT"}]}`, a.staff.Data(preview, vars{"input": closure}).Get("closurePreview").Raw)
}
