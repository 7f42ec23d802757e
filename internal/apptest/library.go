// Package apptest gives a test a whole Carrel, on a database of its own and with a clock that it moves.
package apptest

import (
	"context"
	"log/slog"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/limit"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/testenv"
)

// Zone is that of every test building. Its clocks change on 2027-03-28 and 2027-10-31.
const Zone = "Europe/Berlin"

// Monday is the day on which the clock starts, at 08:00.
const Monday = "2027-03-01"

// Library is one node.
type Library struct {
	*app.App
	t      testing.TB
	config app.Config
	now    *atomic.Int64
	// Damaged says that the test breaks the data on purpose, so it is not checked at the end.
	Damaged bool
}

// New opens a library with no rooms. When the test ends, its invariants must hold and no batch may have failed.
func New(t testing.TB, settings ...func(*app.Config)) *Library {
	now := new(atomic.Int64)
	now.Store(At("08:00").UnixMilli())
	config := app.Config{
		Listen:      "127.0.0.1:0",
		DatabaseURL: testenv.Database(t),
		ReserveRate: limit.Rate{Attempts: 1_000_000, Period: time.Second},
		Clock:       func() time.Time { return time.UnixMilli(now.Load()).UTC() },
		Log:         slog.New(slog.NewTextHandler(t.Output(), nil)),
	}
	return open(t, config, now, settings...)
}

// Peer opens another node on the same database and clock.
func (l *Library) Peer(settings ...func(*app.Config)) *Library {
	return open(l.t, l.config, l.now, settings...)
}

func open(t testing.TB, config app.Config, now *atomic.Int64, settings ...func(*app.Config)) *Library {
	for _, set := range settings {
		set(&config)
	}
	opened, err := app.Open(t.Context(), config)
	require.NoError(t, err)
	l := &Library{App: opened, t: t, config: config, now: now}
	t.Cleanup(func() {
		if !l.Damaged {
			problems, err := l.Booking.Check(context.Background())
			assert.NoError(t, err)
			assert.Empty(t, problems)
			assert.Zero(t, l.Booking.Splits(), "batches that failed")
		}
		assert.NoError(t, l.Close())
	})
	return l
}

// At reads "09:30" on Monday, "2027-03-05 09:30:15" on the library's clock, or RFC 3339.
func At(text string) time.Time {
	if t, err := time.Parse(time.RFC3339, text); err == nil {
		return t.UTC()
	}
	if !strings.Contains(text, " ") {
		text = Monday + " " + text
	}
	if strings.Count(text, ":") == 1 {
		text += ":00"
	}
	zone, _ := time.LoadLocation(Zone)
	t, err := time.ParseInLocation(time.DateTime, text, zone)
	if err != nil {
		panic(err)
	}
	return t.UTC()
}

// Now reads the clock.
func (l *Library) Now() time.Time { return l.config.Clock() }

// Jump moves the clock with no sweeper running, as in an outage.
func (l *Library) Jump(to time.Time) { l.now.Store(to.UnixMilli()) }

// Advance moves the clock from deadline to deadline, sweeping at each.
func (l *Library) Advance(to time.Time) {
	for {
		require.NoError(l.t, l.Booking.Sweep(l.t.Context()))
		if !l.Now().Before(to) {
			return
		}
		var next time.Time
		require.NoError(l.t, l.DB.Pool.QueryRow(l.t.Context(),
			`SELECT least((SELECT min(due_at) FROM reservations), (SELECT min(due_at) FROM seats),
			              (SELECT min(closes_at) FROM draws WHERE ran_at IS NULL), $1)`, to).Scan(&next))
		l.Jump(next)
	}
}

// Room is a room and its seats, by id.
type Room struct {
	ID    int
	Seats []int
}

// AddRoom adds a room with the default hours, seats labelled from 1, and the standard policy as changed.
func (l *Library) AddRoom(name string, seats int, changes ...func(*rules.Policy)) Room {
	ctx := l.t.Context()
	planned := &floorplan.Room{Building: "Main", Name: name}
	for i := range seats {
		planned.Seats = append(planned.Seats, floorplan.Seat{Label: strconv.Itoa(i + 1)})
	}
	if len(changes) > 0 {
		planned.PolicyID = new(l.AddPolicy(name, changes...))
	}
	_, err := l.Floorplan.Save(ctx, access.Operator(), floorplan.Plan{TimeZone: Zone, Rooms: []*floorplan.Room{planned}})
	require.NoError(l.t, err)
	id := l.DB.Room.Query().Where(room.Name(name)).OnlyIDX(ctx)
	return Room{id, l.DB.Seat.Query().Where(seat.RoomID(id)).Order(seat.ByID()).IDsX(ctx)}
}

// AddPolicy adds the standard policy as changed.
func (l *Library) AddPolicy(name string, changes ...func(*rules.Policy)) int {
	settings := rules.Standard()
	for _, change := range changes {
		change(&settings)
	}
	policy, err := l.Floorplan.CreatePolicy(l.t.Context(), access.Operator(), name, settings)
	require.NoError(l.t, err)
	return policy.ID
}

// SetHours changes a room's week.
func (l *Library) SetHours(r Room, week calendar.Week) {
	require.NoError(l.t, l.Floorplan.UpdateRoom(l.t.Context(), access.Operator(), r.ID, floorplan.RoomChange{Hours: &week}))
}

// AddPerson adds an account.
func (l *Library) AddPerson(username string, role access.Role) access.Actor {
	user, err := l.Accounts.Add(l.t.Context(), access.Operator(), account.NewUser{Username: username, Role: role})
	require.NoError(l.t, err)
	return access.Actor{UserID: user.ID, Role: role}
}

// AddReaders adds reader1, reader2 and so on.
func (l *Library) AddReaders(count int) []access.Actor {
	readers := make([]access.Actor, count)
	for i := range readers {
		readers[i] = l.AddPerson("reader"+strconv.Itoa(i+1), access.Reader)
	}
	return readers
}

// Token makes an API token.
func (l *Library) Token(actor access.Actor) string {
	username := l.DB.User.GetX(l.t.Context(), actor.UserID).Username
	tokens, err := l.Accounts.CreateTokens(l.t.Context(), access.Operator(), []string{username})
	require.NoError(l.t, err)
	return tokens[0]
}

// Serve starts the listener and the background work, and returns an anonymous client.
func (l *Library) Serve() Client {
	ctx, stop := context.WithCancel(context.Background())
	listening, stopped := make(chan string, 1), make(chan error, 1)
	go func() {
		stopped <- l.App.Serve(ctx, func(url string) error {
			listening <- url
			return nil
		})
		close(listening)
	}()
	l.t.Cleanup(func() {
		stop()
		assert.NoError(l.t, <-stopped)
	})
	return NewClient(l.t, <-listening)
}
