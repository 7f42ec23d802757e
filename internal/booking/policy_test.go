package booking_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/people"
	"github.com/carrel-app/carrel/internal/rules"
)

func TestMealWindowsAndAnAccommodationAddBreaksAndTime(t *testing.T) {
	h := newHall(t)
	h.Advance(at("10:00"))
	r := h.do(h.reserve(h.ada, h.seat, "now", "14:00"), h.Booking.CheckIn)
	breakUntil := func(clock, deadline string) {
		h.Advance(at(clock))
		h.when(deadline, *h.do(r, h.Booking.StepAway).Deadline)
		h.do(r, h.Booking.Return)
	}
	breakUntil("11:00", "12:00")
	breakUntil("12:00", "12:30")
	h.refused(fault.NoBreaksLeft, h.attempt(h.Booking.StepAway, r))

	_, err := h.People.Accommodate(t.Context(), h.staff, h.ada.UserID, rules.Accommodation{ExtraTime: 10 * time.Minute, ExtraBreaks: 1}, "Mobility")
	require.NoError(t, err)
	breakUntil("13:00", "13:40")
	h.refused(fault.NoBreaksLeft, h.attempt(h.Booking.StepAway, r))
	h.when("15:25", *h.reserve(h.ada, h.seat, "15:00", "16:00").Deadline)
}

func TestTheWeeksQuotaRunsFromMonday(t *testing.T) {
	h := newHall(t, func(p *rules.Policy) { p.MaxPerWeek = 5 * time.Hour })
	h.do(h.reserve(h.ada, h.seat, "now", "12:00"), h.Booking.CheckIn)
	h.Advance(at("2027-03-07 08:00"))
	h.refused(fault.QuotaReached, h.try(h.ada, h.seat, "now", "2027-03-07 09:30"))
	h.reserve(h.ada, h.seat, "now", "2027-03-07 09:00")
	h.reserve(h.ada, h.seat, "2027-03-08 08:00", "2027-03-08 12:00")
}

func TestCancellingTooOftenInADayIsAViolation(t *testing.T) {
	h := newHall(t, func(p *rules.Policy) { p.FreeCancelsPerDay = 1 })
	cancel := func() *ent.Reservation {
		return h.do(h.reserve(h.ada, h.seat, "2027-03-05 09:00", "2027-03-05 10:00"), h.Booking.Cancel)
	}
	h.is(cancel(), rules.Cancelled)
	h.is(cancel(), rules.Cancelled, rules.ViolationExcessCancel)
	h.Advance(at("2027-03-02 00:00"))
	h.is(cancel(), rules.Cancelled)
}

func TestARequiredCheckOutIsNotOwedAtClosingTimeOrAfterAnOutage(t *testing.T) {
	h := newHall(t, func(p *rules.Policy) { p.RequireCheckOut = true })
	stay := func(who access.Actor, seat int, until string) *ent.Reservation {
		return h.do(h.reserve(who, h.room.Seats[seat], "now", until), h.Booking.CheckIn)
	}
	forgotten, closed := stay(h.ada, 0, "09:00"), stay(h.ben, 1, "10:00")
	h.close(h.room.Seats[1], "09:30", "11:00")
	h.Advance(at("12:00"))
	h.is(forgotten, rules.Completed, rules.ViolationNoCheckOut)
	h.is(closed, rules.Completed)

	unseen := stay(h.ben, 1, "13:00")
	h.Jump(at("21:00"))
	last := stay(h.ben, 1, "22:00")
	h.Advance(at("23:00"))
	h.is(unseen, rules.Completed)
	h.is(last, rules.Completed)
}

func TestADatedPolicyGovernsItsDays(t *testing.T) {
	h := newHall(t)
	exams := h.AddPolicy("exams", func(p *rules.Policy) { p.MaxLength, p.AdvanceDays = 2*time.Hour, 2 })
	from, _ := calendar.ParseDate("2027-03-03")
	require.NoError(t, h.Floorplan.UpdateRoom(t.Context(), access.Operator(), h.room.ID,
		floorplan.RoomChange{Dated: &[]floorplan.DatedPolicy{{PolicyID: exams, From: from, To: from + 1}}}))
	h.reserve(h.ada, h.seat, "2027-03-02 09:00", "2027-03-02 13:00")
	h.refused(fault.TooLong, h.try(h.ada, h.seat, "2027-03-03 09:00", "2027-03-03 13:00"))
	h.refused(fault.NotReleased, h.try(h.ada, h.seat, "2027-03-04 09:00", "2027-03-04 10:00"))
	h.reserve(h.ada, h.seat, "2027-03-05 09:00", "2027-03-05 13:00")
}

func TestTimePastMidnightIsUnderTheNextDaysPolicy(t *testing.T) {
	h := newHall(t)
	annex := h.AddRoom("Annex", 1)
	exams := h.AddPolicy("exams", func(p *rules.Policy) {
		p.MaxLength, p.Presence, p.Eligibility = 2*time.Hour, rules.ByDoorCode, `username == "ada"`
	})
	tuesday, _ := calendar.ParseDate("2027-03-02")
	for _, room := range []apptest.Room{h.room, annex} {
		h.SetHours(room, calendar.Daily(0, 0))
		require.NoError(t, h.Floorplan.UpdateRoom(t.Context(), access.Operator(), room.ID,
			floorplan.RoomChange{Dated: &[]floorplan.DatedPolicy{{PolicyID: exams, From: tuesday, To: tuesday}}}))
	}
	h.Advance(at("23:00"))
	h.refused(fault.NotEligible, h.try(h.ben, h.seat, "23:30", "2027-03-02 01:00"))
	h.reserve(h.ben, h.room.Seats[1], "23:30", "2027-03-02 00:00")

	r := h.do(h.reserve(h.ada, h.seat, "now", "2027-03-02 00:00"), h.Booking.CheckIn)
	h.refused(fault.TooLong, h.attempt(h.extend("2027-03-02 03:00"), r))
	h.do(r, h.extend("2027-03-02 02:00"))
	h.Advance(at("2027-03-02 00:30"))
	h.refused(fault.PresenceRequired, h.attempt(h.move(annex.Seats[0]), r))
}

func TestASeatsOwnEligibilityStandsInForThePolicys(t *testing.T) {
	h := newHall(t, func(p *rules.Policy) { p.Eligibility = `"law" in groups || int(attributes.year) > 2` })
	_, err := h.People.Update(t.Context(), access.Operator(), h.ada.UserID, people.Change{Attributes: &map[string]string{"year": "3"}})
	require.NoError(t, err)
	require.NoError(t, h.Floorplan.UpdateSeat(t.Context(), access.Operator(), h.room.Seats[1],
		floorplan.Seat{Eligibility: new(rules.Eligibility(`username == "ben"`))}, nil))

	h.refused(fault.NotEligible, h.try(h.ben, h.seat, "09:00", "10:00"))
	h.refused(fault.NotEligible, h.try(h.ada, h.room.Seats[1], "09:00", "10:00"))
	h.reserve(h.ada, h.seat, "09:00", "10:00")
	h.reserve(h.ben, h.room.Seats[1], "09:00", "10:00")

	assert.ErrorContains(t, rules.Eligibility("true &&\n  grops == 1").Validate(), "line 2, column 3: unknown name grops")
	assert.ErrorContains(t, rules.Eligibility("username").Validate(), "must be a condition")
}

func TestAskingInAdvanceGivesTheSameAnswerAndChangesNothing(t *testing.T) {
	h := newHall(t)
	overdue := h.reserve(h.ben, h.seat, "now", "10:00")
	ask := func() error { return h.Booking.WouldReserve(t.Context(), h.ada, request(h.seat, "now", "10:00")) }
	h.refused(fault.SeatTaken, ask())
	h.Jump(at("08:16"))
	assert.NoError(t, ask())
	h.is(overdue, rules.Pending)
	h.reserve(h.ada, h.seat, "now", "10:00")
}

func TestRemindersComeOnceAndOnTime(t *testing.T) {
	h := newHall(t)
	r := h.reserve(h.ada, h.seat, "09:00", "10:30")
	var want []rules.NoticeKind
	expect := func(clock string, kind rules.NoticeKind) {
		h.Advance(at(clock).Add(-time.Second))
		assert.Equal(t, want, h.told(h.ada))
		h.Advance(at(clock))
		want = append(want, kind)
		assert.Equal(t, want, h.told(h.ada))
	}
	expect("08:50", rules.StartsSoon)
	expect("09:05", rules.CheckInDue)
	h.do(r, h.Booking.CheckIn, h.Booking.StepAway)
	expect("09:30", rules.BreakEndsSoon)
	h.do(r, h.Booking.Return)
	expect("10:25", rules.StayEndsSoon)

	h.reserve(h.ben, h.seat, "12:00", "13:00")
	h.Jump(at("11:58"))
	h.Advance(at("11:58"))
	assert.Empty(t, h.told(h.ben), "a reminder found late")
}

func TestABreakThatOutlastsAStayIsRemindedOfOnlyIfAnotherFollows(t *testing.T) {
	for _, c := range []struct {
		left, reminded string
		followed       bool
		want           rules.NoticeKind
	}{
		{"08:30", "08:55", true, rules.BreakEndsSoon},
		{"08:33", "08:58", true, rules.BreakEndsSoon},
		{"08:35", "09:00", true, rules.BreakEndsSoon},
		{"08:40", "09:05", true, rules.BreakEndsSoon},
		{"08:30", "08:55", false, rules.StayEndsSoon},
		{"08:33", "08:55", false, rules.StayEndsSoon},
	} {
		t.Run(fmt.Sprint(c.left, c.followed), func(t *testing.T) {
			h := newHall(t)
			r := h.do(h.reserve(h.ada, h.seat, "now", "09:00"), h.Booking.CheckIn)
			if c.followed {
				h.reserve(h.ada, h.seat, "09:00", "12:00")
			}
			h.Advance(at(c.left))
			h.do(r, h.Booking.StepAway)
			h.Advance(at(c.reminded).Add(-time.Second))
			assert.Empty(t, h.told(h.ada))
			h.Advance(at(c.reminded).Add(5*time.Minute - time.Second))
			assert.Equal(t, []rules.NoticeKind{c.want}, h.told(h.ada))
		})
	}
}

func TestAGrantOfTimeLengthensTheDeadlinesThatAPersonHas(t *testing.T) {
	h := newHall(t)
	grant := func(extra time.Duration) {
		_, err := h.People.Accommodate(t.Context(), h.staff, h.ada.UserID, rules.Accommodation{ExtraTime: extra}, "A cast.")
		require.NoError(t, err)
	}
	away := h.do(h.reserve(h.ada, h.seat, "now", "10:00"), h.Booking.CheckIn, h.Booking.StepAway)
	long, short := h.reserve(h.ada, h.room.Seats[1], "13:00", "15:00"), h.reserve(h.ada, h.room.Seats[1], "16:00", "16:30")
	other := h.reserve(h.ben, h.seat, "13:00", "15:00")
	grant(10 * time.Minute)
	grant(30 * time.Minute)
	grant(0)
	h.when("09:00", *h.stored(away).Deadline)
	h.Advance(at("08:59"))
	h.do(away, h.Booking.Return)
	grant(30 * time.Minute)
	for r, deadline := range map[*ent.Reservation]string{long: "13:45", short: "16:30", other: "13:15"} {
		h.when(deadline, *h.stored(r).Deadline)
	}
}
