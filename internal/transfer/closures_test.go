package transfer_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/transfer"
)

const holidays = "BEGIN:VCALENDAR\r\n" +
	"BEGIN:VEVENT\r\nSUMMARY:春节假期\r\nDTSTART;VALUE=DATE:20270205\r\nDTEND;VALUE=DATE:20270212\r\nEND:VEVENT\r\n" +
	"BEGIN:VEVENT\r\nSUMMARY:校庆\xe5\r\n \x81\x87期\r\nDTSTART;VALUE=DATE:20270302\r\nDTEND;VALUE=DATE:20270303\r\nEND:VEVENT\r\n" +
	"BEGIN:VEVENT\r\nSUMMARY:上班(补校庆假期)\r\nDTSTART;VALUE=DATE:20270306\r\nDTEND;VALUE=DATE:20270307\r\nEND:VEVENT\r\n" +
	"END:VCALENDAR\r\n"

func TestHolidaysArePreviewedAndThenClosed(t *testing.T) {
	t.Parallel()
	ctx, l := t.Context(), apptest.New(t)
	hall, ada := l.AddRoom("Hall", 1), l.AddPerson("ada", access.Reader)
	held, err := l.Booking.Reserve(ctx, ada, booking.Request{SeatID: hall.Seats[0], StartsAt: apptest.At("2027-03-02 09:00"), EndsAt: apptest.At("2027-03-02 10:00")})
	require.NoError(t, err)
	run := func(file string, options transfer.ClosureOptions) string {
		report, err := l.Transfer.ImportClosures(ctx, admin, strings.NewReader(file), options)
		if err != nil {
			require.Equal(t, fault.InvalidInput, fault.CodeOf(err), err)
			return err.Error()
		}
		return report.String()
	}

	assert.Equal(t, "2027-03-02  校庆假期  (Main)\n2027-03-06  上班(补校庆假期)  (Main)\nclosures: 2 created, 0 updated, 0 unchanged\n"+
		"Reservations that would be cut or ended: 1\nThis was a dry run: nothing was changed.", run(holidays, transfer.ClosureOptions{Building: "Main", DryRun: true}))
	newYear, _ := calendar.ParseDate("2027-01-01")
	for want, options := range map[string]transfer.ClosureOptions{
		"Name the building":           {},
		`no building named "Mian"`:    {Building: "Mian"},
		"is not a regular expression": {Building: "Main", Match: "("},
		"None of the events":          {Building: "Main", Match: "Easter"},
	} {
		assert.Contains(t, run(holidays, options), want)
	}
	assert.Contains(t, run("building,room,start,end,reason\nMain,Hall,2027-04-01 08:00,,Paint\nMain,Attic,2027-04-02 08:00,2027-04-01 08:00,\n", transfer.ClosureOptions{}),
		"row 3, column \"end\": The end must lie after the start.\n  row 3, column \"reason\": Give a reason: it goes on record.\n  row 3, column \"room\"")
	assert.Zero(t, l.DB.Closure.Query().CountX(ctx))

	options := transfer.ClosureOptions{Building: "Main", From: &newYear, Match: "假期$"}
	assert.Equal(t, "2027-02-05 – 2027-02-11  春节假期  (Main)\n2027-03-02  校庆假期  (Main)\nclosures: 2 created, 0 updated, 0 unchanged", run(holidays, options))
	assert.Equal(t, rules.Cancelled, l.DB.Reservation.GetX(ctx, held.ID).Status)
	assert.Equal(t, "校庆假期", l.DB.Notice.Query().OnlyX(ctx).Facts.Reason)
	assert.Contains(t, run(strings.Replace(holidays, "20270303", "20270304", 1), options), "0 created, 1 updated, 1 unchanged")
	_, err = l.Booking.Reserve(ctx, ada, booking.Request{SeatID: hall.Seats[0], StartsAt: apptest.At("2027-03-03 09:00"), EndsAt: apptest.At("2027-03-03 10:00")})
	assert.Equal(t, fault.Closed, fault.CodeOf(err))
}
