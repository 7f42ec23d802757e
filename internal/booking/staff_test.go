package booking_test

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	entreservation "github.com/carrel-app/carrel/ent/reservation"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/closure"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

func TestStaffActForAReaderOnlyWithAReason(t *testing.T) {
	h := newHall(t, proving(rules.ByDoorCode))
	wanted := request(h.seat, "now", "10:00")
	wanted.UserID = h.ada.UserID
	_, err := h.Booking.Reserve(t.Context(), h.staff, wanted)
	h.refused(fault.InvalidInput, err)
	wanted.Reason = "At the desk"
	_, err = h.Booking.Reserve(t.Context(), h.ben, wanted)
	h.refused(fault.Forbidden, err)
	r, err := h.Booking.Reserve(t.Context(), h.staff, wanted)
	require.NoError(t, err)

	_, err = h.Booking.CheckIn(t.Context(), h.staff, booking.Act{ID: r.ID, Reason: " "})
	h.refused(fault.InvalidInput, err)
	_, err = h.Booking.CheckIn(t.Context(), h.staff, booking.Act{ID: r.ID, Reason: "Flat battery"})
	require.NoError(t, err)
	last := h.DB.AuditEntry.Query().Order(ent.Desc("id")).FirstX(t.Context())
	assert.Equal(t, []any{h.staff.UserID, h.ada.UserID, "Flat battery"}, []any{last.ActorID, last.UserID, last.Reason})
	assert.Equal(t, []rules.NoticeKind{rules.StaffActed, rules.StaffActed}, h.told(h.ada))
	h.refused(fault.PresenceRequired, h.attempt(h.Booking.CheckIn, h.reserve(h.staff, h.room.Seats[1], "now", "10:00")))
}

func TestStaffReleaseASeatWithoutPenaltyOrForSquatting(t *testing.T) {
	h := newHall(t)
	waiting, later := h.reserve(h.ada, h.seat, "now", "10:00"), h.reserve(h.ben, h.seat, "15:00", "16:00")
	squatted := h.do(h.reserve(h.ben, h.room.Seats[1], "now", "10:00"), h.Booking.CheckIn)
	for range 2 {
		for r, squatting := range map[*ent.Reservation]bool{waiting: false, squatted: true} {
			_, err := h.Booking.Release(t.Context(), h.staff, booking.Act{ID: r.ID, Reason: "Seen on the round"}, squatting)
			require.NoError(t, err)
		}
	}
	_, err := h.Booking.Release(t.Context(), h.staff, booking.Act{ID: waiting.ID, Reason: "Too late"}, true)
	h.refused(fault.InvalidState, err)
	_, err = h.Booking.Release(t.Context(), h.staff, booking.Act{ID: h.reserve(h.staff, h.room.Seats[2], "now", "09:00").ID, Reason: "Mine"}, false)
	h.refused(fault.Forbidden, err)
	h.is(waiting, rules.Cancelled)
	h.is(squatted, rules.Released, rules.ViolationSquatting)
	assert.Equal(t, []rules.NoticeKind{rules.ReservationWithdrawn, rules.ViolationRecorded, rules.Blocked}, h.told(h.ben))

	h.is(later, rules.Pending)
	h.refused(fault.Blocked, h.try(h.ben, h.seat, "11:00", "12:00"))
	_, err = h.sit(h.ben, h.seat)
	h.refused(fault.Blocked, err)
	_, err = h.sit(h.ben, h.seatOf(rules.WalkIn, 9))
	assert.NoError(t, err)
}

func TestAComplaintAlertsStaffAndExcusesTwiceAWeek(t *testing.T) {
	h := newHall(t)
	complain := func(ctx context.Context, who access.Actor, act booking.Act) (*ent.Reservation, error) {
		return h.Booking.Complain(ctx, who, act, rules.Taken, "A coat is on it")
	}
	complainAndLeave := func(day string) *ent.Reservation {
		r := h.reserve(h.ada, h.seat, day+" 09:00", day+" 10:00")
		h.refused(fault.TooEarly, h.attempt(complain, r))
		h.Advance(at(day + " 09:10"))
		return h.do(r, complain, complain, h.Booking.Cancel)
	}
	h.is(complainAndLeave("2027-03-01"), rules.Cancelled)
	h.is(complainAndLeave("2027-03-02"), rules.Cancelled)
	h.is(complainAndLeave("2027-03-07"), rules.Cancelled, rules.ViolationLateCancel)
	h.is(complainAndLeave("2027-03-08"), rules.Cancelled)
	assert.Equal(t, slices.Repeat([]rules.NoticeKind{rules.ComplaintFiled}, 4), h.told(h.staff))
}

func TestClosingARoomInTheMiddleOfARushSucceeds(t *testing.T) {
	h := newHall(t)
	busy, readers := h.AddRoom("Busy", 120), h.AddReaders(120)
	tally := together(9, func(worker int) error {
		if worker == 8 {
			_, err := h.Closures.Create(t.Context(), h.staff, closure.Request{RoomID: busy.ID, Span: calendar.Span{Start: at("09:00")}, Reason: "Flood"})
			return err
		}
		for i := worker; i < len(readers); i += 8 {
			if err := h.try(readers[i], busy.Seats[i], "09:00", "10:00"); err != nil && fault.CodeOf(err) != fault.Closed {
				return err
			}
		}
		return nil
	})
	assert.Equal(t, map[fault.Code]int{"": 9}, tally)
	assert.Zero(t, h.DB.Reservation.Query().Where(entreservation.EndedAtIsNil()).CountX(t.Context()))
}
