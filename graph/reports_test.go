package graph_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/apptest"
)

func TestHeatmapAndReport(t *testing.T) {
	a := newAPI(t)
	a.must("seatUpdate", vars{"id": a.seat, "area": "Quiet"}, "")
	stay := a.reserve(a.ada, a.seat)
	a.act(a.ada, "reservationCheckIn", stay)
	a.reserve(a.ben, id(model.SeatKind, a.hall.Seats[1]))
	a.Advance(apptest.At("09:30"))
	a.act(a.ada, "reservationCheckOut", stay)
	a.must("seatUpdate", vars{"id": id(model.SeatKind, a.hall.Seats[2]), "retired": true}, "")
	a.Advance(apptest.At("10:00"))
	require.NoError(t, a.Analytics.Refresh(t.Context()))

	heatmap := func(day string) string {
		return a.staff.Data(`query($room: ID!, $day: Date!) { heatmap(roomId: $room, from: $day, to: $day) {
			seats { seat { label } occupiedMinutes utilisation } hours { weekday hour openMinutes occupiedMinutes }
		} }`, vars{"room": a.room, "day": day}).Get(`heatmap.[seats,hours.#,hours.9]`).Raw
	}
	assert.JSONEq(t, `[[
		{"seat": {"label": "1"}, "occupiedMinutes": 90, "utilisation": 0.75},
		{"seat": {"label": "2"}, "occupiedMinutes": 0, "utilisation": 0},
		{"seat": {"label": "3"}, "occupiedMinutes": 0, "utilisation": 0}
	], 168, {"weekday": "MONDAY", "hour": 9, "openMinutes": 150, "occupiedMinutes": 30}]`, heatmap(apptest.Monday))
	assert.Equal(t, 2, strings.Count(heatmap("2027-04-01"), "label"), "a day with no figures has the seats of the plan")

	assert.JSONEq(t, `{
		"asOf": "2027-03-01T09:00:00Z", "complete": true, "medianStayMinutes": 90, "demand": {"waitlisted": 0},
		"totals": {"reservedMinutes": 240, "usedShare": 0.375, "noShowRate": 0.5},
		"weeks": [{"from": "2027-02-28", "to": "2027-02-28", "figures": {"turnover": null}}, {"from": "2027-03-01", "to": "2027-03-02", "figures": {"turnover": 0.3333333333333333}}],
		"rooms": [{"room": {"name": "Hall"}, "figures": {"reservations": 2}}],
		"areas": [
			{"area": null, "seatCount": 2, "peakHeld": {"seats": 1, "at": "2027-03-01T07:00:00Z"}, "peakOccupied": null},
			{"area": "Quiet", "seatCount": 1, "peakHeld": {"seats": 1, "at": "2027-03-01T07:00:00Z"}, "peakOccupied": {"seats": 1}}
		],
		"seats": [{"seat": {"label": "2"}}],
		"people": [{"user": {"username": "ben"}, "noShows": 1, "violationRate": 1}]
	}`, a.staff.Data(`{ report(from: "2027-02-28", to: "2027-03-02") {
		asOf complete medianStayMinutes demand { waitlisted }
		totals { reservedMinutes usedShare noShowRate }
		weeks { from to figures { turnover } }
		rooms { room { name } figures { reservations } }
		areas { area seatCount peakHeld { seats at } peakOccupied { seats } }
		seats(orderBy: COLDEST, limit: 1) { seat { label } }
		people { user { username } noShows violationRate }
	} }`, nil).Get("report").Raw)
	for _, list := range []string{"areas { area }", "seats(limit: 2) { seat { id } }"} {
		alone := a.staff.Data(`{ report(from: "2027-03-01", to: "2027-03-01") { ...List } } fragment List on Report { list: `+list+` }`, nil)
		assert.Len(t, alone.Get("report.list").Array(), 2, list)
	}
	assert.Equal(t, "[]", a.anonymous.Data(`query($room: ID!) { room(id: $room) { usualBusyness { level } } }`, vars{"room": a.room}).Get("room.usualBusyness").Raw)
}

func TestReportsRefuseWhatMakesNoSense(t *testing.T) {
	a := newAPI(t)
	const day = `from: "2027-03-01", to: "2027-03-01"`
	many := ""
	for i := range 51 {
		many += fmt.Sprintf(`r%d: report(%s) { complete } `, i, day)
	}
	for selection, message := range map[string]string{
		`report(from: "2027-03-02", to: "2027-03-01") { complete }`:            "lies before the first",
		`report(from: "0001-01-01", to: "9999-12-31") { complete }`:            "at most 1100",
		`report(buildingId: "` + a.room + `", ` + day + `) { complete }`:       "is not the id of a Building",
		`report(` + day + `) { seats(limit: 0) { seat { id } } }`:              "1 or more",
		`report(` + day + `) { people(limit: 101) { noShows } }`:               "1 to 100",
		`heatmap(roomId: "` + a.seat + `", ` + day + `) { hours { weekday } }`: "is not the id of a Room",
		many: "at most 50",
	} {
		assert.Contains(t, a.staff.Do("{"+selection+"}", nil).Get("errors.0.message").Str, message)
	}
	assert.JSONEq(t, `{"heatmap": null, "report": null}`, a.staff.Data(fmt.Sprintf(`{ heatmap(roomId: %q, %s) { hours { hour } } report(buildingId: %q, %[2]s) { complete } }`,
		id(model.RoomKind, 999), day, id(model.BuildingKind, 999)), nil).Raw)
}
