package transfer_test

import (
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/closure"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
	"github.com/carrel-app/carrel/internal/transfer"
)

func TestMain(m *testing.M) { testenv.Main(m) }

var (
	admin  = access.Operator()
	berlin = transfer.SeatOptions{TimeZone: "Europe/Berlin"}
	// nine is 09:00 in Berlin.
	nine = time.Date(2027, 3, 1, 8, 0, 0, 0, time.UTC)
)

type library struct {
	*transfer.Service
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
	return &library{transfer.New(db, floorplan.New(db, bookings), bookings, closure.New(db, bookings)), t, db, bookings}
}

func (l *library) importSeats(file string, options transfer.SeatOptions) sheet.Report {
	l.t.Helper()
	report, err := l.ImportSeats(l.t.Context(), admin, strings.NewReader(file), options)
	require.NoError(l.t, err)
	return report
}

func (l *library) importUsers(file string, options transfer.UserOptions) string {
	l.t.Helper()
	report, err := l.ImportUsers(l.t.Context(), admin, strings.NewReader(file), options)
	require.NoError(l.t, err)
	return report.String()
}

func (l *library) seat(label string) *ent.Seat {
	return l.db.Seat.Query().Where(seat.LabelEQ(label)).WithRoom().OnlyX(l.t.Context())
}

func (l *library) user(username string) *ent.User {
	return l.db.User.Query().Where(user.Username(username)).OnlyX(l.t.Context())
}

// problems returns the lines of a refusal that name a row.
func problems(t *testing.T, err error) []string {
	t.Helper()
	require.Equal(t, fault.InvalidInput, fault.CodeOf(err), "%v", err)
	return strings.Split(err.Error(), "\n  ")[1:]
}
