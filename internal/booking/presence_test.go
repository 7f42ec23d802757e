package booking_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

func proving(presence rules.Presence) func(*rules.Policy) {
	return func(p *rules.Policy) { p.Presence = presence }
}

func (h *hall) label(seat int) string {
	code, err := h.Floorplan.SeatCode(h.t.Context(), h.staff, h.DB.Seat.GetX(h.t.Context(), seat))
	require.NoError(h.t, err)
	return code
}

func (h *hall) device(scope access.Scope) access.Actor {
	return access.Actor{UserID: h.staff.UserID, Device: scope, Place: h.DB.Room.GetX(h.t.Context(), h.room.ID).BuildingID}
}

func TestADesksLabelProvesPresenceAtThatDeskOnly(t *testing.T) {
	h := newHall(t, proving(rules.BySeatCode))
	r, old, other := h.reserve(h.ada, h.seat, "now", "10:00"), h.label(h.seat), h.room.Seats[1]
	require.NoError(t, h.Floorplan.ReissueSeatCode(t.Context(), access.Operator(), h.seat))
	for _, code := range []string{"", old, h.label(other)} {
		h.refused(fault.PresenceRequired, h.attempt(withCode(code, h.Booking.CheckIn), r))
	}
	h.do(r, withCode(strings.ToLower(h.label(h.seat)), h.Booking.CheckIn), h.Booking.StepAway)
	h.refused(fault.PresenceRequired, h.attempt(h.Booking.Return, r))
	h.do(r, withCode(h.label(h.seat), h.Booking.Return))
	h.refused(fault.PresenceRequired, h.attempt(h.move(other), r))
	h.do(r, withCode(h.label(other), h.move(other)))
	_, err := h.sit(h.ben, h.seat)
	h.refused(fault.PresenceRequired, err)
}

func TestADoorCodeLastsAMinuteAtMostAndCannotBeGuessed(t *testing.T) {
	h := newHall(t, proving(rules.ByDoorCode))
	shown := func() action {
		door, err := h.Floorplan.DoorCode(t.Context(), h.staff, h.room.ID)
		require.NoError(t, err)
		return withCode(door.Code[:3]+" "+door.Code[3:], h.Booking.CheckIn)
	}
	quick, slow, first := h.reserve(h.ada, h.seat, "now", "10:00"), h.reserve(h.ben, h.room.Seats[1], "now", "10:00"), shown()
	h.Jump(at("08:00:59"))
	for range 10 {
		h.do(quick, first)
	}
	h.Jump(at("08:01"))
	tally := together(50, func(int) error { return h.attempt(first, slow) })
	assert.Equal(t, map[fault.Code]int{fault.PresenceRequired: 5, fault.RateLimited: 45}, tally)
	h.refused(fault.RateLimited, h.attempt(shown(), slow))
	h.Jump(at("08:02"))
	h.do(slow, shown())
}

func TestALateExitCountsAgainstTheStayThatFollows(t *testing.T) {
	h := newHall(t, proving(rules.ByGate))
	pass := func(entering bool, clock string) {
		_, err := h.Booking.Pass(t.Context(), h.device(access.Gate), []booking.Passage{{Username: "ada", Entering: entering, At: at(clock)}})
		require.NoError(t, err)
	}
	pass(true, "07:58")
	h.do(h.reserve(h.ada, h.seat, "now", "09:00"), h.Booking.CheckIn)
	next := h.reserve(h.ada, h.seat, "09:00", "12:00")
	h.Advance(at("09:01"))
	pass(false, "08:59")
	h.is(next, rules.Away)
}

func TestATurnstilesEventsMayComeLateTwiceOrOutOfOrder(t *testing.T) {
	h := newHall(t, proving(rules.ByGate))
	const in, out = true, false
	pass := func(entering bool, clock string) {
		unknown, err := h.Booking.Pass(t.Context(), h.device(access.Gate), []booking.Passage{
			{Username: " ADA", Entering: entering, At: at(clock)}, {Username: "nobody", At: at(clock)},
		})
		require.NoError(t, err)
		assert.Equal(t, []string{"nobody"}, unknown)
	}
	r := h.reserve(h.ada, h.seat, "now", "11:00")
	h.refused(fault.PresenceRequired, h.attempt(h.Booking.CheckIn, r))
	pass(in, "07:58")
	pass(out, "07:50")
	h.do(r, h.Booking.CheckIn)

	h.Advance(at("09:00"))
	pass(out, "08:20")
	pass(out, "08:20")
	h.is(r, rules.Away)
	h.when("09:30", *h.stored(r).Deadline)
	h.refused(fault.PresenceRequired, h.attempt(h.Booking.Return, r))
	pass(in, "08:55")
	pass(out, "08:50")
	h.is(r, rules.CheckedIn)
	pass(out, "09:00")
	h.is(r, rules.Completed)

	pass(in, "09:00:01")
	gone := h.do(h.reserve(h.ada, h.seat, "now", "11:00"), h.Booking.CheckIn)
	pass(out, "09:00:02")
	h.Advance(at("10:00"))
	h.is(gone, rules.Completed)

	_, err := h.Booking.Pass(t.Context(), h.device(access.Gate), []booking.Passage{{Username: "ada", At: at("12:00")}})
	h.refused(fault.InvalidInput, err)
}

func TestAKioskCountsAsPresentInItsOwnBuilding(t *testing.T) {
	h := newHall(t, proving(rules.ByDoorCode))
	kiosk, r := h.device(access.Kiosk), h.reserve(h.ada, h.seat, "now", "10:00")
	h.reserve(h.ada, h.seat, "15:00", "16:00")
	elsewhere := kiosk
	elsewhere.Place++
	_, err := h.Booking.AtKiosk(t.Context(), elsewhere, "ada", rules.CheckIn, 0)
	h.refused(fault.NotFound, err)
	_, err = h.Booking.AtKiosk(t.Context(), elsewhere, "ben", rules.SitDown, h.room.Seats[1])
	h.refused(fault.Forbidden, err)

	for _, step := range []rules.Action{rules.CheckIn, rules.StepAway, rules.Return, rules.CheckOut, rules.CheckOut} {
		_, err = h.Booking.AtKiosk(t.Context(), kiosk, "ada", step, 0)
		require.NoError(t, err, step)
	}
	h.is(r, rules.Completed)
	sat, err := h.Booking.AtKiosk(t.Context(), kiosk, "ben", rules.SitDown, h.seat)
	require.NoError(t, err)
	h.is(sat, rules.CheckedIn)
}
