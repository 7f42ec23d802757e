package graph_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/apptest"
)

// noShow lets a reservation of Ada's lapse at 08:15, and returns her id and its.
func (a *api) noShow() (user, reservation string) {
	reservation = a.reserve(a.ada, a.seat)
	held := a.read(reservation, model.ReservationKind, "deadline user { id }")
	assert.Equal(a.t, at("08:15"), held.Get("deadline").Str)
	a.Advance(apptest.At("08:15"))
	return held.Get("user.id").Str, reservation
}

func TestAReaderSeesEveryEntryOfTheirLedger(t *testing.T) {
	a := newAPI(t)
	ada, _ := a.noShow()
	a.must("userBan", vars{"id": ada, "until": at("12:00"), "reason": "Noise"}, "")
	assert.JSONEq(t, `{"credit": 90, "strikes": 1, "blocked": true, "blockedUntil": "2027-03-01T11:00:00Z", "ledger": [
		{"kind": "BAN", "reason": "Noise", "strikes": 0, "points": 0, "blockedUntil": "2027-03-01T11:00:00Z", "violation": null},
		{"kind": "VIOLATION", "reason": null, "strikes": 1, "points": 10, "blockedUntil": null, "violation": {"kind": "NO_SHOW", "warning": false}}]}`,
		a.ada.Data(`{ viewer { standing { credit strikes blocked blockedUntil
			ledger { kind reason strikes points blockedUntil violation { kind warning } } } } }`, nil).Get("viewer.standing").Raw)

	assert.JSONEq(t, `{"blocked": true, "blockedUntil": null}`,
		a.must("userBan", vars{"id": ada, "reason": "Theft"}, "user { standing { blocked blockedUntil } }").Get("user.standing").Raw)
}

func TestAReaderMarksTheirOwnNoticesAsRead(t *testing.T) {
	a := newAPI(t)
	ada, _ := a.noShow()
	const unread = `unreadNoticeCount notices(unreadOnly: true) { nodes { kind } }`
	mark := func(who apptest.Client, input vars) string {
		a.try(who, "noticesMarkRead", input, "")
		return a.read(ada, model.UserKind, unread).Get("[unreadNoticeCount,notices.nodes.#.kind]").Raw
	}
	newest := a.ada.Data(`{ viewer { notices { nodes { id subject zh: subject(language: ZH) } } } }`, nil).Get("viewer.notices.nodes.0")
	assert.NotEqual(t, newest.Get("subject").Str, newest.Get("zh").Str)
	one := vars{"ids": []string{newest.Get("id").Str}}

	const both = `[2, ["VIOLATION_RECORDED", "CHECK_IN_DUE"]]`
	assert.JSONEq(t, both, mark(a.ben, one))
	assert.JSONEq(t, both, mark(a.staff, one))
	assert.JSONEq(t, both, mark(a.ada, vars{"ids": []string{}}))
	assert.JSONEq(t, `[1, ["CHECK_IN_DUE"]]`, mark(a.ada, one))
	assert.JSONEq(t, `[0, []]`, mark(a.ada, vars{}))
}

func TestTheAuditLogSaysWhoActedAndWhy(t *testing.T) {
	a := newAPI(t)
	a.reserve(a.ben, id(model.SeatKind, a.hall.Seats[1]))
	a.try(a.staff, "reservationRelease", vars{"id": a.reserve(a.ada, a.seat), "reason": "Leak"}, "")
	assert.JSONEq(t, `[
		{"actor": {"username": "sam"}, "user": {"username": "ada"}, "from": "PENDING", "to": "CANCELLED", "reason": "Leak"},
		{"actor": {"username": "ada"}, "user": {"username": "ada"}, "from": null, "to": "PENDING", "reason": null}]`,
		a.staff.Data(`query($filter: AuditFilter) { auditEntries(filter: $filter) { nodes { actor { username } user { username } from to reason } } }`,
			vars{"filter": vars{"seatId": a.seat, "action": "reservation.", "from": at("08:00"), "to": at("08:01")}}).Get("auditEntries.nodes").Raw)
}

func TestAnErasedPersonsRecordsStillRead(t *testing.T) {
	a := newAPI(t)
	ada, reservation := a.noShow()
	a.must("userErase", vars{"id": ada}, "")
	assert.JSONEq(t, `{"status": "NO_SHOW", "user": null, "notices": []}`, a.read(reservation, model.ReservationKind, "status user { id } notices { id }").Raw)
	all := a.staff.Data(`{ violations { nodes { reservation { user { username } } } } auditEntries(first: 200) { nodes { actor { username } user { username } } } }`, nil)
	assert.NotContains(t, all.Raw, `"ada"`)
}
