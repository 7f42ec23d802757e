package graph_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/carrel-app/carrel/internal/apptest"
)

func TestADoorScreenIsSentEachCodeAsTheClockReachesIt(t *testing.T) {
	t.Parallel()
	s := newStage(t).scene(nil)
	socket := s.client(door).Connect()
	socket.Subscribe("1", s.document(ast.Subscription, `doorCodeChanged(roomId: $room) { code secondsLeft }`), nil)
	first := socket.Next().Get("doorCodeChanged")
	assert.EqualValues(t, 30, first.Get("secondsLeft").Int())

	s.Jump(apptest.At("08:00:42"))
	next := socket.Next().Get("doorCodeChanged")
	assert.EqualValues(t, 18, next.Get("secondsLeft").Int())
	assert.Equal(t, s.get(`room(id: $room) { doorCode { code } }`), next.Get("code").Str)
}

func TestADoorScreenKnowsOnlyTheIDOfAHiddenRoom(t *testing.T) {
	t.Parallel()
	s := newStage(t).scene(nil)
	const query = `{ device { roomId room { id } building { id } } }`
	assert.JSONEq(t, s.fill(`{"roomId": $room, "room": {"id": $room}, "building": {"id": $main}}`), s.client(door).Data(query, nil).Get("device").Raw)
	assert.JSONEq(t, s.fill(`{"roomId": $hiddenRoom, "room": null, "building": null}`), s.client(door).Data(query, nil).Get("device").Raw)
}

func TestAKioskFindsTheOneHolderOfACard(t *testing.T) {
	t.Parallel()
	s := newStage(t).scene(nil)
	for _, person := range []string{
		`username: "ada", attributes: [{key: "Card", value: "00aB17"}]`, `username: "lin", attributes: [{key: "卡号", value: "88"}]`,
		`username: "ben", attributes: [{key: "card", value: "42"}]`, `username: "cy", attributes: [{key: "card", value: "42"}]`,
		`username: "7"`, `username: "di", attributes: [{key: "card", value: "7"}]`, `username: "9", attributes: [{key: "card", value: "9"}]`,
	} {
		s.set(`userCreate(input: {` + person + `}) { user { id } }`)
	}
	gone := s.set(`userCreate(input: {username: "gone", attributes: [{key: "card", value: "88"}]}) { user { id } }`)
	s.set(`userUpdate(input: {id: "` + gone + `", active: false}) { user { id } }`)

	for card, refusal := range map[string]string{
		"ADA": "NOT_FOUND", "\t00Ab17\r": "", "88": "", "9": "", "ben": "NOT_FOUND", "42": "INVALID_STATE", "7": "INVALID_STATE",
		"ab17": "NOT_FOUND", "gone": "NOT_FOUND", "": "NOT_FOUND", "a\x00": "NOT_FOUND", strings.Repeat("1", 9999): "NOT_FOUND",
	} {
		got := s.client(doorKiosk).Data(`query ($card: String!) { kioskVisit(card: $card) { visit { actions } userErrors { code } } }`, vars{"card": card})
		assert.Equal(t, refusal, got.Get("kioskVisit.userErrors.0.code").Str, "%.20q", card)
		assert.Equal(t, refusal == "", got.Get("kioskVisit.visit").IsObject(), "%.20q", card)
	}
}

func TestAKioskOffersWhatCanBeDoneNow(t *testing.T) {
	t.Parallel()
	s := newStage(t).scene(nil)
	sees := func(want ...string) {
		t.Helper()
		got := s.ask(doorKiosk, ast.Query, row{selection: `kioskVisit(card: $username) { visit { stay { status } actions } }`})
		require.Equal(t, want, got.values, got.raw)
	}
	does := func(action string) {
		t.Helper()
		s.first(s.client(doorKiosk), ast.Mutation, `kioskAct(input: {card: $username, action: `+action+`}) { visit { actions } }`)
	}
	reserve := func(from, until string) {
		s.first(s.client(owner), ast.Mutation,
			`reservationCreate(input: {seatId: $seat, startsAt: "`+at(from)+`", endsAt: "`+at(until)+`"}) { reservation { id } }`)
	}

	reserve("2027-03-02 09:00", "2027-03-02 10:00")
	sees("SIT_DOWN")
	reserve("09:00", "11:00")
	sees("PENDING", "SIT_DOWN")
	s.Advance(apptest.At("08:30"))
	sees("PENDING", "CHECK_IN")
	does("CHECK_IN")
	sees("CHECKED_IN", "STEP_AWAY", "CHECK_OUT")
	s.set(`seatReportEmpty(input: {seatId: $seat, code: $label}) { done }`)
	sees("CHECKED_IN", "ANSWER_REPORT", "CHECK_OUT")
	does("ANSWER_REPORT")
	does("STEP_AWAY")
	sees("AWAY", "RETURN", "CHECK_OUT")
	does("RETURN")
	sees("CHECKED_IN", "CHECK_OUT")
	does("CHECK_OUT")
	sees("SIT_DOWN")
	s.set(`seatAssign(input: {seatId: $assignedSeat, userId: $owner, endsAt: $later, reason: "r"}) { reservation { id } }`)
	sees("CHECKED_IN")
}
