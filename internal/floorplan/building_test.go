package floorplan_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/store"
)

func TestABuildingsLife(t *testing.T) {
	l := newLibrary(t)
	ctx := t.Context()
	east, err := l.CreateBuilding(ctx, admin, " East ", "Asia/Shanghai")
	require.NoError(t, err)
	l.save(hall())
	before := l.room()

	requireFault(t, failure(l.CreateBuilding(ctx, admin, "East", "UTC")), fault.AlreadyExists, "name")
	requireFault(t, failure(l.CreateBuilding(ctx, admin, "", "UTC")), fault.InvalidInput, "name")
	requireFault(t, failure(l.CreateBuilding(ctx, admin, "West", "")), fault.InvalidInput, "timeZone")
	requireFault(t, failure(l.UpdateBuilding(ctx, admin, before.BuildingID, new("East"), nil)), fault.AlreadyExists, "name")
	requireFault(t, failure(l.UpdateBuilding(ctx, admin, 404, nil, nil)), fault.NotFound, "id")
	require.NoError(t, failure(l.UpdateBuilding(ctx, admin, before.BuildingID, new("Main"), nil)))
	assert.Equal(t, before.Version, l.room().Version)

	renamed, err := l.UpdateBuilding(ctx, admin, before.BuildingID, new("Old"), nil)
	require.NoError(t, err)
	assert.Equal(t, "Old", renamed.Name)
	assert.Greater(t, l.room().Revision, before.Revision, "maps must learn of the name")
	assert.Equal(t, "Old Europe/Berlin", l.lastEntry("building.update").To)

	requireFault(t, l.DeleteBuilding(ctx, admin, before.BuildingID), fault.InvalidState, "id")
	l.db.Closure.Create().SetBuildingID(east.ID).SetStartsAt(nine).SetEndsAt(calendar.Forever()).SetReason("Sold").ExecX(ctx)
	require.NoError(t, l.DeleteBuilding(ctx, admin, east.ID))
	assert.Zero(t, l.db.Closure.Query().CountX(ctx))
	assert.Equal(t, "East Asia/Shanghai", l.lastEntry("building.delete").From)
	requireFault(t, l.DeleteBuilding(ctx, admin, east.ID), fault.NotFound, "id")
}

func TestTheZoneStaysWhileReservationsAreLive(t *testing.T) {
	l := newLibrary(t)
	l.save(hall(at("A", 1, 1)))
	l.reserve("A")
	id := l.room().BuildingID

	_, err := l.UpdateBuilding(t.Context(), admin, id, nil, new("America/Chicago"))
	requireFault(t, err, fault.InvalidState, "timeZone")
	assert.ErrorContains(t, err, "live reservations (1)")
	require.NoError(t, failure(l.UpdateBuilding(t.Context(), admin, id, new("Old"), new("Europe/Berlin"))))

	require.NoError(t, l.UpdateSeat(t.Context(), admin, l.seat("A").ID, floorplan.Seat{}, new(true)))
	require.NoError(t, failure(l.UpdateBuilding(t.Context(), admin, id, nil, new("America/Chicago"))))
	assert.Equal(t, "America/Chicago", l.db.Building.GetX(t.Context(), id).TimeZone.String())
}

func TestABuildingsEditMissesNoNewRoom(t *testing.T) {
	l := newLibrary(t)
	l.save(hall())
	r := l.room()
	err := l.meanwhile(func(tx *store.Tx) error {
		return tx.Room.Create().SetBuildingID(r.BuildingID).SetPolicyID(r.PolicyID).SetName("Attic").SetHours(r.Hours).Exec(t.Context())
	}, func() error { return failure(l.UpdateBuilding(t.Context(), admin, r.BuildingID, new("Old"), nil)) })
	requireFault(t, err, fault.Busy, "")
}
