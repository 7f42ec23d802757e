package booking_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

func (h *hall) report(who access.Actor, seat int) error {
	return h.Booking.ReportEmpty(h.t.Context(), who, seat, h.label(seat))
}

func TestAnUnansweredReportReleasesTheSeat(t *testing.T) {
	h := newHall(t)
	r := h.do(h.reserve(h.ada, h.seat, "now", "12:00"), h.Booking.CheckIn)
	h.refused(fault.PresenceRequired, h.Booking.ReportEmpty(t.Context(), h.ben, h.seat, "guess"))
	require.NoError(t, h.report(h.ben, h.seat))
	h.Advance(at("08:19"))
	require.NoError(t, h.report(h.staff, h.seat))

	// None of these can be done from the desk alone, so none is an answer.
	h.refused(fault.InvalidState, h.attempt(h.Booking.StepAway, r))
	h.refused(fault.PresenceRequired, h.attempt(h.Booking.AnswerReport, r))
	h.refused(fault.InvalidState, h.attempt(h.move(h.room.Seats[1]), r))
	h.do(r, h.Booking.CheckIn, h.Booking.Return)
	h.Advance(at("08:20"))
	h.is(r, rules.Released, rules.ViolationUnattended)
	assert.Equal(t, []rules.NoticeKind{rules.SeatReported, rules.ViolationRecorded}, h.told(h.ada))

	own, err := h.People.Export(t.Context(), h.ada, h.ada.UserID)
	require.NoError(t, err)
	assert.NotContains(t, own, `"ben"`)
}

func TestStaffCannotSearchOutWhoReportedTheirOwnSeat(t *testing.T) {
	h := newHall(t)
	h.do(h.reserve(h.staff, h.seat, "now", "12:00"), h.Booking.CheckIn)
	require.NoError(t, h.report(h.ben, h.seat))
	reportsByBen := func(searcher access.Actor) []*audit.Entry {
		found, err := audit.Search(t.Context(), h.DB, searcher, audit.Filter{ActorID: h.ben.UserID, SeatID: h.seat}, store.Page{Size: 10})
		require.NoError(t, err)
		return found.Rows
	}
	assert.Empty(t, reportsByBen(h.staff))
	assert.Len(t, reportsByBen(h.AddPerson("colleague", access.Staff)), 1)
}

func TestAReportIsAnsweredByTheLabelOrAtTheDeskAndAPersonMakesThreeADay(t *testing.T) {
	h := newHall(t)
	r := h.do(h.reserve(h.ada, h.seat, "now", "12:00"), h.Booking.CheckIn)
	for _, answer := range []action{
		withCode(h.label(h.seat), h.Booking.AnswerReport),
		func(ctx context.Context, _ access.Actor, act booking.Act) (*ent.Reservation, error) {
			return h.Booking.AnswerReport(ctx, h.staff, booking.Act{ID: act.ID, Reason: "She came to the desk"})
		},
		func(ctx context.Context, _ access.Actor, _ booking.Act) (*ent.Reservation, error) {
			return h.Booking.AtKiosk(ctx, h.device(access.Kiosk), "ada", rules.AnswerReport, 0)
		},
	} {
		require.NoError(t, h.report(h.ben, h.seat))
		assert.NotNil(t, h.stored(r).Deadline)
		assert.Nil(t, h.do(r, answer).Deadline)
	}
	h.refused(fault.QuotaReached, h.report(h.ben, h.seat))
	h.Advance(at("2027-03-02 08:00"))
	h.is(r, rules.Completed)
	h.do(h.reserve(h.ada, h.seat, "now", "2027-03-02 12:00"), h.Booking.CheckIn)
	assert.NoError(t, h.report(h.ben, h.seat))
}

func TestOnlySomeoneElsesCheckedInSeatCanBeReported(t *testing.T) {
	h := newHall(t)
	h.refused(fault.InvalidState, h.report(h.ben, h.seat))
	r := h.reserve(h.ada, h.seat, "now", "12:00")
	h.refused(fault.InvalidState, h.report(h.ben, h.seat))
	h.do(r, h.Booking.CheckIn)
	h.refused(fault.InvalidState, h.report(h.ada, h.seat))
	h.do(r, h.Booking.StepAway)
	h.refused(fault.InvalidState, h.report(h.ben, h.seat))

	relaxed := h.AddRoom("Lounge", 1, func(p *rules.Policy) { p.ReportAnswer = 0 }).Seats[0]
	h.do(h.reserve(h.ben, relaxed, "now", "12:00"), h.Booking.CheckIn)
	h.refused(fault.InvalidState, h.report(h.ada, relaxed))
}

func TestLeavingAndSittingDownAgainIsNoAnswer(t *testing.T) {
	h := newHall(t)
	r := h.do(h.reserve(h.ada, h.seat, "now", "12:00"), h.Booking.CheckIn)
	require.NoError(t, h.report(h.ben, h.seat))
	h.is(h.do(r, h.Booking.CheckOut), rules.Completed)

	_, err := h.sit(h.ada, h.seat)
	h.refused(fault.SeatUnavailable, err)
	h.refused(fault.SeatUnavailable, h.try(h.ada, h.seat, "08:30", "10:00"))
	h.refused(fault.SeatUnavailable, h.attempt(h.move(h.seat), h.reserve(h.ada, h.room.Seats[1], "now", "09:00")))
	h.reserve(h.ada, h.seat, "09:00", "10:00")
}

func TestLeavingAndCheckingInEarlyIsNoAnswer(t *testing.T) {
	h := newHall(t)
	r, next := h.do(h.reserve(h.ada, h.seat, "now", "09:00"), h.Booking.CheckIn), h.reserve(h.ada, h.seat, "09:00", "12:00")
	h.Advance(at("08:50"))
	require.NoError(t, h.report(h.ben, h.seat))
	h.do(r, h.Booking.CheckOut)
	h.refused(fault.SeatUnavailable, h.attempt(h.Booking.CheckIn, next))
	h.Advance(at("09:00"))
	h.is(h.do(next, h.Booking.CheckIn), rules.CheckedIn)
}

func TestLettingTheStayRunOutIsNoAnswer(t *testing.T) {
	h := newHall(t)
	r := h.do(h.reserve(h.ada, h.seat, "now", "09:00"), h.Booking.CheckIn)
	h.Advance(at("08:45"))
	require.NoError(t, h.report(h.ben, h.seat))
	h.Advance(at("09:00"))
	h.is(r, rules.Completed)
	_, err := h.sit(h.ada, h.seat)
	h.refused(fault.SeatUnavailable, err)

	back, err := h.Booking.SitDown(t.Context(), h.ada, booking.Request{SeatID: h.seat, EndsAt: at("09:30"), Code: h.label(h.seat)})
	require.NoError(t, err, "the label would have answered it")
	h.do(back, h.extend("11:00"))
}

func TestBeingMovedByStaffAnswersAReport(t *testing.T) {
	h := newHall(t)
	r := h.do(h.reserve(h.ada, h.seat, "now", "12:00"), h.Booking.CheckIn)
	require.NoError(t, h.report(h.ben, h.seat))
	_, err := h.Booking.Move(t.Context(), h.staff, booking.Act{ID: r.ID, Reason: "Asked at the desk."}, h.room.Seats[1])
	require.NoError(t, err)
	h.Advance(at("09:00"))
	h.is(r, rules.CheckedIn)
}
