package floorplan_test

import (
	"context"
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/auditentry"
	"github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

var (
	admin = access.Operator()
	// nine is 09:00 on a Monday in Berlin.
	nine = time.Date(2027, 3, 1, 8, 0, 0, 0, time.UTC)
)

type library struct {
	*floorplan.Service
	t       *testing.T
	db      *store.DB
	booking *booking.Service
}

// newLibrary checks, when the test ends, that no invariant is broken.
func newLibrary(t *testing.T) *library {
	t.Parallel()
	db, err := store.Open(t.Context(), testenv.Database(t), func() time.Time { return nine })
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	bookings := booking.New(db, live.NewHub(db, nil, slog.Default()), booking.Options{})
	t.Cleanup(func() {
		problems, err := bookings.Check(context.Background())
		require.NoError(t, err)
		require.Empty(t, problems)
	})
	return &library{floorplan.New(db, bookings), t, db, bookings}
}

func hall(seats ...floorplan.Seat) floorplan.Plan {
	return floorplan.Plan{TimeZone: "Europe/Berlin", Rooms: []*floorplan.Room{{Building: "Main", Name: "Hall", Seats: seats}}}
}

func at(label string, x, y float64) floorplan.Seat {
	return floorplan.Seat{Label: label, At: &floorplan.Point{X: x, Y: y}}
}

func (l *library) save(plan floorplan.Plan) floorplan.Outcome {
	l.t.Helper()
	outcome, err := l.Save(l.t.Context(), admin, plan)
	require.NoError(l.t, err)
	return outcome
}

func (l *library) room() *ent.Room { return l.db.Room.Query().WithPolicy().OnlyX(l.t.Context()) }

func (l *library) seat(label string) *ent.Seat {
	return l.db.Seat.Query().Where(seat.LabelEQ(label)).OnlyX(l.t.Context())
}

func (l *library) lastEntry(action string) *ent.AuditEntry {
	return l.db.AuditEntry.Query().Where(auditentry.Action(action)).Order(ent.Desc(auditentry.FieldID)).FirstX(l.t.Context())
}

// reserve gives a seat to a new reader from 10:00 to 13:00.
func (l *library) reserve(label string) *ent.Reservation {
	l.t.Helper()
	reader := l.db.User.Create().SetUsername(label).SetUsernameKey(label).SaveX(l.t.Context())
	reservation, err := l.booking.Reserve(l.t.Context(), access.Actor{UserID: reader.ID, Role: access.Reader},
		booking.Request{SeatID: l.seat(label).ID, StartsAt: nine.Add(time.Hour), EndsAt: nine.Add(4 * time.Hour)})
	require.NoError(l.t, err)
	return reservation
}

// meanwhile runs a change while another transaction holds a lock that it needs. That one commits, with whatever
// hold wrote, once the change is waiting.
func (l *library) meanwhile(hold func(*store.Tx) error, change func() error) error {
	l.t.Helper()
	result := make(chan error, 1)
	require.NoError(l.t, l.db.Write(l.t.Context(), func(tx *store.Tx) error {
		require.NoError(l.t, hold(tx))
		go func() { result <- change() }()
		for waiting := false; !waiting && len(result) == 0; {
			require.NoError(l.t, l.db.Pool.QueryRow(l.t.Context(),
				`SELECT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock')`).Scan(&waiting))
		}
		return nil
	}))
	return <-result
}

func failure[T any](_ T, err error) error { return err }

func requireFault(t *testing.T, err error, code fault.Code, field string) {
	t.Helper()
	var refusal *fault.Error
	require.ErrorAs(t, err, &refusal)
	require.Equal(t, code, refusal.Code, refusal.Error())
	require.Equal(t, field, refusal.Field, refusal.Error())
}
