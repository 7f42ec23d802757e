package closure_test

import (
	"context"
	"log/slog"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/auditentry"
	"github.com/carrel-app/carrel/ent/notice"
	"github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/closure"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

var (
	admin = access.Operator()
	staff = access.Actor{UserID: 1_000, Role: access.Staff}
)

// at is an hour of a Monday, in the library's zone.
func at(hour int) time.Time { return time.Date(2027, 3, 1, hour, 0, 0, 0, time.UTC) }

func between(from, until int) calendar.Span { return calendar.Span{Start: at(from), End: at(until)} }

// library has the rooms hall and attic in one building, and annex in another. Its clock starts at 09:00.
type library struct {
	*closure.Service
	t                  *testing.T
	db                 *store.DB
	booking            *booking.Service
	places             *floorplan.Service
	now                time.Time
	hall, attic, annex room
	readers            int
}

type room struct {
	*ent.Room
	seats []int
}

func newLibrary(t *testing.T) *library {
	t.Parallel()
	l := &library{t: t, now: at(9)}
	db, err := store.Open(t.Context(), testenv.Database(t), func() time.Time { return l.now })
	require.NoError(t, err)
	l.db, l.booking = db, booking.New(db, live.NewHub(db, nil, slog.Default()), booking.Options{})
	l.Service, l.places = closure.New(db, l.booking), floorplan.New(db, l.booking)
	t.Cleanup(func() {
		problems, err := l.booking.Check(context.Background())
		assert.NoError(t, err)
		assert.Empty(t, problems)
		assert.NoError(t, db.Close())
	})
	l.hall, l.attic, l.annex = l.addSeats("Main", "Hall", 4), l.addSeats("Main", "Attic", 1), l.addSeats("East", "Annex", 1)
	return l
}

// addSeats gives a room that many seats, and adds the room if it is new.
func (l *library) addSeats(building, name string, count int) room {
	ctx := l.t.Context()
	planned := &floorplan.Room{Building: building, Name: name}
	for i := range count {
		planned.Seats = append(planned.Seats, floorplan.Seat{Label: name + strconv.Itoa(i)})
	}
	_, err := l.places.Save(ctx, admin, floorplan.Plan{TimeZone: "UTC", Rooms: []*floorplan.Room{planned}})
	require.NoError(l.t, err)
	seats := l.db.Seat.Query().Where(seat.LabelHasPrefix(name)).Order(seat.ByID())
	return room{seats.Clone().QueryRoom().OnlyX(ctx), seats.IDsX(ctx)}
}

func (l *library) advance(to time.Time) {
	l.now = to
	require.NoError(l.t, l.booking.Sweep(l.t.Context()))
}

func (l *library) addReader() access.Actor {
	l.readers++
	name := "reader" + strconv.Itoa(l.readers)
	return access.Actor{UserID: l.db.User.Create().SetUsername(name).SetUsernameKey(name).SaveX(l.t.Context()).ID, Role: access.Reader}
}

func (l *library) tryToReserve(seatID int, span calendar.Span) (*ent.Reservation, error) {
	return l.booking.Reserve(l.t.Context(), l.addReader(), booking.Request{SeatID: seatID, StartsAt: span.Start, EndsAt: span.End})
}

func (l *library) reserve(seatID int, span calendar.Span) *ent.Reservation {
	l.t.Helper()
	r, err := l.tryToReserve(seatID, span)
	require.NoError(l.t, err)
	return r
}

func (l *library) close(request closure.Request) *ent.Closure {
	l.t.Helper()
	request.Reason = "A leak"
	created, err := l.Create(l.t.Context(), staff, request)
	require.NoError(l.t, err)
	return created
}

// expect checks what has become of a reservation, and all that its holder was told of closures.
func (l *library) expect(r *ent.Reservation, status rules.Status, span calendar.Span, told ...rules.NoticeKind) {
	l.t.Helper()
	r = l.db.Reservation.GetX(l.t.Context(), r.ID)
	assert.Equal(l.t, []any{status, span}, []any{r.Status, calendar.Span{Start: r.StartsAt.UTC(), End: r.EndsAt.UTC()}})
	notices := l.db.Notice.Query().Where(notice.UserID(r.UserID),
		notice.KindIn(rules.ReservationWithdrawn, rules.ReservationShortened, rules.SeatSuspended)).AllX(l.t.Context())
	assert.ElementsMatch(l.t, told, store.Column(notices, func(n *ent.Notice) rules.NoticeKind { return n.Kind }))
	for _, n := range notices {
		assert.Equal(l.t, "A leak", n.Facts.Reason)
	}
}

// closed returns the seats that show as out of service.
func (l *library) closed() []int {
	return l.db.Seat.Query().Where(seat.StatusEQ(rules.SeatOutOfService)).Order(seat.ByID()).IDsX(l.t.Context())
}

func (l *library) entries(action string) []*ent.AuditEntry {
	return l.db.AuditEntry.Query().Where(auditentry.Action(action)).Order(auditentry.ByID()).AllX(l.t.Context())
}

func failure[T any](_ T, err error) error { return err }

func requireFault(t *testing.T, err error, code fault.Code, field string) {
	t.Helper()
	var refusal *fault.Error
	require.ErrorAs(t, err, &refusal)
	require.Equal(t, []any{code, field}, []any{refusal.Code, refusal.Field}, refusal.Error())
}
