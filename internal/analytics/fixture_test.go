package analytics_test

import (
	"crypto/rand"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/analytics"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

var (
	admin         = access.Operator()
	at            = apptest.At
	roundTheClock = calendar.Daily(0, 0)
)

type library struct {
	*apptest.Library
	t     *testing.T
	staff access.Actor
}

func newLibrary(t *testing.T) *library {
	t.Parallel()
	l := apptest.New(t)
	return &library{l, t, l.AddPerson("sam", access.Staff)}
}

func date(text string) calendar.Date {
	day, err := calendar.ParseDate(text)
	if err != nil {
		panic(err)
	}
	return day
}

func between(from, until string) calendar.Span { return calendar.Span{Start: at(from), End: at(until)} }

func (l *library) refresh() {
	l.t.Helper()
	require.NoError(l.t, l.Analytics.Refresh(l.t.Context()))
}

// read does not refresh.
func (l *library) read(scope analytics.Scope) *analytics.Report {
	l.t.Helper()
	report, err := l.Analytics.Report(l.t.Context(), l.staff, scope)
	require.NoError(l.t, err)
	return report
}

func (l *library) report(room apptest.Room, from, to string) *analytics.Report {
	l.t.Helper()
	l.refresh()
	report := l.read(analytics.Scope{RoomID: room.ID, From: date(from), To: date(to)})
	require.True(l.t, report.Complete)
	return report
}

func (l *library) monday(room apptest.Room) *analytics.Figures {
	l.t.Helper()
	return l.report(room, apptest.Monday, apptest.Monday).Totals()
}

func (l *library) must(r *ent.Reservation, err error) booking.Act {
	l.t.Helper()
	require.NoError(l.t, err)
	return booking.Act{ID: r.ID}
}

func (l *library) reserve(who access.Actor, seatID int, span calendar.Span) booking.Act {
	l.t.Helper()
	return l.must(l.Booking.Reserve(l.t.Context(), who, booking.Request{SeatID: seatID, StartsAt: span.Start, EndsAt: span.End}))
}

func (l *library) sit(who access.Actor, seatID int, until string) booking.Act {
	l.t.Helper()
	return l.must(l.Booking.SitDown(l.t.Context(), who, booking.Request{SeatID: seatID, EndsAt: at(until)}))
}

// past is a reservation from an earlier system. With no stay it was a no-show.
type past struct {
	seatID, userID int
	planned, stay  calendar.Span
}

func stayed(seatID int, span calendar.Span) past {
	return past{seatID: seatID, planned: span, stay: span}
}

// write stores it with its audit entry.
func (l *library) write(tx *store.Tx, p past) int64 {
	create := tx.Reservation.Create().SetSeatID(p.seatID).SetCreatedAt(p.planned.Start).SetIdempotencyKey(rand.Text()).SetRequest("").
		SetStartsAt(p.planned.Start).SetEndsAt(p.planned.End).SetHeldFrom(p.planned.Start).
		SetStatus(rules.NoShow).SetEndedAt(p.planned.Start.Add(15 * time.Minute))
	if p.userID != 0 {
		create.SetUserID(p.userID)
	}
	if !p.stay.Empty() {
		create.SetStatus(rules.Completed).SetCheckedInAt(p.stay.Start).SetEndedAt(p.stay.End).SetHeldFrom(calendar.Earlier(p.planned.Start, p.stay.Start))
	}
	r := create.SaveX(l.t.Context())
	require.NoError(l.t, audit.Record(l.t.Context(), tx, admin, &audit.Entry{Action: "reservation.import", ReservationID: r.ID, To: string(r.Status)}))
	return int64(r.ID)
}

// load does what an importer does.
func (l *library) load(history ...past) {
	l.t.Helper()
	require.NoError(l.t, l.DB.Write(l.t.Context(), func(tx *store.Tx) error {
		return analytics.MarkStale(l.t.Context(), tx, store.Column(history, func(p past) int64 { return l.write(tx, p) }))
	}))
}

func (l *library) count(query string) (count int) {
	l.t.Helper()
	require.NoError(l.t, l.DB.Pool.QueryRow(l.t.Context(), `SELECT count(*) FROM `+query).Scan(&count))
	return count
}

func (l *library) execute(statement string) {
	l.t.Helper()
	_, err := l.DB.Pool.Exec(l.t.Context(), statement)
	require.NoError(l.t, err)
}
