package people_test

import (
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/auditentry"
	"github.com/carrel-app/carrel/ent/violation"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/people"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const day = 24 * time.Hour

var (
	operator = access.Operator()
	// nine is 09:00 on a Monday.
	nine = time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC)
	page = store.Page{Size: 100}
)

// library has one room, with the seats 1 to 60, and a clock that moves only when told to.
type library struct {
	*people.Service
	t        *testing.T
	db       *store.DB
	accounts *account.Service
	booking  *booking.Service
	elapsed  atomic.Int64
}

func newLibrary(t *testing.T) *library {
	t.Helper()
	t.Parallel()
	l, log := &library{t: t}, slog.New(slog.DiscardHandler)
	db, err := store.Open(t.Context(), testenv.Database(t), l.now)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	l.db, l.accounts, l.booking = db, account.New(db, log), booking.New(db, live.NewHub(db, nil, log), booking.Options{})
	l.Service = people.New(db, l.accounts, l.booking, log)

	hall := &floorplan.Room{Building: "Main", Name: "Hall"}
	for i := range 60 {
		hall.Seats = append(hall.Seats, floorplan.Seat{Label: fmt.Sprint("A", i+1)})
	}
	_, err = floorplan.New(db, l.booking).Save(t.Context(), operator, floorplan.Plan{TimeZone: "UTC", Rooms: []*floorplan.Room{hall}})
	require.NoError(t, err)
	return l
}

func (l *library) now() time.Time { return nine.Add(time.Duration(l.elapsed.Load())) }

// wait moves the clock, and settles what is then due.
func (l *library) wait(d time.Duration) {
	l.elapsed.Add(int64(d))
	require.NoError(l.t, l.booking.Sweep(l.t.Context()))
}

func (l *library) add(username string, role access.Role, groups ...string) access.Actor {
	l.t.Helper()
	person, err := l.Create(l.t.Context(), operator, people.Change{Username: &username, Role: &role, Groups: &groups})
	require.NoError(l.t, err)
	return access.Actor{UserID: person.ID, Role: role}
}

func (l *library) update(person access.Actor, change people.Change) *ent.User {
	l.t.Helper()
	updated, err := l.Update(l.t.Context(), operator, person.UserID, change)
	require.NoError(l.t, err)
	return updated
}

// reserve holds a seat for the next hour.
func (l *library) reserve(person access.Actor, seatID int, key string) *ent.Reservation {
	l.t.Helper()
	r, err := l.booking.Reserve(l.t.Context(), person, booking.Request{SeatID: seatID, EndsAt: l.now().Add(time.Hour), IdempotencyKey: key})
	require.NoError(l.t, err)
	return r
}

// noShow lets a reservation's deadline pass, which takes a quarter of an hour.
func (l *library) noShow(r *ent.Reservation) *ent.Violation {
	l.t.Helper()
	l.wait(15 * time.Minute)
	return l.db.Violation.Query().Where(violation.ReservationID(r.ID)).OnlyX(l.t.Context())
}

func (l *library) sanction(person access.Actor, kind rules.EntryKind, reason string) {
	l.db.Sanction.Create().SetUserID(person.UserID).SetKind(kind).SetAt(l.now()).SetUntil(calendar.Forever()).SetReason(reason).ExecX(l.t.Context())
	l.db.User.UpdateOneID(person.UserID).SetBlockedUntil(calendar.Forever()).ExecX(l.t.Context())
}

// liveALife leaves a record of every kind, with the mark in each of its texts. It takes half an hour.
func (l *library) liveALife(person, staff access.Actor, seatID int, mark string) {
	l.t.Helper()
	ctx := l.t.Context()
	l.db.Violation.UpdateOne(l.noShow(l.reserve(person, seatID, mark+" key"))).
		SetVerdict(rules.Upheld).SetAppeal(mark + " appeal").SetDecision(mark + " decision").SetDecidedAt(l.now()).ExecX(ctx)
	l.wait(15 * time.Minute)
	act := booking.Act{ID: l.reserve(person, seatID, "").ID, Reason: mark + " asked"}
	_, err := l.booking.Complain(ctx, person, act, rules.Broken, mark+" note")
	require.NoError(l.t, err)
	_, err = l.booking.Cancel(ctx, staff, act)
	require.NoError(l.t, err)
	_, err = l.Accommodate(ctx, staff, person.UserID, rules.Accommodation{ExtraBreaks: 1}, mark+" needs")
	require.NoError(l.t, err)
	l.sanction(person, rules.Unban, mark+" sanction")
	l.db.User.UpdateOneID(person.UserID).SetGateAt(l.now()).ExecX(ctx)
}

// dump returns every row of every table, as JSON.
func (l *library) dump() string {
	l.t.Helper()
	var rows []string
	for _, table := range l.texts(`SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1`) {
		rows = append(rows, l.texts(`SELECT '`+table+` ' || to_json(t) FROM `+table+` t ORDER BY 1`)...)
	}
	return strings.Join(rows, "\n")
}

func (l *library) texts(sql string) []string {
	l.t.Helper()
	rows, err := l.db.Pool.Query(l.t.Context(), sql)
	require.NoError(l.t, err)
	texts, err := pgx.CollectRows(rows, pgx.RowTo[string])
	require.NoError(l.t, err)
	return texts
}

func (l *library) requireSound() {
	l.t.Helper()
	problems, err := l.booking.Check(l.t.Context())
	require.NoError(l.t, err)
	require.Empty(l.t, problems)
}

func (l *library) actions(person access.Actor) []string {
	return l.db.AuditEntry.Query().Where(auditentry.UserID(person.UserID)).Order(auditentry.ByID()).
		Select(auditentry.FieldAction).StringsX(l.t.Context())
}

func requireFault(t *testing.T, err error, code fault.Code, field string) {
	t.Helper()
	var refusal *fault.Error
	require.ErrorAs(t, err, &refusal)
	require.Equal(t, code, refusal.Code, refusal.Error())
	require.Equal(t, field, refusal.Field, refusal.Error())
}

func errOf[T any](_ T, err error) error { return err }
