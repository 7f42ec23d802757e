package standing_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/notice"
	"github.com/carrel-app/carrel/ent/violation"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

type desk struct {
	*apptest.Library
	t          *testing.T
	room       apptest.Room
	ada, staff access.Actor
}

func newDesk(t *testing.T, policy ...func(*rules.Policy)) *desk {
	t.Parallel()
	l := apptest.New(t)
	return &desk{l, t, l.AddRoom("Hall", 2, policy...), l.AddPerson("ada", access.Reader), l.AddPerson("sam", access.Staff)}
}

func (d *desk) reserve(who access.Actor) (*ent.Reservation, error) {
	return d.Booking.Reserve(d.t.Context(), who, booking.Request{SeatID: d.room.Seats[0], EndsAt: d.Now().Add(time.Hour)})
}

// miss lets a reservation lapse, moves on to the next morning, and returns the violation.
func (d *desk) miss(who access.Actor) int {
	r, err := d.reserve(who)
	require.NoError(d.t, err)
	d.Advance(d.Now().Add(24 * time.Hour))
	return d.DB.Violation.Query().Where(violation.ReservationID(r.ID)).OnlyIDX(d.t.Context())
}

// stands words a person's standing, and the last that they were told.
func (d *desk) stands(who access.Actor) string {
	s, err := d.Standings.Of(d.t.Context(), who, who.UserID)
	require.NoError(d.t, err)
	last := d.DB.Notice.Query().Where(notice.UserID(who.UserID)).Order(ent.Desc("id")).FirstX(d.t.Context())
	return fmt.Sprint(s.Credit, " ", s.Strikes, " ", !s.BlockedUntil.IsZero(), " ", last.Kind)
}

func code(_ *ent.Violation, err error) fault.Code { return fault.CodeOf(err) }

func TestAnAppealSuspendsAViolationUntilStaffDecide(t *testing.T) {
	d := newDesk(t)
	ctx, s := t.Context(), d.Standings
	first, _, third := d.miss(d.ada), d.miss(d.ada), d.miss(d.ada)
	assert.Equal(t, "70 0 true BLOCKED", d.stands(d.ada))
	_, err := d.reserve(d.ada)
	assert.Equal(t, fault.Blocked, fault.CodeOf(err))

	assert.Equal(t, fault.InvalidState, code(s.Uphold(ctx, d.staff, third, "No appeal yet")))
	assert.Equal(t, fault.Forbidden, code(s.Appeal(ctx, d.staff, third, "For her")))
	assert.Empty(t, code(s.Appeal(ctx, d.ada, third, "My train was late")))
	assert.Empty(t, code(s.Appeal(ctx, d.ada, third, "My train was late")), "a double tap")
	assert.Equal(t, "80 2 false UNBLOCKED", d.stands(d.ada))
	assert.Equal(t, fault.InvalidState, code(s.Appeal(ctx, d.ada, first, "That one too")))

	assert.Empty(t, code(s.Uphold(ctx, d.staff, third, "Trains ran on time")))
	assert.Equal(t, "70 0 true BLOCKED", d.stands(d.ada))
	assert.Equal(t, fault.InvalidState, code(s.Appeal(ctx, d.ada, third, "Again")))

	assert.Empty(t, code(s.Revoke(ctx, d.staff, first, "The door was locked")))
	assert.Equal(t, "80 2 false UNBLOCKED", d.stands(d.ada))
	_, err = d.reserve(d.ada)
	assert.NoError(t, err)
}

func TestStaffNeverDecideOnThemselves(t *testing.T) {
	d := newDesk(t)
	own, hers := d.miss(d.staff), d.miss(d.ada)
	assert.Equal(t, fault.Forbidden, code(d.Standings.Revoke(t.Context(), d.staff, own, "Mine")))
	assert.Equal(t, fault.Forbidden, fault.CodeOf(d.Standings.Unban(t.Context(), d.staff, d.staff.UserID, "Me")))
	later := d.miss(d.ada)

	waived, err := d.Standings.Waive(t.Context(), d.staff, d.room.ID, calendar.Span{Start: apptest.At("00:00"), End: apptest.At("2027-03-03 00:00")}, "Snow")
	require.NoError(t, err)
	assert.Equal(t, 1, waived)
	for id, want := range map[int]rules.Verdict{own: rules.Recorded, hers: rules.Revoked, later: rules.Recorded} {
		assert.Equal(t, want, d.DB.Violation.GetX(t.Context(), id).Verdict)
	}
	assert.Equal(t, "90 1 false VIOLATION_REVOKED", d.stands(d.ada))
}

func TestAStaffBanEndsReservationsAndAnUnbanOrAResetEndsIt(t *testing.T) {
	d := newDesk(t)
	ctx := t.Context()
	d.miss(d.ada)
	r, err := d.reserve(d.ada)
	require.NoError(t, err)
	assert.Equal(t, fault.InThePast, fault.CodeOf(d.Standings.Ban(ctx, d.staff, d.ada.UserID, d.Now(), "Noise")))
	require.NoError(t, d.Standings.Ban(ctx, d.staff, d.ada.UserID, time.Time{}, "Noise"))
	assert.Equal(t, rules.Cancelled, d.DB.Reservation.GetX(ctx, r.ID).Status)
	assert.Equal(t, "90 1 true RESERVATION_WITHDRAWN", d.stands(d.ada))

	require.NoError(t, d.Standings.Unban(ctx, d.staff, d.ada.UserID, "She apologised"))
	assert.Equal(t, "90 1 false UNBLOCKED", d.stands(d.ada))
	require.NoError(t, d.Standings.Ban(ctx, d.staff, d.ada.UserID, apptest.At("2027-09-01 00:00"), "Noise again"))
	assert.Equal(t, "90 1 true BLOCKED", d.stands(d.ada))
	require.NoError(t, d.Standings.Reset(ctx, access.Operator(), "A new term"))
	assert.Equal(t, "100 0 false UNBLOCKED", d.stands(d.ada))
}

func TestANewThresholdBansNobodyForThePast(t *testing.T) {
	d := newDesk(t)
	d.miss(d.ada)
	d.miss(d.ada)
	_, err := d.Standings.UpdateTariff(t.Context(), access.Operator(), func(t *rules.Tariff) { t.StrikeLimit, t.CreditFloor = 1, 95 })
	require.NoError(t, err)
	assert.Equal(t, "80 2 false VIOLATION_RECORDED", d.stands(d.ada))
	d.miss(d.staff)
	assert.Equal(t, "90 0 true BLOCKED", d.stands(d.staff))

	_, err = d.Standings.UpdateTariff(t.Context(), access.Operator(), func(t *rules.Tariff) { t.WeeklyCredit = 0 })
	assert.Equal(t, fault.InvalidInput, fault.CodeOf(err))
}

func TestWithPenaltiesOffThereAreOnlyWarnings(t *testing.T) {
	d := newDesk(t, func(p *rules.Policy) { p.Penalties = false })
	for range 4 {
		d.miss(d.ada)
	}
	assert.Equal(t, "100 0 false WARNING_RECORDED", d.stands(d.ada))
}

func TestRevokingAnUpheldViolationAfterItsBanBeginsNoOther(t *testing.T) {
	d := newDesk(t)
	ctx, s := t.Context(), d.Standings
	first, _, _ := d.miss(d.ada), d.miss(d.ada), d.miss(d.ada)
	assert.Empty(t, code(s.Appeal(ctx, d.ada, first, "My train was late")))
	assert.Empty(t, code(s.Uphold(ctx, d.staff, first, "Trains ran on time")))
	d.Advance(apptest.At("2027-03-12 08:00"))
	d.miss(d.ada)
	assert.Equal(t, "65 1 false VIOLATION_RECORDED", d.stands(d.ada))
	assert.Empty(t, code(s.Revoke(ctx, d.staff, first, "They did not")))
	assert.Equal(t, "75 1 false VIOLATION_REVOKED", d.stands(d.ada))
}
