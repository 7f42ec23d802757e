package transfer_test

import (
	"bytes"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/closure"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/transfer"
)

// furnished has something awkward in each list, made as the app would make it.
func furnished(t *testing.T) *apptest.Library {
	t.Parallel()
	ctx, l := t.Context(), apptest.New(t)
	hall, annex := l.AddRoom("Hall", 3), l.AddRoom("Annex", 2)
	require.NoError(t, l.Floorplan.UpdateRoom(ctx, admin, annex.ID, floorplan.RoomChange{Name: new("Cafe\u0301\u00a0=2"), Floor: new("-1")}))
	require.NoError(t, l.Floorplan.UpdateSeat(ctx, admin, hall.Seats[0], floorplan.Seat{
		Label: "007", At: &floorplan.Point{X: -2.5, Y: 1.0 / 3}, Area: new("=1+1"), Features: &[]string{"desk, tall", "插座"},
	}, nil))
	require.NoError(t, l.Floorplan.UpdateSeat(ctx, admin, hall.Seats[2], floorplan.Seat{Label: "3"}, new(true)))

	readers := l.AddReaders(3)
	for i, change := range []account.Change{
		{Name: new("Ada \"The Countess\", of\r\nLovelace"), Groups: &[]string{"Law, year 1", "法学院"}, Attributes: &map[string]string{"card": "00123", "role": "=1+1"}},
		{Username: new("Müller"), Name: new("=1+1"), Email: new("m@example.edu"), Role: new(access.Staff)},
		{Active: new(false)},
	} {
		_, err := l.People.Update(ctx, admin, readers[i].UserID, change)
		require.NoError(t, err)
	}

	reserve := func(who access.Actor, seatID int, from, until string) booking.Act {
		r, err := l.Booking.Reserve(ctx, who, booking.Request{SeatID: seatID, StartsAt: apptest.At(from), EndsAt: apptest.At(until)})
		require.NoError(t, err)
		return booking.Act{ID: r.ID}
	}
	stay := reserve(readers[0], hall.Seats[0], "08:00", "09:00")
	reserve(readers[1], annex.Seats[0], "08:30", "10:00")
	reserve(readers[0], hall.Seats[1], "2027-03-02 09:00", "2027-03-02 10:00")
	l.Advance(apptest.At("08:01").Add(123 * time.Millisecond))
	_, err := l.Booking.CheckIn(ctx, readers[0], stay)
	require.NoError(t, err)
	l.Advance(apptest.At("09:30").Add(456 * time.Millisecond))

	later := calendar.Span{Start: apptest.At("2027-10-31T02:30:00+01:00"), End: apptest.At("2027-11-01 00:00")}
	for _, request := range []closure.Request{
		{BuildingID: l.DB.Building.Query().OnlyIDX(ctx), Span: later, Reason: "Paint,\n\"fresh\" "},
		{RoomID: annex.ID, Span: later, Reason: "=1+1"},
		{SeatIDs: []int{hall.Seats[0], annex.Seats[1]}, Reason: "坏了"},
	} {
		_, err := l.Closures.Create(ctx, admin, request)
		require.NoError(t, err)
	}
	return l
}

func exported(t *testing.T, l *apptest.Library, list string, options transfer.ExportOptions) *bytes.Buffer {
	var file bytes.Buffer
	require.NoError(t, l.Transfer.Export(t.Context(), admin, list, &file, options))
	return &file
}

func imported(t *testing.T, l *apptest.Library, list string, file io.Reader) sheet.Tally {
	report, err := map[string]func() (sheet.Report, error){
		"seats": func() (sheet.Report, error) { return l.Transfer.ImportSeats(t.Context(), admin, file, berlin) },
		"users": func() (sheet.Report, error) {
			return l.Transfer.ImportUsers(t.Context(), admin, file, transfer.UserOptions{})
		},
		"reservations": func() (sheet.Report, error) {
			return l.Transfer.ImportReservations(t.Context(), admin, file, transfer.ReservationOptions{})
		},
		"closures": func() (sheet.Report, error) {
			return l.Transfer.ImportClosures(t.Context(), admin, file, transfer.ClosureOptions{})
		},
	}[list]()
	require.NoError(t, err, list)
	assert.Empty(t, report.Ignored, list)
	return report.Tallies[len(report.Tallies)-1]
}

func TestAnExportImportsAgainUnchanged(t *testing.T) {
	l := furnished(t)
	for list, rows := range map[string]int{"seats": 4, "users": 2, "reservations": 3, "closures": 4} {
		for _, options := range []transfer.ExportOptions{{}, {Chinese: true}, {Format: sheet.XLSX}, {Format: sheet.XLSX, Chinese: true}} {
			assert.Equal(t, sheet.Tally{Kind: list, Unchanged: rows}, imported(t, l, list, exported(t, l, list, options)), "%+v", options)
			options.Template = true
			assert.Equal(t, sheet.Tally{Kind: list}, imported(t, l, list, exported(t, l, list, options)), "%+v", options)
		}
	}
	assert.Equal(t, "\ufeff用户名,姓名,邮箱,角色,分组,card,attributes.role\n"+
		"reader1,\"Ada \"\"The Countess\"\", of\nLovelace\",,读者,\"\"\"Law, year 1\"\"; 法学院\",00123,'=1+1\n"+
		"Müller,'=1+1,m@example.edu,馆员,,,\n", exported(t, l, "users", transfer.ExportOptions{Chinese: true}).String())
}

func TestAnExportFurnishesAnotherLibraryAlike(t *testing.T) {
	from, to := furnished(t), apptest.New(t)
	to.Jump(from.Now())
	monday, _ := calendar.ParseDate(apptest.Monday)
	for _, list := range []string{"seats", "users", "reservations", "closures"} {
		options := transfer.ExportOptions{From: &monday, To: &monday}
		assert.Positive(t, imported(t, to, list, exported(t, from, list, options)).Created, list)
		assert.ElementsMatch(t, strings.Split(exported(t, from, list, options).String(), "\n"), strings.Split(exported(t, to, list, options).String(), "\n"))
	}
	assert.Equal(t, 2, to.DB.Reservation.Query().CountX(t.Context()))
}
