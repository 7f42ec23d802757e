package floorplan_test

import (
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

func newLibrary(t *testing.T) *library {
	t.Parallel()
	db, err := store.Open(t.Context(), testenv.Database(t), func() time.Time { return nine })
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	bookings := booking.New(db, live.NewHub(db, nil, slog.Default()), booking.Options{})
	return &library{floorplan.New(db, bookings), t, db, bookings}
}

func hall(seats ...floorplan.Seat) floorplan.Plan {
	return floorplan.Plan{TimeZone: "Europe/Berlin", Rooms: []*floorplan.Room{{Building: "Main", Name: "Hall", Seats: seats}}}
}

func at(label string, x, y float64) floorplan.Seat {
	return floorplan.Seat{Label: label, At: &floorplan.Point{X: x, Y: y}}
}

// save also checks that no invariant is broken.
func (l *library) save(plan floorplan.Plan) floorplan.Outcome {
	l.t.Helper()
	outcome, err := l.Save(l.t.Context(), admin, plan)
	require.NoError(l.t, err)
	problems, err := l.booking.Check(l.t.Context())
	require.NoError(l.t, err)
	require.Empty(l.t, problems)
	return outcome
}

func (l *library) room() *ent.Room { return l.db.Room.Query().WithPolicy().OnlyX(l.t.Context()) }

func (l *library) seat(label string) *ent.Seat {
	return l.db.Seat.Query().Where(seat.LabelEQ(label)).OnlyX(l.t.Context())
}

func (l *library) lastEntry(action string) *ent.AuditEntry {
	return l.db.AuditEntry.Query().Where(auditentry.Action(action)).Order(ent.Desc(auditentry.FieldID)).FirstX(l.t.Context())
}

func requireFault(t *testing.T, err error, code fault.Code, field string) {
	t.Helper()
	var refusal *fault.Error
	require.ErrorAs(t, err, &refusal)
	require.Equal(t, code, refusal.Code, refusal.Message)
	require.Equal(t, field, refusal.Field, refusal.Message)
}
