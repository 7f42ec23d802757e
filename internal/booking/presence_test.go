package booking_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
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
