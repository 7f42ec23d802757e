package transfer_test

import (
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/reservation"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/analytics"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/people"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/transfer"
)

const historyHeader = "username,building,room,seat,start,end,status,checked_in,checked_out\n"

func newFurnishedLibrary(t *testing.T) *library {
	l := newLibrary(t)
	l.importSeats("building,room,seat\nMain,Hall,007\nMain,Hall,A2\n", berlin)
	l.importUsers("username\nada\nben\n", transfer.UserOptions{})
	return l
}

// past spells out a row whose times are on 1 February 2027.
func past(username, seat, status string, times ...string) string {
	cells := make([]any, 4)
	for i := range cells {
		if cells[i] = ""; i < len(times) && times[i] != "" {
			cells[i] = "2027/2/1 " + times[i]
		}
	}
	return fmt.Sprintf("%s,Main,Hall,%s,%s,%s,%s,%s,%s\n", username, seat, cells[0], cells[1], status, cells[2], cells[3])
}

func (l *library) importHistory(options transfer.ReservationOptions, rows ...string) (string, error) {
	report, err := l.ImportReservations(l.t.Context(), admin, strings.NewReader(historyHeader+strings.Join(rows, "")), options)
	return report.String(), err
}

func (l *library) history() []string {
	clock := func(t *time.Time) string {
		if t == nil {
			return "-"
		}
		return t.UTC().Add(time.Hour).Format("15:04")
	}
	stored := l.db.Reservation.Query().WithSeat().Order(reservation.ByID()).AllX(l.t.Context())
	return store.Column(stored, func(r *ent.Reservation) string {
		return fmt.Sprint(r.Edges.Seat.Label, " ", r.Status, " ", clock(&r.StartsAt), " ", clock(r.CheckedInAt), " ", clock(r.EndedAt))
	})
}

func TestHistoryIsStoredAsCarrelWouldHaveEndedIt(t *testing.T) {
	l := newFurnishedLibrary(t)
	rows := []string{
		past("ben", "007", "已完成", "12:00", "14:00", "11:50", "14:05"),
		past("ADA", "007", "Finished", "9:00", "12:00", "9:10", "11:30"),
		past("ada", "A2", "No-Show", "13:00", "14:00"),
		past("ada", "A2", "canceled", "15:00", "16:00"),
		past("ada", "A2", "canceled", "15:00", "16:00"),
		past("", "A2", "checked in", "16:00", "17:00"),
		past("gone", "A2", "-1", "17:00", "18:00", "", "17:40"),
	}
	var progress [][2]int
	options := transfer.ReservationOptions{
		DryRun: true, AnonymiseUnknown: true, Statuses: map[string]string{"-1": "released", "1": "completed"},
		Progress: func(stored, total int) { progress = append(progress, [2]int{stored, total}) },
	}
	report, err := l.importHistory(options, rows...)
	require.NoError(t, err)
	assert.Contains(t, report, "7 created")
	assert.Empty(t, l.history())

	options.DryRun = false
	_, err = l.importHistory(options, rows...)
	require.NoError(t, err)
	assert.Equal(t, [][2]int{{7, 7}}, progress)
	assert.Equal(t, []string{
		"007 COMPLETED 09:00 09:10 11:30", "007 COMPLETED 12:00 11:50 14:00", "A2 NO_SHOW 13:00 - 13:00", "A2 CANCELLED 15:00 - 15:00",
		"A2 CANCELLED 15:00 - 15:00", "A2 COMPLETED 16:00 16:00 17:00", "A2 RELEASED 17:00 17:00 17:40",
	}, l.history())
	assert.Zero(t, l.db.Violation.Query().CountX(t.Context())+l.db.Notice.Query().CountX(t.Context()))
	unsound, err := l.booking.Check(t.Context())
	require.NoError(t, err)
	assert.Empty(t, unsound)

	// Ben's record has become nobody's, and Ada cancels a third time.
	require.NoError(t, people.New(l.db, nil, l.booking, slog.Default()).Erase(t.Context(), admin, l.user("ben").ID))
	unsound, err = l.booking.Check(t.Context())
	require.NoError(t, err)
	assert.Empty(t, unsound)
	report, err = l.importHistory(options, append(rows, rows[3])...)
	require.NoError(t, err)
	assert.Equal(t, "reservations: 1 created, 0 updated, 7 unchanged", report)
}

func TestImportedHistoryReachesTheReports(t *testing.T) {
	l := newFurnishedLibrary(t)
	reports := analytics.New(l.db, slog.Default())
	require.NoError(t, reports.Refresh(t.Context()))
	_, err := l.importHistory(transfer.ReservationOptions{}, past("ada", "007", "completed", "9:00", "12:00", "9:10", "11:30"), past("ben", "A2", "no show", "9:00", "10:00"))
	require.NoError(t, err)
	require.NoError(t, reports.Refresh(t.Context()))
	day, err := calendar.ParseDate("2027-02-01")
	require.NoError(t, err)
	report, err := reports.Report(t.Context(), admin, analytics.Scope{From: day, To: day})
	require.NoError(t, err)
	totals := report.Totals()
	assert.Equal(t, []float64{2 * 14 * 60, 140, 240}, []float64{totals.OpenMinutes(), totals.OccupiedMinutes(), totals.ReservedMinutes()})
	assert.Equal(t, []int{2, 1, 0}, []int{totals.Reservations(), totals.NoShows(), totals.Violations()})
}

func TestBadHistoryNamesEachRowAndStoresNothing(t *testing.T) {
	l := newFurnishedLibrary(t)
	_, err := l.importHistory(transfer.ReservationOptions{}, past("ben", "A2", "completed", "20:00", "21:00"))
	require.NoError(t, err)

	cases := [][2]string{
		{past("ada", "007", "completed", "9:00", "12:00"), ""},
		{past("ben", "007", "completed", "11:00", "13:00"), `"seat": Row 2 has this seat`},
		{past("ada", "A2", "completed", "10:00", "11:00"), `"username": Row 2 has this person`},
		{past("ada", "A2", "completed", "19:30", "20:30"), `"seat": A stored reservation has this seat`},
		{past("eve", "A2", "cancelled", "9:00", "10:00"), `"username": There is no account named "eve"`},
		{past("ada", "7", "cancelled", "9:00", "10:00"), `"seat": "Hall" has no seat "7"`},
		{past("ada", "A2", "odd", "9:00", "10:00"), `"status": "odd" is not a known status`},
		{past("ada", "A2", "confirmed", "14:00", "15:00"), `"status": This does not say whether anyone came`},
		{past("ada", "A2", "cancelled", "10:00", "10:00"), `"end": The end must lie after the start`},
		{past("ada", "A2", "no-show", "9:00", "10:00", "9:05"), `"checked_in": A reservation that was cancelled or missed`},
		{past("ada", "A2", "completed", "15:00", "16:00", "16:05"), `"checked_in": The check-in must lie between`},
		{past("ada", "A2", "completed", "15:00", "16:00", "15:30", "15:10"), `"checked_out": The check-out lies before`},
		{"ada,Main,Hall,A2,03/02/2027 09:00,2027-02-03 10:00,completed\n", `"start": "03/02/2027 09:00" could have the day or the month first`},
		{"ada,Main,Hall,A2,2027-03-01 08:00,2027-03-01 10:00,completed\n", `"end": It has not ended yet`},
		{"ada,Main,Hall,A2,2027-03-02 08:00,2027-03-02 10:00,reserved\n", `"status": It has not ended yet`},
		{past("ben", "A2", "no-show", "20:00", "21:00"), `"status": This reservation is there already, as COMPLETED`},
		{past("ada", "A2", "released", "17:00", "18:00"), `"checked_out": Say when it was released`},
		{"ada,Main,Hall,A2,2026-02-02 08:00,2027-02-02 10:00,no-show\n", `"end": That is too long`},
		{"ada,Main,Attic,A2,2027-02-02 08:00,2027-02-02 10:00,completed\n", `"room": "Main" has no room named "Attic"`},
		{"ada,Annex,Hall,A2,2027-02-02 08:00,2027-02-02 10:00,completed\n", `"building": There is no building named "Annex"`},
	}
	_, err = l.importHistory(transfer.ReservationOptions{}, store.Column(cases, func(c [2]string) string { return c[0] })...)
	listed := problems(t, err)
	require.Len(t, listed, len(cases)-1, err)
	for i, c := range cases[1:] {
		assert.Contains(t, listed[i], fmt.Sprintf("row %d, column %s", i+3, c[1]))
	}
	assert.Len(t, l.history(), 1)

	_, err = l.importHistory(transfer.ReservationOptions{Statuses: map[string]string{"x": "pending"}})
	assert.EqualError(t, err, `"pending" is not completed, cancelled, no-show or released.`)
	_, err = l.ImportReservations(t.Context(), access.Actor{UserID: l.user("ada").ID, Role: access.Staff}, strings.NewReader(historyHeader), transfer.ReservationOptions{})
	assert.Equal(t, fault.Forbidden, fault.CodeOf(err))
}

func TestAStayIsNotTakenForSomeoneElsesCancellation(t *testing.T) {
	l := newFurnishedLibrary(t)
	for _, row := range []string{past("", "A2", "cancelled", "9:00", "12:00"), past("ada", "A2", "checked in", "9:00", "12:00")} {
		report, err := l.importHistory(transfer.ReservationOptions{}, row)
		require.NoError(t, err)
		assert.Contains(t, report, "1 created")
	}
}

func TestALiveReservationInTheFileIsUnchanged(t *testing.T) {
	l := newFurnishedLibrary(t)
	ada := access.Actor{UserID: l.user("ada").ID, Role: access.Reader}
	_, err := l.booking.Reserve(t.Context(), ada, booking.Request{SeatID: l.seat("A2").ID, StartsAt: nine.Add(time.Hour), EndsAt: nine.Add(2 * time.Hour)})
	require.NoError(t, err)
	report, err := l.importHistory(transfer.ReservationOptions{}, "ada,Main,Hall,A2,2027-03-01 10:00,2027-03-01 11:00,PENDING\n")
	require.NoError(t, err)
	assert.Equal(t, "reservations: 0 created, 0 updated, 1 unchanged", report)
}
