package booking_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

func TestAnyGoodSeatGoesByFeaturesThenFavouritesThenHistory(t *testing.T) {
	h := newHall(t)
	for i, area := range map[int]string{3: "", 4: "North", 5: "North", 6: ""} {
		require.NoError(t, h.Floorplan.UpdateSeat(t.Context(), access.Operator(), h.room.Seats[i], floorplan.Seat{Area: &area, Features: &[]string{"power"}}, nil))
	}
	h.do(h.reserve(h.ada, h.room.Seats[5], "now", "09:00"), h.Booking.CheckIn, h.Booking.CheckOut)
	for _, i := range []int{0, 6} {
		require.NoError(t, h.People.SetFavourite(t.Context(), h.ada, h.room.Seats[i], true))
	}
	require.NoError(t, h.Floorplan.UpdateSeat(t.Context(), access.Operator(), h.room.Seats[0], floorplan.Seat{Area: new("Door")}, nil))
	require.NoError(t, h.Floorplan.UpdateSeat(t.Context(), access.Operator(), h.room.Seats[6], floorplan.Seat{Area: new("Door")}, nil))
	wish := booking.Wish{RoomID: h.room.ID, Features: []string{"power"}, StartsAt: at("10:00"), EndsAt: at("11:00")}

	for _, want := range []int{6, 5, 4, 3} {
		r, err := h.Booking.ReserveAny(t.Context(), h.ada, wish, "")
		require.NoError(t, err)
		assert.Equal(t, h.room.Seats[want], r.SeatID)
		again, err := h.Booking.ReserveAny(t.Context(), h.ada, wish, "")
		require.NoError(t, err)
		assert.Equal(t, r.ID, again.ID, "a double tap")
		h.close(r.SeatID, "10:00", "11:00")
	}
	_, err := h.Booking.ReserveAny(t.Context(), h.ada, wish, "")
	h.refused(fault.Closed, err)
	wish.EndsAt = at("11:10")
	_, err = h.Booking.ReserveAny(t.Context(), h.ada, wish, "")
	h.refused(fault.OffStep, err)
}

func TestAWishForCenturiesIsTooLong(t *testing.T) {
	h := newHall(t)
	vast := h.AddRoom("Vast", 2_000, func(p *rules.Policy) { p.MaxPerDay, p.Eligibility = 0, `username == "ada"` })
	wish := booking.Wish{RoomID: vast.ID, EndsAt: at("9999-12-30 10:00")}
	_, err := h.Booking.ReserveAny(t.Context(), h.ada, wish, "")
	h.refused(fault.TooLong, err)
	_, err = h.Booking.Join(t.Context(), h.ada, wish, false)
	h.refused(fault.TooLong, err)
}

func TestAnyGoodSeatKeepsToTheSeatsNamed(t *testing.T) {
	h := newHall(t)
	require.NoError(t, h.People.SetFavourite(t.Context(), h.ada, h.room.Seats[0], true))
	wish := booking.Wish{RoomID: h.room.ID, SeatIDs: h.room.Seats[7:8], EndsAt: at("10:00")}
	r, err := h.Booking.ReserveAny(t.Context(), h.ada, wish, "key")
	require.NoError(t, err)
	assert.Equal(t, h.room.Seats[7], r.SeatID)

	wish.SeatIDs = h.room.Seats[8:]
	_, err = h.Booking.ReserveAny(t.Context(), h.ada, wish, "key")
	h.refused(fault.IdempotencyMismatch, err)
}

func TestAnyGoodSeatLooksBeyondTheRoomsThatAReaderLikes(t *testing.T) {
	h := newHall(t)
	annex := h.AddRoom("Annex", 1)
	require.NoError(t, h.People.SetFavourite(t.Context(), h.ada, annex.Seats[0], true))
	wish := booking.Wish{BuildingID: h.DB.Building.Query().OnlyIDX(t.Context()), StartsAt: at("10:00"), EndsAt: at("11:00")}
	for _, want := range []int{annex.Seats[0], h.room.Seats[0]} {
		r, err := h.Booking.ReserveAny(t.Context(), h.ada, wish, "")
		require.NoError(t, err)
		assert.Equal(t, want, r.SeatID)
		h.close(r.SeatID, "10:00", "11:00")
	}
}

func TestACrowdThatTakesAnySeatFillsTheBuildingExactly(t *testing.T) {
	h := newHall(t)
	h.AddRoom("Annex", 5)
	h.AddRoom("Law", 5, func(p *rules.Policy) { p.Eligibility = `"law" in groups` })
	readers, wish := h.AddReaders(40), booking.Wish{BuildingID: h.DB.Building.Query().OnlyIDX(t.Context()), EndsAt: at("10:00")}
	tally := together(len(readers), func(i int) error {
		_, err := h.Booking.ReserveAny(t.Context(), readers[i], wish, "")
		return err
	})
	assert.Equal(t, map[fault.Code]int{"": 15, fault.SeatTaken: 25}, tally)
}

func TestATakenSeatOffersTheNearestThatCanBeHad(t *testing.T) {
	h := newHall(t)
	seats := h.room.Seats
	h.reserve(h.ben, seats[4], "09:00", "10:00")
	h.reserve(h.staff, seats[5], "09:30", "10:00")
	require.NoError(t, h.Floorplan.UpdateSeat(t.Context(), access.Operator(), seats[2], floorplan.Seat{Eligibility: new(rules.Eligibility("false"))}, nil))

	taken, ok := errors.AsType[*booking.TakenError](h.try(h.ada, seats[4], "09:00", "10:00"))
	require.True(t, ok)
	room, err := h.Hub.Map(t.Context(), h.room.ID)
	require.NoError(t, err)
	nearest, err := h.Booking.Alternatives(t.Context(), h.ada, room, taken)
	require.NoError(t, err)
	assert.Equal(t, []int{seats[3], seats[6], seats[1], seats[7], seats[0]}, store.Column(nearest, func(s *ent.Seat) int { return s.ID }))
}
