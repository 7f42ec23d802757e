package analytics_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/analytics"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/closure"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/rules"
)

func TestTheNightOnWhichTheClocksGoBack(t *testing.T) {
	l := newLibrary(t)
	hall := l.AddRoom("Hall", 1)
	l.SetHours(hall, roundTheClock)
	l.Jump(at("2027-10-31T01:30:00+02:00"))
	l.sit(l.AddReaders(1)[0], hall.Seats[0], "2027-10-31T03:30:00+01:00")
	l.Advance(at("2027-11-01 00:00"))

	report := l.report(hall, "2027-10-31", "2027-10-31")
	assert.Equal(t, 180.0, report.Totals().OccupiedMinutes())
	assert.Equal(t, 25*60.0, report.Totals().OpenMinutes())
	assert.Equal(t, 1, report.Totals().Stays())
	var occupied []float64
	for _, h := range report.HoursOfDay()[:5] {
		occupied = append(occupied, h.Figures.OccupiedMinutes())
	}
	assert.Equal(t, []float64{0, 30, 120, 30, 0}, occupied)
	assert.Equal(t, new(1.0), report.HoursOfDay()[2].Figures.Utilisation())
}

func TestTheDayOnWhichTheClocksGoForward(t *testing.T) {
	l := newLibrary(t)
	hall := l.AddRoom("Hall", 1, func(p *rules.Policy) { p.MaxLength, p.MaxPerDay = 24*time.Hour, 0 })
	l.SetHours(hall, roundTheClock)
	l.Jump(at("2027-03-28 00:00"))
	l.sit(l.AddReaders(1)[0], hall.Seats[0], "2027-03-29 00:00")
	l.Advance(at("2027-03-29 06:00"))

	report := l.report(hall, "2027-03-28", "2027-03-28")
	assert.Equal(t, 23*60.0, report.Totals().OpenMinutes())
	assert.Equal(t, 23*60.0, report.Totals().OccupiedMinutes())
	assert.Equal(t, new(analytics.Figures), report.HoursOfDay()[2].Figures)
}

func TestAStayCountsWhileItIsUnderWay(t *testing.T) {
	l := newLibrary(t)
	hall, ada := l.AddRoom("Hall", 2), l.AddReaders(1)[0]
	stay := l.sit(ada, hall.Seats[0], "12:00")
	l.Advance(at("08:30:30"))
	figures := l.monday(hall)
	assert.Equal(t, []any{30.5, 61.0, 1, 0}, []any{figures.OccupiedMinutes(), figures.OpenMinutes(), figures.CheckIns(), figures.Stays()})

	l.Advance(at("09:00:45"))
	l.must(l.Booking.CheckOut(t.Context(), ada, stay))
	l.Advance(at("13:00"))
	report := l.report(hall, apptest.Monday, apptest.Monday)
	assert.Equal(t, []float64{60.75, 240}, []float64{report.Totals().OccupiedMinutes(), report.Totals().ReservedMinutes()})
	assert.Equal(t, new(60.75), report.Totals().MeanStayMinutes())
	assert.Equal(t, new(61.0), report.MedianStayMinutes())
}

func TestChangesToTheRoomLeaveThePastAlone(t *testing.T) {
	l := newLibrary(t)
	ctx, hall := t.Context(), l.AddRoom("Hall", 2)
	l.Advance(at("09:00"))
	shut, err := l.Closures.Create(ctx, l.staff, closure.Request{RoomID: hall.ID, Reason: "A leak"})
	require.NoError(t, err)
	l.Advance(at("10:00"))
	_, err = l.Closures.Lift(ctx, l.staff, shut.ID, "Mended")
	require.NoError(t, err)
	require.NoError(t, l.Floorplan.UpdateSeat(ctx, admin, hall.Seats[0], floorplan.Seat{}, new(true)))
	l.Advance(at("12:00"))
	l.AddRoom("Hall", 3)
	l.SetHours(hall, calendar.Daily(calendar.At(11, 0), calendar.At(13, 0)))
	l.Advance(at("2027-03-02 23:00"))

	// Two seats from 8 to 9, none until 10, one until 12, and three until 13.
	assert.Equal(t, (2+0+2+3)*60.0, l.monday(hall).OpenMinutes())
	assert.Equal(t, 3*120.0, l.report(hall, "2027-03-02", "2027-03-09").Totals().OpenMinutes())
	assert.Zero(t, l.report(hall, "2027-02-01", "2027-02-28").Totals().OpenMinutes())
}

func TestImportedHistoryCountsAgainstTheEarliestHours(t *testing.T) {
	l := newLibrary(t)
	hall := l.AddRoom("Hall", 2)
	l.Advance(at("08:05"))
	l.SetHours(hall, calendar.Daily(calendar.At(10, 0), calendar.At(20, 0)))
	l.load(stayed(hall.Seats[0], between("2026-11-03 09:00", "2026-11-03 12:00")))
	l.SetHours(hall, roundTheClock)

	check := func() {
		figures := l.report(hall, "2026-11-01", "2026-11-04").Totals()
		assert.Equal(t, []float64{2 * 2 * 600, 180, 60}, []float64{figures.OpenMinutes(), figures.OccupiedMinutes(), figures.OutOfHoursMinutes()})
		assert.Equal(t, new(0.05), figures.Utilisation())
	}
	check()
	require.NoError(t, l.Analytics.Rebuild(t.Context(), admin))
	check()
}

func TestAnotherZoneMovesHistoryToItsDays(t *testing.T) {
	l := newLibrary(t)
	hall := l.AddRoom("Hall", 1)
	l.load(stayed(hall.Seats[0], between("2027-02-01 20:00", "2027-02-01 21:00")))
	assert.Equal(t, 1, l.report(hall, "2027-02-01", "2027-02-01").Totals().Stays())

	_, err := l.Floorplan.UpdateBuilding(t.Context(), admin, l.DB.Building.Query().OnlyIDX(t.Context()), nil, new("Asia/Kolkata"))
	require.NoError(t, err)
	assert.Equal(t, new(analytics.Figures), l.report(hall, "2027-02-01", "2027-02-01").Totals())
	hours := l.report(hall, "2027-02-02", "2027-02-02").HoursOfDay()
	assert.Equal(t, []float64{30, 30}, []float64{hours[0].Figures.OccupiedMinutes(), hours[1].Figures.OccupiedMinutes()})
}

func TestAReservationThatMovesAfterMidnightLeavesItsOldRoom(t *testing.T) {
	l := newLibrary(t)
	patient := func(p *rules.Policy) { p.CheckInLate = time.Hour }
	hall, attic, ada := l.AddRoom("Hall", 1, patient), l.AddRoom("Attic", 1, patient), l.AddReaders(1)[0]
	l.SetHours(hall, roundTheClock)
	l.SetHours(attic, roundTheClock)
	late := l.reserve(ada, hall.Seats[0], between("23:30", "2027-03-02 02:00"))
	l.Advance(at("2027-03-02 00:10"))
	assert.Equal(t, 1, l.monday(hall).Reservations())

	l.must(l.Booking.Move(t.Context(), ada, late, attic.Seats[0]))
	assert.Equal(t, []int{0, 1}, []int{l.monday(hall).Reservations(), l.monday(attic).Reservations()})
}

func TestAnAssignedSeatIsOccupiedOnlyWhileOpen(t *testing.T) {
	l := newLibrary(t)
	hall := l.AddRoom("Hall", 1)
	require.NoError(t, l.Floorplan.UpdateSeat(t.Context(), admin, hall.Seats[0], floorplan.Seat{Kind: rules.Assigned}, nil))
	l.must(l.Booking.Assign(t.Context(), l.staff, booking.Request{
		SeatID: hall.Seats[0], UserID: l.AddReaders(1)[0].UserID, EndsAt: at("2999-01-01 00:00"), Reason: "Thesis",
	}))
	l.Advance(at("2027-03-21 00:00"))
	figures := l.report(hall, apptest.Monday, "2027-03-31").Totals()
	assert.Equal(t, []any{20 * 14 * 60.0, new(1.0), 0}, []any{figures.OccupiedMinutes(), figures.Utilisation(), figures.CheckIns()})
}

func TestUsualBusynessTellsOfNoOnePerson(t *testing.T) {
	l := newLibrary(t)
	hall, booth := l.AddRoom("Hall", 10), l.AddRoom("Booth", 9)
	for _, day := range []string{"2027-02-01", "2027-02-08", "2027-02-15", "2027-02-22"} {
		history := []past{stayed(booth.Seats[0], between(day+" 08:00", day+" 22:00"))}
		for i, seat := range hall.Seats {
			history = append(history, stayed(seat, between(day+" 08:00", day+" "+[]string{"22", "11", "11", "10", "10", "09", "09", "09", "09", "09"}[i]+":00")))
		}
		l.load(history...)
	}
	usual := func(room apptest.Room) []analytics.UsualHour {
		l.refresh()
		found, err := l.Hub.Map(t.Context(), room.ID)
		require.NoError(t, err)
		hours, err := l.Analytics.Usual(t.Context(), found.Room)
		require.NoError(t, err)
		return hours
	}
	before := usual(hall)
	require.Len(t, before, 7*14)
	for i, level := range []analytics.Busyness{analytics.VeryBusy, analytics.Busy, analytics.Moderate, analytics.Quiet} {
		assert.Equal(t, analytics.UsualHour{Weekday: time.Monday, Hour: 8 + i, Level: level}, before[i])
	}
	assert.Empty(t, usual(booth))

	l.Advance(at("2027-03-07 23:59"))
	assert.Equal(t, before, usual(hall))
}

func TestAMoveAtTheInstantOfCheckingInLeavesTheWaitBehind(t *testing.T) {
	l := newLibrary(t)
	hall, ada := l.AddRoom("Hall", 2), l.AddReaders(1)[0]
	late := l.reserve(ada, hall.Seats[0], between("08:00", "09:00"))
	l.Advance(at("08:10"))
	l.must(l.Booking.CheckIn(t.Context(), ada, late))
	l.must(l.Booking.Move(t.Context(), ada, late, hall.Seats[1]))
	l.Advance(at("10:00"))
	seats := l.report(hall, apptest.Monday, apptest.Monday).BySeat()
	assert.Equal(t, []float64{10, 50}, []float64{seats[hall.Seats[0]].ReservedMinutes(), seats[hall.Seats[1]].ReservedMinutes()})
}
