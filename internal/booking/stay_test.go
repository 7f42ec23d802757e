package booking_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/rules"
)

func TestEveryActionInEveryStatus(t *testing.T) {
	h := newHall(t, func(p *rules.Policy) { p.AwayCount, p.Penalties = 2, false })
	h.SetHours(h.room, calendar.Daily(0, 0))
	b := h.Booking
	lapse := func(r *ent.Reservation) { h.Advance(*h.stored(r).Deadline) }
	reach := map[rules.Status]func(*ent.Reservation){
		rules.Pending:   func(*ent.Reservation) {},
		rules.CheckedIn: func(r *ent.Reservation) { h.do(r, b.CheckIn) },
		rules.Away:      func(r *ent.Reservation) { h.do(r, b.CheckIn, b.StepAway) },
		rules.Completed: func(r *ent.Reservation) { h.do(r, b.CheckIn, b.CheckOut) },
		rules.Cancelled: func(r *ent.Reservation) { h.do(r, b.Cancel) },
		rules.NoShow:    lapse,
		rules.Released:  func(r *ent.Reservation) { lapse(h.do(r, b.CheckIn, b.StepAway)) },
	}
	for status, arrange := range reach {
		for name, act := range map[rules.Action]action{
			rules.Cancel: b.Cancel, rules.CheckIn: b.CheckIn, rules.StepAway: b.StepAway, rules.Return: b.Return, rules.CheckOut: b.CheckOut,
		} {
			label, end := fmt.Sprint(name, " from ", status), h.Now().Add(2*time.Hour)
			r := h.reserve(h.AddPerson(label, access.Reader), h.seat, "now", end.Format(time.RFC3339))
			arrange(r)
			logged := h.DB.AuditEntry.Query().CountX(t.Context())

			err := h.attempt(act, r)

			want, wantCode := status, fault.Code("")
			if edge, refusal := rules.Next(status, name); refusal == nil {
				want = edge.To
				logged++
			} else if !rules.Done(status, name) {
				wantCode = fault.InvalidState
			}
			assert.Equal(t, wantCode, fault.CodeOf(err), label)
			assert.Equal(t, want, h.stored(r).Status, label)
			assert.Equal(t, rules.SeatShows(want), h.shows(h.seat), label)
			assert.Equal(t, logged, h.DB.AuditEntry.Query().CountX(t.Context()), label)
			h.Advance(end)
		}
	}
}

func TestOnlyTheHolderActs(t *testing.T) {
	h := newHall(t)
	r := h.reserve(h.ada, h.seat, "now", "10:00")
	_, err := h.Booking.Cancel(t.Context(), h.ben, booking.Act{ID: r.ID})
	h.refused(fault.NotFound, err)
	_, err = h.Booking.Cancel(t.Context(), h.ada, booking.Act{ID: r.ID + 1})
	h.refused(fault.NotFound, err)
	h.is(r, rules.Pending)
}

func TestTheClockAloneReservesAndReleases(t *testing.T) {
	h := newHall(t)
	r := h.reserve(h.ada, h.seat, "09:00", "12:00")
	for _, c := range []struct {
		clock string
		want  rules.SeatStatus
	}{{"08:59:59", rules.SeatFree}, {"09:00", rules.SeatReserved}, {"09:14:59", rules.SeatReserved}, {"09:15", rules.SeatFree}} {
		h.Advance(at(c.clock))
		assert.Equal(t, c.want, h.shows(h.seat), c.clock)
	}
	h.is(r, rules.NoShow, rules.ViolationNoShow)

	h.Advance(at("2027-03-02 09:00"))
	h.refused(fault.InvalidState, h.attempt(h.Booking.Cancel, r))
	h.is(r, rules.NoShow, rules.ViolationNoShow)
}

func TestABreakIsLimitedInLengthAndNumber(t *testing.T) {
	h := newHall(t)
	returned := h.do(h.reserve(h.ada, h.seat, "now", "10:00"), h.Booking.CheckIn, h.Booking.StepAway, h.Booking.Return)
	h.refused(fault.NoBreaksLeft, h.attempt(h.Booking.StepAway, returned))
	gone := h.do(h.reserve(h.ben, h.room.Seats[1], "now", "10:00"), h.Booking.CheckIn, h.Booking.StepAway)
	h.when("08:30", *gone.Deadline)

	h.Advance(at("10:00"))
	h.is(returned, rules.Completed)
	h.is(gone, rules.Released, rules.ViolationAwayTimeout)
	h.when("08:30", *h.stored(gone).EndedAt)
}

func TestDeadlinesHoldWithTheSweeperStopped(t *testing.T) {
	h := newHall(t)
	late := h.reserve(h.ada, h.seat, "now", "10:00")
	elsewhere := h.reserve(h.ben, h.AddRoom("Annex", 1).Seats[0], "now", "10:00")
	h.Jump(at("08:16"))

	h.refused(fault.InvalidState, h.attempt(h.Booking.CheckIn, late))
	h.is(late, rules.NoShow, rules.ViolationNoShow)
	h.reserve(h.ben, h.seat, "now", "10:00")
	h.is(elsewhere, rules.NoShow, rules.ViolationNoShow)
}

func TestAnOutagePunishesNobody(t *testing.T) {
	h := newHall(t)
	long, short := h.reserve(h.ada, h.seat, "now", "12:00"), h.reserve(h.ben, h.room.Seats[1], "now", "09:00")
	h.Jump(at("09:30"))
	h.Advance(at("09:30"))
	h.is(short, rules.Cancelled)
	h.is(long, rules.Pending)
	h.when("09:45", *h.stored(long).Deadline)
	assert.Equal(t, []rules.NoticeKind{rules.CheckInDue}, h.told(h.ada))

	h.Jump(at("10:00"))
	h.Advance(at("10:00"))
	h.is(long, rules.NoShow, rules.ViolationNoShow)
}

func TestCancellingIsLateOnlyAfterTheStartAndFiveMinutes(t *testing.T) {
	h := newHall(t)
	cancelAt := func(clock string, r *ent.Reservation) *ent.Reservation {
		h.Advance(at(clock))
		return h.do(r, h.Booking.Cancel)
	}
	h.is(cancelAt("08:05", h.reserve(h.ada, h.seat, "now", "10:00")), rules.Cancelled)
	h.is(cancelAt("09:00", h.reserve(h.ada, h.seat, "09:00", "10:00")), rules.Cancelled)
	h.is(cancelAt("09:31", h.reserve(h.ada, h.seat, "09:30", "10:00")), rules.Cancelled, rules.ViolationLateCancel)
}

func TestEarlyCheckInHoldsTheSeatFromNow(t *testing.T) {
	h := newHall(t)
	before, r := h.do(h.reserve(h.ben, h.seat, "now", "10:00"), h.Booking.CheckIn), h.reserve(h.ada, h.seat, "10:00", "11:00")
	h.Advance(at("09:29"))
	h.refused(fault.TooEarly, h.attempt(h.Booking.CheckIn, r))
	h.Advance(at("09:40"))
	h.refused(fault.SeatTaken, h.attempt(h.Booking.CheckIn, r))

	h.do(before, h.Booking.CheckOut)
	r = h.do(r, h.Booking.CheckIn)
	h.when("09:40", r.HeldFrom)
	h.when("10:00", r.StartsAt)
	assert.Equal(t, rules.SeatOccupied, h.shows(h.seat))
	h.refused(fault.SeatTaken, h.try(h.ben, h.seat, "now", "10:00"))
}

func TestBackToBackStaysCarryTheCheckInAndTheBreak(t *testing.T) {
	h := newHall(t)
	first := h.do(h.reserve(h.ada, h.seat, "now", "09:00"), h.Booking.CheckIn)
	second, third := h.reserve(h.ada, h.seat, "09:00", "10:00"), h.reserve(h.ada, h.seat, "10:00", "11:00")
	h.Advance(at("09:50"))
	h.is(first, rules.Completed)
	h.do(second, h.Booking.StepAway)

	h.Advance(at("10:19"))
	h.is(second, rules.Completed)
	h.is(third, rules.Away)
	h.Advance(at("10:20"))
	h.is(third, rules.Released, rules.ViolationAwayTimeout)
}

func TestAPolicyChangeLeavesReservationsAsTheyWere(t *testing.T) {
	h := newHall(t)
	r := h.reserve(h.ada, h.seat, "09:30", "10:30")
	hourly := h.AddPolicy("hourly", func(p *rules.Policy) { p.Step, p.CheckInLate = time.Hour, time.Minute })
	assert.NoError(t, h.Floorplan.UpdateRoom(t.Context(), access.Operator(), h.room.ID, floorplan.RoomChange{PolicyID: &hourly}))

	h.refused(fault.OffStep, h.try(h.ben, h.seat, "11:30", "12:30"))
	h.Advance(at("09:44"))
	h.is(h.do(r, h.Booking.CheckIn), rules.CheckedIn)
}

func TestShorterHoursCutReservationsWithoutPenalty(t *testing.T) {
	h := newHall(t)
	seated := h.do(h.reserve(h.ada, h.seat, "now", "12:00"), h.Booking.CheckIn)
	evening := h.reserve(h.ada, h.seat, "20:00", "22:00")
	straddling := h.reserve(h.ben, h.room.Seats[1], "08:30", "12:30")
	h.SetHours(h.room, append(calendar.Daily(calendar.At(8, 0), calendar.At(9, 0)), calendar.Daily(calendar.At(10, 0), calendar.At(18, 0))...))

	h.when("09:00", h.stored(seated).EndsAt)
	h.is(evening, rules.Cancelled)
	kept := h.stored(straddling)
	h.when("10:00", kept.StartsAt)
	h.when("10:15", *kept.Deadline)
	h.when("12:30", kept.EndsAt)
}

func TestNeitherAClosureNorAnOutageEarnsAViolation(t *testing.T) {
	h := newHall(t)
	head, tail := h.reserve(h.ada, h.seat, "09:00", "12:00"), h.reserve(h.ben, h.room.Seats[1], "09:00", "12:00")
	unseen := h.reserve(h.ada, h.room.Seats[2], "13:00", "15:00")
	h.Advance(at("09:03"))
	h.close(head.SeatID, "09:05", "12:00")
	h.close(tail.SeatID, "09:03", "11:55")
	h.Advance(at("12:30"))
	h.is(head, rules.Cancelled)
	h.is(tail, rules.Cancelled)

	h.Jump(at("13:40"))
	h.is(h.do(unseen, h.Booking.Cancel), rules.Cancelled)
}

func TestExtendingRestoresADeadlineThatTheEndCutShort(t *testing.T) {
	h := newHall(t)
	h.Advance(at("09:55"))
	cut, whole := h.reserve(h.ada, h.seat, "now", "10:00"), h.reserve(h.ben, h.room.Seats[1], "now", "10:30")
	h.Advance(at("09:58"))
	h.do(cut, h.move(h.room.Seats[2]))
	for _, r := range []*ent.Reservation{cut, whole} {
		h.when("10:10", *h.do(r, h.extend("12:00")).Deadline)
	}
}

func TestAMoveAddsNoTime(t *testing.T) {
	h := newHall(t)
	lounge := h.AddRoom("Lounge", 1, func(p *rules.Policy) { p.MaxLength, p.MaxPerDay = 14*time.Hour, 0 })
	annex, strict := h.AddRoom("Annex", 1), h.AddRoom("Strict", 1, func(p *rules.Policy) { p.MaxLength = time.Hour })
	morning := h.reserve(h.ada, h.seat, "now", "12:00")
	h.reserve(h.ada, lounge.Seats[0], "12:00", "22:00")
	h.do(morning, h.Booking.CheckIn, h.move(h.room.Seats[1]))
	h.refused(fault.QuotaReached, h.attempt(h.move(annex.Seats[0]), morning))

	early := h.do(h.reserve(h.ben, h.seat, "08:30", "12:30"), h.Booking.CheckIn, h.move(annex.Seats[0]))
	err := h.attempt(h.move(strict.Seats[0]), early)
	h.refused(fault.TooLong, err)
	assert.ErrorContains(t, err, "Give this seat up, and take one there.")
}

func TestAComplaintIsNewUnlessTheSameIsOpen(t *testing.T) {
	h := newHall(t)
	r := h.do(h.reserve(h.ada, h.seat, "now", "12:00"), h.Booking.CheckIn)
	complain := func(problem rules.Problem) int {
		_, err := h.Booking.Complain(t.Context(), h.ada, booking.Act{ID: r.ID}, problem, "")
		require.NoError(t, err)
		return len(h.told(h.staff))
	}
	assert.Equal(t, []int{1, 1}, []int{complain(rules.Taken), complain(rules.Taken)})
	_, err := h.Booking.ResolveComplaint(t.Context(), h.staff, h.DB.Complaint.Query().OnlyIDX(t.Context()), "Cleared it.")
	require.NoError(t, err)
	assert.Equal(t, []int{2, 3}, []int{complain(rules.Taken), complain(rules.Broken)})
	assert.Equal(t, 3, h.DB.Complaint.Query().CountX(t.Context()))
	assert.Nil(t, h.stored(r).ExcusedAt, "someone seated has nothing to cancel, and keeps the week's excuses")
}
