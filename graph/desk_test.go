package graph_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
)

const search = `query($filter: ReservationFilter, $order: ReservationOrder! = STARTS_AT_DESC, $after: String) {
	reservations(filter: $filter, orderBy: $order, first: 2, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } }
}`

// search reads every page.
func (a *api) search(filter vars, order string) []string {
	ids := []string{}
	for asked := (vars{"filter": filter, "order": order}); ; {
		page := a.staff.Data(search, asked).Get("reservations")
		for _, node := range page.Get("nodes").Array() {
			ids = append(ids, node.Get("id").Str)
		}
		if !page.Get("pageInfo.hasNextPage").Bool() {
			return ids
		}
		asked["after"] = page.Get("pageInfo.endCursor").Str
	}
}

func TestStaffSearchLiveAndEndedReservationsAsOneList(t *testing.T) {
	a := newAPI(t)
	annex := a.AddRoom("Annex", 2)
	annexSeat, desk := id(model.SeatKind, annex.Seats[0]), id(model.SeatKind, annex.Seats[1])
	person := func(name string) string { return id(model.UserKind, a.AddPerson(name, access.Reader).UserID) }
	cai, dee := person("cai"), person("dee")
	inDays := func(days int, clock string) string { return apptest.At(clock).AddDate(0, 0, days).Format(time.RFC3339) }
	book := func(mutation, who, seat, start, end string) string {
		return a.must(mutation, vars{"userId": who, "seatId": seat, "startsAt": start, "endsAt": end, "reason": "r"}, "reservation { id }").Get("reservation.id").Str
	}
	end := func(reservation string) string {
		a.must("reservationRelease", vars{"id": reservation, "reason": "r"}, "")
		return reservation
	}
	a.must("seatUpdate", vars{"id": desk, "kind": "ASSIGNED"}, "")
	late := book("reservationCreate", cai, a.seat, inDays(3, "10:00"), inDays(3, "12:00"))
	term := end(book("seatAssign", dee, desk, at("09:00"), inDays(5, "09:00")))
	dropped := end(book("reservationCreate", cai, a.seat, at("10:00"), at("12:00")))
	kept := book("reservationCreate", cai, a.seat, at("10:00"), at("11:00"))
	beside := end(book("reservationCreate", dee, annexSeat, at("10:00"), at("11:00")))
	building := a.read(a.room, model.RoomKind, "building { id }").Get("building.id").Str
	elsewhere := a.must("buildingCreate", vars{"name": "Law", "timeZone": "UTC"}, "building { id }").Get("building.id").Str

	for _, c := range []struct {
		filter vars
		want   []string
	}{
		{nil, []string{term, dropped, kept, beside, late}},
		{vars{"userId": dee}, []string{term, beside}},
		{vars{"seatId": a.seat}, []string{dropped, kept, late}},
		{vars{"roomId": id(model.RoomKind, annex.ID)}, []string{term, beside}},
		{vars{"roomId": a.room, "userId": dee}, []string{}},
		{vars{"buildingId": building, "statuses": []string{"PENDING"}}, []string{kept, late}},
		{vars{"buildingId": elsewhere}, []string{}},
		{vars{"statuses": []string{"CANCELLED", "AWAY"}}, []string{term, dropped, beside}},
		{vars{"statuses": []string{}}, []string{}},
		{vars{"to": at("10:00")}, []string{term}},
		{vars{"from": at("11:00"), "to": at("11:30")}, []string{term, dropped}},
		{vars{"from": inDays(3, "11:00")}, []string{term, late}},
	} {
		assert.Equal(t, c.want, a.search(c.filter, "STARTS_AT_ASC"), c.filter)
		slices.Reverse(c.want)
		assert.Equal(t, c.want, a.search(c.filter, "STARTS_AT_DESC"), c.filter)
	}

	for _, bad := range []vars{
		{"filter": vars{"from": at("11:00"), "to": at("10:00")}},
		{"filter": vars{"roomId": a.seat}},
		{"after": id("cursor", 1_000_000)},
	} {
		assert.Equal(t, "BAD_INPUT", a.staff.Do(search, bad).Get("errors.0.extensions.code").Str, bad)
	}
}

func TestStaffHearOfAlertsAsTheyComeAndGo(t *testing.T) {
	onEachNode(t, func(t *testing.T, a *api, listen listen) {
		annex := a.AddRoom("Annex", 2)
		next := listen(a.staff, `seatAlertsChanged(roomId: "`+a.room+`") { kind seat { label } violation { kind } complaint { problem } }`)
		assert.JSONEq(t, `[]`, next())

		seated := a.reserve(a.ada, a.seat)
		a.act(a.ada, "reservationCheckIn", seated)
		a.must("seatReportEmpty", vars{"seatId": a.seat, "code": a.read(a.seat, model.SeatKind, "code").Get("code").Str}, "")
		assert.JSONEq(t, `[{"kind": "REPORT", "seat": {"label": "1"}, "violation": null, "complaint": null}]`, next())
		a.must("reservationAnswerReport", vars{"id": seated, "reason": "Seen"}, "")
		assert.JSONEq(t, `[]`, next())

		// The complaint stays behind, and what its maker does in another room is not this room's.
		moved := a.reserve(a.ben, id(model.SeatKind, a.hall.Seats[1]))
		a.try(a.ben, "reservationComplain", vars{"id": moved, "problem": "BROKEN"}, "")
		assert.JSONEq(t, `[{"kind": "COMPLAINT", "seat": {"label": "2"}, "violation": null, "complaint": {"problem": "BROKEN"}}]`, next())
		a.must("reservationMove", vars{"id": moved, "seatId": id(model.SeatKind, annex.Seats[0]), "reason": "r"}, "")
		a.must("reservationRelease", vars{"id": moved, "squatting": true, "reason": "r"}, "")
		left := a.staff.Data(`query($room: ID!) { seatAlerts(roomId: $room) { complaint { id } } }`, vars{"room": a.room}).Get("seatAlerts")
		assert.Len(t, left.Array(), 1)
		a.must("complaintResolve", vars{"id": left.Get("0.complaint.id").Str, "reason": "Mended"}, "")
		assert.JSONEq(t, `[]`, next())
		logged := a.staff.Data(`query($room: ID!) { auditEntries(filter: {roomId: $room}, first: 1) { nodes { action } } }`, vars{"room": a.room})
		assert.Equal(t, "complaint.resolve", logged.Get("auditEntries.nodes.0.action").Str)

		a.must("reservationRelease", vars{"id": seated, "squatting": true, "reason": "r"}, "")
		assert.JSONEq(t, `[{"kind": "VIOLATION", "seat": {"label": "1"}, "violation": {"kind": "SQUATTING"}, "complaint": null}]`, next())
		a.Advance(apptest.At("08:30"))
		assert.JSONEq(t, `[]`, next())
	})
}
