package booking_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/limit"
	"github.com/carrel-app/carrel/internal/rules"
)

func TestEachBrokenRuleHasItsCodeAndChangesNothing(t *testing.T) {
	h := newHall(t)
	h.Jump(at("10:10"))
	h.reserve(h.ben, h.seat, "11:00", "13:00")
	h.reserve(h.ada, h.room.Seats[1], "18:00", "19:00")
	version := h.DB.Room.GetX(t.Context(), h.room.ID).Version

	for _, c := range []struct {
		from, to string
		want     fault.Code
	}{
		{"14:00", "14:00", fault.TooShort},
		{"15:00", "14:00", fault.InvalidInput},
		{"08:00", "09:00", fault.InThePast},
		{"now", "10:00", fault.InThePast},
		{"09:30", "11:00", fault.InThePast},
		{"14:10", "15:00", fault.OffStep},
		{"14:00", "15:00:01", fault.OffStep},
		{"13:00", "17:30", fault.TooLong},
		{"13:00", "9999-01-01 00:00", fault.TooLong},
		{"21:00", "22:30", fault.Closed},
		{"2027-03-02 07:30", "2027-03-02 09:00", fault.Closed},
		{"2027-03-09 09:00", "2027-03-09 10:00", fault.NotReleased},
		{"12:30", "15:00", fault.SeatTaken},
		{"now", "11:30", fault.SeatTaken},
		{"17:00", "18:30", fault.AlreadySeated},
	} {
		assert.Equal(t, c.want, fault.CodeOf(h.try(h.ada, h.seat, c.from, c.to)), c)
	}
	h.refused(fault.NotFound, h.try(h.ada, 999_999, "14:00", "15:00"))
	h.refused(fault.Unauthenticated, h.try(access.Actor{}, h.seat, "14:00", "15:00"))
	assert.Equal(t, version, h.DB.Room.GetX(t.Context(), h.room.ID).Version)
	assert.Equal(t, 2, h.DB.Reservation.Query().CountX(t.Context()))

	h.reserve(h.ada, h.seat, "13:00", "15:00")
}

func TestAStartInTheCurrentStepMeansNow(t *testing.T) {
	h := newHall(t)
	h.Jump(at("10:20"))
	for i, from := range []string{"now", "10:00", "10:07", "10:25"} {
		r := h.reserve(h.ada, h.room.Seats[i], from, "10:30")
		h.when("10:20", r.StartsAt)
		h.when("10:30", *r.Deadline)
		assert.Equal(t, rules.SeatReserved, h.shows(r.SeatID))
		h.do(r, h.Booking.Cancel)
	}
}

func TestOpeningAndClosingTimesNeedNotLieOnTheStep(t *testing.T) {
	h := newHall(t)
	h.SetHours(h.room, calendar.Daily(calendar.At(8, 15), calendar.At(11, 50)))
	h.when("08:15", h.reserve(h.ada, h.seat, "08:15", "11:50").StartsAt)
}

func TestHoursPastMidnight(t *testing.T) {
	h := newHall(t)
	h.SetHours(h.room, calendar.Week{{Weekday: time.Friday, Opens: calendar.At(8, 0), Closes: calendar.At(1, 30)}})
	h.reserve(h.ada, h.seat, "2027-03-06 00:30", "2027-03-06 01:30")
	h.refused(fault.Closed, h.try(h.ben, h.seat, "2027-03-06 01:30", "2027-03-06 02:00"))
}

func TestADayOpensAtItsReleaseTime(t *testing.T) {
	h := newHall(t)
	h.Jump(at("07:59:59"))
	refusal, _ := errors.AsType[*fault.Error](h.try(h.ada, h.seat, "2027-03-08 09:00", "2027-03-08 10:00"))
	require.NotNil(t, refusal)
	h.when("08:00", refusal.RetryAt)
	h.Jump(refusal.RetryAt)
	h.reserve(h.ada, h.seat, "2027-03-08 09:00", "2027-03-08 10:00")
}

func TestQuotasCountAllRoomsAndNotTimeGivenBack(t *testing.T) {
	sixHours := func(p *rules.Policy) { p.MaxPerDay = 6 * time.Hour }
	h := newHall(t, sixHours)
	annex := h.AddRoom("Annex", 1, sixHours).Seats[0]

	morning := h.reserve(h.ada, annex, "08:00", "12:00")
	h.refused(fault.QuotaReached, h.try(h.ada, h.seat, "13:00", "15:30"))
	h.do(h.reserve(h.ada, h.seat, "13:00", "15:00"), h.Booking.Cancel)
	h.do(morning, h.Booking.CheckIn)
	h.Advance(at("11:00"))
	h.do(morning, h.Booking.CheckOut)
	h.refused(fault.QuotaReached, h.try(h.ada, h.seat, "13:00", "16:30"))
	h.reserve(h.ada, h.seat, "13:00", "16:00")

	h.reserve(h.ada, annex, "2027-03-02 09:00", "2027-03-02 10:00")
	h.reserve(h.ada, annex, "2027-03-03 09:00", "2027-03-03 10:00")
	h.refused(fault.QuotaReached, h.try(h.ada, h.seat, "2027-03-04 09:00", "2027-03-04 10:00"))
}

func TestTheRepeatedHourCountsTwiceAndTheSkippedOneNever(t *testing.T) {
	h := newHall(t, func(p *rules.Policy) { p.MaxPerDay, p.MaxLength = 23*time.Hour, 25*time.Hour })
	h.SetHours(h.room, calendar.Daily(0, 0))
	h.Jump(at("2027-03-27 12:00"))
	h.reserve(h.ada, h.seat, "2027-03-28 00:00", "2027-03-29 00:00")

	h.Jump(at("2027-10-30 12:00"))
	h.reserve(h.ben, h.seat, "2027-10-31T01:30:00+02:00", "2027-10-31T03:30:00+01:00")
	assert.ErrorContains(t, h.try(h.ben, h.seat, "2027-10-31 03:30", "2027-11-01 00:00"), "have 20 h left")
}

func TestARetryReturnsTheFirstResult(t *testing.T) {
	h := newHall(t)
	keyed := request(h.seat, "now", "10:00")
	keyed.IdempotencyKey = "k"
	first, err := h.Booking.Reserve(t.Context(), h.ada, keyed)
	require.NoError(t, err)

	h.Jump(at("08:01"))
	assert.Equal(t, first.ID, h.reserve(h.ada, h.seat, "now", "10:00").ID, "with no key")
	_, err = h.Booking.Reserve(t.Context(), h.ben, keyed)
	h.refused(fault.SeatTaken, err)

	_, err = h.Booking.Reserve(t.Context(), h.ada, booking.Request{SeatID: h.seat, EndsAt: keyed.EndsAt, IdempotencyKey: "another"})
	h.refused(fault.SeatTaken, err)

	h.do(first, h.Booking.Cancel)
	h.Jump(at("2027-06-01 08:00"))
	again, err := h.Booking.Reserve(t.Context(), h.ada, keyed)
	require.NoError(t, err)
	assert.Equal(t, first.ID, again.ID, "long after it ended")

	keyed.SeatID = h.room.Seats[1]
	_, err = h.Booking.Reserve(t.Context(), h.ada, keyed)
	h.refused(fault.IdempotencyMismatch, err)
	for _, keyed.IdempotencyKey = range []string{"a\x00b", strings.Repeat("k", 201)} {
		_, err = h.Booking.Reserve(t.Context(), h.ada, keyed)
		h.refused(fault.InvalidInput, err)
	}
}

func TestAttemptsAreLimitedByAccount(t *testing.T) {
	t.Parallel()
	l := apptest.New(t, func(c *app.Config) { c.ReserveRate = limit.Rate{Attempts: 2, Period: 10 * time.Second} })
	readers := l.AddReaders(2)
	attempt := func(who access.Actor) *fault.Error {
		_, err := l.Booking.Reserve(t.Context(), who, request(1, "09:00", "10:00"))
		refusal, _ := errors.AsType[*fault.Error](err)
		return refusal
	}
	assert.Equal(t, fault.NotFound, attempt(readers[0]).Code)
	assert.Equal(t, fault.NotFound, attempt(readers[0]).Code)
	limited := attempt(readers[0])
	assert.Equal(t, fault.RateLimited, limited.Code)
	assert.Equal(t, 5*time.Second, limited.RetryAfter)
	assert.Equal(t, fault.NotFound, attempt(readers[1]).Code)
	l.Jump(at("08:00:05"))
	assert.Equal(t, fault.NotFound, attempt(readers[0]).Code)
}
