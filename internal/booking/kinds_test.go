package booking_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

func TestSittingDownLastsAsLongAsItMay(t *testing.T) {
	h := newHall(t, func(p *rules.Policy) { p.MaxPerDay = 6 * time.Hour })
	walkIn, readers := h.seatOf(rules.WalkIn, 9), h.AddReaders(5)
	h.refused(fault.SeatUnavailable, h.try(h.ada, walkIn, "now", "10:00"))
	h.reserve(h.ben, h.room.Seats[1], "09:00", "10:00")
	h.close(h.room.Seats[2], "09:45", "11:00")
	h.reserve(readers[3], h.room.Seats[8], "10:30", "11:00")
	h.reserve(readers[4], h.room.Seats[8], "17:00", "21:00")
	h.Jump(at("08:10"))

	for i, c := range []struct {
		seat       int
		end, until string
	}{
		{walkIn, "12:00", "the longest stay"},
		{h.room.Seats[1], "09:00", "the seat's next hold"},
		{h.room.Seats[2], "09:45", "a closure"},
		{h.room.Seats[3], "10:30", "the person's next hold"},
		{h.room.Seats[4], "10:00", "the end of the quota"},
	} {
		r, err := h.sit(readers[i], c.seat)
		require.NoError(t, err, c.until)
		assert.Equal(t, at(c.end), r.EndsAt.UTC(), c.until)
		assert.Equal(t, rules.SeatOccupied, h.shows(c.seat))
	}
	_, err := h.sit(h.ada, walkIn)
	h.refused(fault.SeatTaken, err)

	h.Advance(at("21:50"))
	r, err := h.sit(h.ada, walkIn)
	require.NoError(t, err)
	h.when("22:00", r.EndsAt)
	h.Advance(at("22:00"))
	_, err = h.sit(h.ada, walkIn)
	h.refused(fault.Closed, err)
}

func TestAnAssignedSeatChecksItselfInAndOnlyStaffEndIt(t *testing.T) {
	h := newHall(t, func(p *rules.Policy) { p.MaxUpcoming, p.RequireCheckOut = 1, true })
	desk := h.seatOf(rules.Assigned, 9)
	term := booking.Request{SeatID: desk, UserID: h.ada.UserID, StartsAt: at("2027-03-02 00:00"), EndsAt: at("2027-07-01 00:00"), Reason: "Thesis"}
	_, err := h.Booking.Assign(t.Context(), h.ada, term)
	h.refused(fault.Forbidden, err)
	r, err := h.Booking.Assign(t.Context(), h.staff, term)
	require.NoError(t, err)
	h.refused(fault.SeatUnavailable, h.try(h.ben, desk, "09:00", "10:00"))
	err = h.try(h.ada, h.seat, "2027-03-02 09:00", "2027-03-02 10:00")
	h.refused(fault.AlreadySeated, err)
	assert.ErrorContains(t, err, "an assigned seat until Thu 1 Jul 00:00. Ask at the desk")
	h.do(h.reserve(h.ada, h.seat, "09:00", "10:00"), h.Booking.Cancel)

	h.Advance(at("2027-03-02 09:00"))
	h.is(r, rules.CheckedIn)
	for _, act := range []action{h.Booking.CheckOut, h.Booking.StepAway, h.extend("2027-08-01 00:00"), h.move(h.seat)} {
		h.refused(fault.InvalidState, h.attempt(act, r))
	}
	h.Advance(term.EndsAt)
	h.is(r, rules.Completed)
	assert.Equal(t, []rules.NoticeKind{rules.StaffActed}, h.told(h.ada))
}

func TestExtendingIsNoSideDoor(t *testing.T) {
	h := newHall(t, func(p *rules.Policy) { p.MaxPerDay, p.AdvanceDays, p.ReleaseTime = 7*time.Hour, 0, 0 })
	r := h.do(h.reserve(h.ada, h.seat, "now", "12:00"), h.Booking.CheckIn)
	h.refused(fault.TooEarly, h.attempt(h.extend("13:00"), r))
	h.Advance(at("11:00"))
	for end, want := range map[string]fault.Code{"11:30": fault.InvalidInput, "12:10": fault.OffStep, "16:30": fault.TooLong, "15:30": fault.QuotaReached} {
		h.refused(want, h.attempt(h.extend(end), r))
	}
	h.reserve(h.ben, h.seat, "14:30", "15:00")
	h.refused(fault.SeatTaken, h.attempt(h.extend("15:00"), r))
	h.close(h.seat, "14:00", "14:30")
	h.refused(fault.Closed, h.attempt(h.extend("14:30"), r))

	assert.Equal(t, 1, h.do(r, h.extend("12:30"), h.extend("12:30")).Extensions, "a double tap")
	h.Advance(at("12:30").Add(-time.Second))
	h.do(r, h.extend("13:00"))
	h.refused(fault.QuotaReached, h.attempt(h.extend("13:30"), r))

	h.Advance(at("21:30"))
	late := h.do(h.reserve(h.ben, h.seat, "now", "22:00"), h.Booking.CheckIn)
	h.refused(fault.Closed, h.attempt(h.extend("22:30"), late))
	h.SetHours(h.room, calendar.Daily(0, 0))
	h.refused(fault.NotReleased, h.attempt(h.extend("2027-03-02 00:30"), late))
	require.NoError(t, h.Standings.Ban(t.Context(), h.staff, h.ada.UserID, time.Time{}, "Noise"))
	walkIn, err := h.sit(h.ada, h.seatOf(rules.WalkIn, 9))
	require.NoError(t, err)
	h.refused(fault.Blocked, h.attempt(h.extend("2027-03-02 00:30"), walkIn))
	h.refused(fault.Blocked, h.attempt(h.move(h.room.Seats[1]), walkIn))
}

func TestMovingIsNoSideDoor(t *testing.T) {
	h := newHall(t)
	r := h.reserve(h.ada, h.seat, "2027-03-03 09:30", "2027-03-03 13:00")
	h.reserve(h.ben, h.room.Seats[1], "2027-03-03 12:30", "2027-03-03 14:00")
	h.close(h.room.Seats[2], "2027-03-03 12:00", "2027-03-04 00:00")
	mornings := h.AddRoom("Mornings", 1)
	h.SetHours(mornings, calendar.Daily(calendar.At(8, 0), calendar.At(12, 0)))
	under := func(name string, policy func(*rules.Policy)) int { return h.AddRoom(name, 1, policy).Seats[0] }
	for seat, want := range map[int]fault.Code{
		h.room.Seats[1]:             fault.SeatTaken,
		h.room.Seats[2]:             fault.Closed,
		h.seatOf(rules.WalkIn, 3):   fault.SeatUnavailable,
		h.seatOf(rules.Assigned, 4): fault.SeatUnavailable,
		mornings.Seats[0]:           fault.Closed,
		999_999:                     fault.NotFound,

		under("Late", func(p *rules.Policy) { p.AdvanceDays = 1 }):                fault.NotReleased,
		under("Brief", func(p *rules.Policy) { p.MaxLength = time.Hour }):         fault.TooLong,
		under("Scarce", func(p *rules.Policy) { p.MaxPerDay = 3 * time.Hour }):    fault.QuotaReached,
		under("Hourly", func(p *rules.Policy) { p.Step = time.Hour }):             fault.OffStep,
		under("Law", func(p *rules.Policy) { p.Eligibility = `"law" in groups` }): fault.NotEligible,
	} {
		h.refused(want, h.attempt(h.move(seat), r))
	}
	assert.Equal(t, h.seat, h.stored(r).SeatID)

	exact := under("Exact", func(p *rules.Policy) { p.MaxUpcoming, p.MaxPerDay, p.CheckInLate = 1, 210*time.Minute, time.Minute })
	h.when("2027-03-03 09:45", *h.do(r, h.move(exact), h.move(exact)).Deadline)
	h.reserve(h.ben, h.seat, "2027-03-03 09:30", "2027-03-03 11:00")
}

func TestAMoveInMidStayRecordsTheTimeOnEachSeat(t *testing.T) {
	h := newHall(t)
	h.do(h.reserve(h.ben, h.room.Seats[1], "now", "09:00"), h.Booking.CheckIn)
	r := h.do(h.reserve(h.ada, h.seat, "now", "12:00"), h.Booking.CheckIn)
	h.Advance(at("09:30"))
	h.when("09:30", h.do(r, h.move(h.room.Seats[1])).HeldFrom)
	assert.Equal(t, []rules.SeatStatus{rules.SeatFree, rules.SeatOccupied}, []rules.SeatStatus{h.shows(h.seat), h.shows(h.room.Seats[1])})
	stint := h.DB.Stint.Query().OnlyX(t.Context())
	assert.Equal(t, h.seat, stint.SeatID)
	assert.Equal(t, 90*time.Minute, stint.EndedAt.Sub(stint.StartedAt))
}

func TestPeopleCanMoveIntoEachOthersSeatsInOneBatch(t *testing.T) {
	h := newHall(t)
	var held []*ent.Reservation
	for i, reader := range h.AddReaders(9) {
		held = append(held, h.reserve(reader, h.room.Seats[i], "09:00", "10:00"))
	}
	tally := together(len(held), func(i int) error {
		for step := range 40 {
			if err := h.attempt(h.move(h.room.Seats[(i+step)%10]), held[i]); err != nil && fault.CodeOf(err) != fault.SeatTaken {
				return err
			}
		}
		return nil
	})
	assert.Equal(t, map[fault.Code]int{"": 9}, tally)
}

func TestABreakCarriesNobodyIntoAnotherRoom(t *testing.T) {
	h := newHall(t)
	guarded := h.AddRoom("Guarded", 1, proving(rules.ByDoorCode)).Seats[0]
	r := h.do(h.reserve(h.ada, h.seat, "now", "10:00"), h.Booking.CheckIn, h.Booking.StepAway)
	h.refused(fault.InvalidState, h.attempt(h.move(guarded), r))
	h.when("08:30", *h.do(r, h.move(h.room.Seats[1])).Deadline)
}

func TestAnEarlyCheckInCostsAMoveNoQuota(t *testing.T) {
	h := newHall(t, func(p *rules.Policy) { p.MaxPerDay = 4 * time.Hour })
	r := h.do(h.reserve(h.ada, h.seat, "08:30", "12:30"), h.Booking.CheckIn)
	assert.Equal(t, h.room.Seats[1], h.do(r, h.move(h.room.Seats[1])).SeatID)
}
