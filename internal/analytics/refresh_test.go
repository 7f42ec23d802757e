package analytics_test

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/analytics"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

func TestATransactionThatCommitsLateIsNotMissed(t *testing.T) {
	l := newLibrary(t)
	hall := l.AddRoom("Hall", 3)
	stays := func() int { return l.report(hall, "2027-02-01", "2027-02-28").Totals().Stays() }
	require.NoError(t, l.DB.Write(t.Context(), func(slow *store.Tx) error {
		l.write(slow, stayed(hall.Seats[0], between("2027-02-01 09:00", "2027-02-01 10:00")))
		l.load(stayed(hall.Seats[1], between("2027-02-02 09:00", "2027-02-02 10:00")))
		l.write(slow, stayed(hall.Seats[2], between("2027-02-03 09:00", "2027-02-03 10:00")))
		l.load(stayed(hall.Seats[1], between("2027-02-04 09:00", "2027-02-04 10:00")))
		assert.Equal(t, 2, stays())
		assert.Equal(t, 3, l.count(`report_unread`))
		return nil
	}))
	assert.Equal(t, 4, stays())
	assert.Equal(t, 1, l.count(`report_unread`))
}

func TestAGapThatIsNeverFilledIsGivenUp(t *testing.T) {
	l := newLibrary(t)
	l.execute(`SELECT nextval('audit_entries_id_seq')`)
	l.AddRoom("Hall", 1)
	l.refresh()
	assert.Equal(t, 2, l.count(`report_unread`))
	l.execute(`UPDATE report_unread SET since = since - interval '25 hours'`)
	l.refresh()
	assert.Equal(t, 1, l.count(`report_unread`))
}

func TestAnImportShowsAsIncompleteUntilItIsWorkedOut(t *testing.T) {
	l := newLibrary(t)
	hall := l.AddRoom("Hall", 1)
	february := analytics.Scope{From: date("2027-02-01"), To: date("2027-02-28")}
	assert.Nil(t, l.read(february).AsOf)
	l.refresh()
	l.load(stayed(hall.Seats[0], between("2027-02-01 09:00", "2027-02-01 10:00")))
	assert.False(t, l.read(february).Complete)

	// MarkStale is enough, with no trace in the audit log.
	l.Damaged = true
	l.execute(`DELETE FROM audit_entries WHERE action = 'reservation.import'`)
	assert.Equal(t, 1, l.report(hall, "2027-02-01", "2027-02-28").Totals().Stays())
}

func TestNodesRefreshAndRebuildSideBySide(t *testing.T) {
	l := newLibrary(t)
	// So many seats that the history takes several steps.
	hall := l.AddRoom("Hall", 2_000)
	l.load(stayed(hall.Seats[0], between("2026-12-01 09:00", "2026-12-01 10:00")))
	var nodes sync.WaitGroup
	for _, node := range []*apptest.Library{l.Library, l.Peer()} {
		nodes.Go(func() { assert.NoError(t, node.Analytics.Refresh(t.Context())) })
	}
	nodes.Go(func() { assert.NoError(t, l.Analytics.Rebuild(t.Context(), admin)) })
	l.load(stayed(hall.Seats[1], between("2027-01-01 09:00", "2027-01-01 11:00")))
	nodes.Wait()

	figures := l.report(hall, "2026-01-01", "2027-12-31").Totals()
	assert.Equal(t, []float64{180, 2_000 * 90 * 14 * 60}, []float64{figures.OccupiedMinutes(), figures.OpenMinutes()})
}

func TestARefreshThatFailsMidwayOnlySaysSo(t *testing.T) {
	l := newLibrary(t)
	l.AddRoom("Hall", 1)
	l.execute(`ALTER TABLE schedules RENAME TO mislaid`)
	require.ErrorContains(t, l.Analytics.Refresh(t.Context()), "schedules")
	l.execute(`ALTER TABLE mislaid RENAME TO schedules`)
	l.refresh()
}

func TestARebuildMendsDamage(t *testing.T) {
	l := newLibrary(t)
	hall := l.AddRoom("Hall", 1)
	l.load(stayed(hall.Seats[0], between("2027-02-01 09:00", "2027-02-01 10:00")))
	before := l.report(hall, "2027-01-01", "2027-02-28")
	l.execute(`UPDATE report_sheets SET figures = substr(figures, 1, 7)`)
	_, err := l.Analytics.Report(t.Context(), admin, before.Scope)
	require.ErrorContains(t, err, "carrel reports rebuild")

	assert.Equal(t, fault.Forbidden, fault.CodeOf(l.Analytics.Rebuild(t.Context(), l.staff)))
	require.NoError(t, l.Analytics.Rebuild(t.Context(), admin))
	assert.Equal(t, before.Days(), l.read(before.Scope).Days())
}

func TestADeletedRoomLeavesNothing(t *testing.T) {
	l := newLibrary(t)
	hall := l.AddRoom("Hall", 1)
	l.Advance(at("12:00"))
	l.refresh()
	require.NoError(t, l.Floorplan.DeleteRoom(t.Context(), admin, hall.ID))
	l.refresh()
	assert.Zero(t, l.count(`report_sheets`)+l.count(`report_events`)+l.count(`report_rooms`))
}

func TestErasedAndForgottenPeopleLeaveOnlyTheirStatistics(t *testing.T) {
	for name, remove := range map[string]func(*library, access.Actor) error{
		"erased": func(l *library, ada access.Actor) error { return l.People.Erase(l.t.Context(), admin, ada.UserID) },
		"forgotten": func(l *library, _ access.Actor) error {
			l.Jump(at("2027-06-01 00:00"))
			require.NoError(l.t, l.People.SetRetention(l.t.Context(), admin, 1))
			return l.People.Forget(l.t.Context())
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLibrary(t)
			hall, ada := l.AddRoom("Hall", 1), l.AddReaders(1)[0]
			l.reserve(ada, hall.Seats[0], between("09:00", "10:00"))
			l.Advance(at("2027-03-20 00:00"))
			report := l.report(hall, apptest.Monday, "2027-03-19")
			named := func() []analytics.Ranked {
				people, err := l.Analytics.People(t.Context(), l.staff, report, analytics.MostViolations, 10)
				require.NoError(t, err)
				return people
			}
			require.Len(t, named(), 1)

			require.NoError(t, remove(l, ada))
			assert.Empty(t, named(), "before any refresh")
			assert.Equal(t, report.Totals(), l.report(hall, apptest.Monday, "2027-03-19").Totals())
			assert.Zero(t, l.count(`report_sheets WHERE people <> '' OR named_ids <> '{}'`))
		})
	}
}
