package demo

import (
	"context"
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/auditentry"
	"github.com/carrel-app/carrel/ent/reservation"
	entroom "github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func furnish(t *testing.T, clock store.Clock) *Library {
	t.Parallel()
	a, err := app.Open(t.Context(), app.Config{Listen: "127.0.0.1:0", DatabaseURL: testenv.Database(t), Clock: clock})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, a.Close()) })
	l, err := Furnish(t.Context(), a, 1)
	require.NoError(t, err)
	return l
}

func requireSoundAndHalfFull(t *testing.T, l *Library) {
	t.Helper()
	problems, err := l.app.Booking.Check(t.Context())
	require.NoError(t, err)
	require.Empty(t, problems)
	require.Zero(t, l.app.Booking.Splits())
	seats := l.app.DB.Seat.Query()
	taken := seats.Clone().Where(seat.StatusNEQ(rules.SeatFree)).CountX(t.Context())
	require.InDelta(t, 0.5, float64(taken)/float64(seats.CountX(t.Context())), 0.12)
}

func TestNothingStandsOnASeat(t *testing.T) {
	const reach = 0.4
	total := 0
	for _, d := range designs() {
		total += len(d.Seats)
		for i, s := range d.Seats {
			require.True(t, min(s.At.X, s.At.Y, d.width-s.At.X, d.height-s.At.Y) > reach, "%s: %s is outside", d.Name, s.Label)
			for _, other := range d.Seats[:i] {
				if math.Hypot(s.At.X-other.At.X, s.At.Y-other.At.Y) < 1 {
					t.Errorf("%s: %s touches %s", d.Name, s.Label, other.Label)
				}
			}
			for _, f := range *d.Fixtures {
				if min(s.At.X+reach-f.X, f.X+f.Width-s.At.X+reach, s.At.Y+reach-f.Y, f.Y+f.Height-s.At.Y+reach) > 0.001 {
					t.Errorf("%s: %s is under %+v", d.Name, s.Label, f)
				}
			}
		}
	}
	assert.InDelta(t, 2_000, total, 200)
}

func TestFurnishAndRun(t *testing.T) {
	l := furnish(t, nil)
	requireSoundAndHalfFull(t, l)
	db := l.app.DB
	assert.Greater(t, db.Reservation.Query().Where(reservation.StatusEQ(rules.Completed)).CountX(t.Context()), 1_000, "history")
	assert.Equal(t, []access.Role{access.Reader, access.Reader, access.Reader, access.Staff, access.Admin},
		store.Column(l.SignIns, func(s SignIn) access.Role { return s.Role }))
	assert.Equal(t, finalists*listLength, db.Preference.Query().CountX(t.Context()), "a round of thesis topics")
	_, err := Furnish(t.Context(), l.app, 1)
	assert.Equal(t, fault.InvalidState, fault.CodeOf(err))

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	before, done := db.Room.Query().AllX(ctx), make(chan error, 1)
	go func() { done <- l.Run(ctx) }()
	for _, r := range before {
		require.Eventually(t, func() bool { return db.Room.Query().Where(entroom.ID(r.ID), entroom.VersionGT(r.Version)).ExistX(ctx) },
			time.Minute, 50*time.Millisecond, "%s stands still", r.Name)
	}
	stop()
	require.NoError(t, <-done)
}

func TestTheCrowdKeepsGoingThroughTheNight(t *testing.T) {
	zone, err := localZone()
	require.NoError(t, err)
	now := time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	now = zone.Day(zone.Date(now)).End.Add(-time.Hour)
	l := furnish(t, func() time.Time { return now })
	db := l.app.DB
	opened := db.AuditEntry.Query().Order(ent.Desc(auditentry.FieldID)).FirstIDX(t.Context())

	// Turns are taken in large batches, until every reservation made at the opening has ended.
	for end := now.Add(4 * time.Hour); now.Before(end); now = now.Add(2 * time.Minute) {
		require.NoError(t, l.app.Booking.Sweep(t.Context()))
		require.NoError(t, l.crowd.eachDesk(func(r *room, d *desk) (err error) {
			if chance(0.5) {
				_, err = l.crowd.turn(t.Context(), r, d, now)
			}
			return err
		}))
	}
	requireSoundAndHalfFull(t, l)

	since := db.AuditEntry.Query().Where(auditentry.IDGT(opened)).GroupBy(auditentry.FieldAction).StringsX(t.Context())
	for _, action := range []rules.Action{rules.Reserve, rules.Cancel, rules.CheckIn, rules.StepAway, rules.Return, rules.CheckOut, rules.MissDeadline} {
		assert.Contains(t, since, string(action))
	}
	assert.False(t, db.User.Query().Where(user.PasswordHashNotNil(), user.HasReservations()).ExistX(t.Context()), "visitors are left alone")
}
