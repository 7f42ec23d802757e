package floorplan_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/rules"
)

func TestRoomsComeByFloorAndName(t *testing.T) {
	l := newLibrary(t)
	want := [][2]string{{"", "Foyer"}, {"0", "Lab"}, {"1", "Lab 1"}, {"2", "annex"}, {"2", "Room 9"}, {"2", "Room 10"}, {"10", "Attic"}}
	plan := floorplan.Plan{TimeZone: "UTC", Rooms: []*floorplan.Room{{Building: "West", Name: "Elsewhere"}}}
	for _, r := range slices.Backward(want) {
		plan.Rooms = append(plan.Rooms, &floorplan.Room{Building: "East", Name: r[1], RoomChange: floorplan.RoomChange{Floor: &r[0]}})
	}
	l.save(plan)

	buildings, err := l.Buildings(t.Context())
	require.NoError(t, err)
	require.Equal(t, "East", buildings[0].Name)
	ids, err := l.RoomIDs(t.Context(), buildings[0].ID)
	require.NoError(t, err)
	require.Len(t, ids, len(want))
	for i, id := range ids {
		assert.Equal(t, want[i][1], l.db.Room.GetX(t.Context(), id).Name)
	}
}

func TestWhatIsAbsentIsNil(t *testing.T) {
	l := newLibrary(t)
	building, err := l.Building(t.Context(), 404)
	require.NoError(t, err)
	assert.Nil(t, building)
	policy, err := l.Policy(t.Context(), 404)
	require.NoError(t, err)
	assert.Nil(t, policy)
}

func TestCreatePolicy(t *testing.T) {
	l := newLibrary(t)
	settings := rules.Standard()
	settings.Step = time.Hour
	_, err := l.CreatePolicy(t.Context(), admin, " exams ", settings)
	require.NoError(t, err)

	_, err = l.CreatePolicy(t.Context(), admin, "exams", settings)
	requireFault(t, err, fault.AlreadyExists, "name")
	_, err = l.CreatePolicy(t.Context(), admin, "a\x00", settings)
	requireFault(t, err, fault.InvalidInput, "name")
	_, err = l.CreatePolicy(t.Context(), admin, "empty", rules.Policy{})
	requireFault(t, err, fault.InvalidInput, "step")

	policies, err := l.Policies(t.Context())
	require.NoError(t, err)
	require.Len(t, policies, 2)
	assert.Equal(t, "exams", policies[0].Name)
	assert.Equal(t, settings, policies[0].Settings)
}

func TestUpdateRoomPolicy(t *testing.T) {
	l := newLibrary(t)
	l.save(hall())
	before := l.room()
	exams, err := l.CreatePolicy(t.Context(), admin, "exams", rules.Standard())
	require.NoError(t, err)

	require.NoError(t, l.UpdateRoom(t.Context(), access.Actor{UserID: 9, Role: access.Admin}, before.ID, floorplan.RoomChange{PolicyID: &exams.ID}))
	assert.Equal(t, exams.ID, l.room().PolicyID)
	assert.Equal(t, before.Hours, l.room().Hours)
	assert.Greater(t, l.room().Version, before.Version)
	entry := l.lastEntry("room.set_policy")
	assert.Equal(t, []any{9, before.ID, "standard", "exams"}, []any{entry.ActorID, entry.RoomID, entry.From, entry.To})

	require.NoError(t, l.UpdateRoom(t.Context(), admin, before.ID, floorplan.RoomChange{PolicyID: new(0)}))
	assert.Equal(t, before.PolicyID, l.room().PolicyID)
}

func TestShorterHoursCutReservations(t *testing.T) {
	l := newLibrary(t)
	l.save(hall(at("A", 1, 1)))
	reader := l.db.User.Create().SetUsername("ada").SetUsernameKey("ada").SaveX(t.Context())
	reservation, err := l.booking.Reserve(t.Context(), access.Actor{UserID: reader.ID, Role: access.Reader},
		booking.Request{SeatID: l.seat("A").ID, StartsAt: nine.Add(time.Hour), EndsAt: nine.Add(4 * time.Hour)})
	require.NoError(t, err)

	mornings := calendar.Week{{Weekday: time.Monday, Opens: calendar.At(8, 0), Closes: calendar.At(12, 0)}}
	require.NoError(t, l.UpdateRoom(t.Context(), admin, l.room().ID, floorplan.RoomChange{Hours: &mornings}))
	assert.Equal(t, nine.Add(3*time.Hour), l.db.Reservation.GetX(t.Context(), reservation.ID).EndsAt.UTC())
	entry := l.lastEntry("room.set_hours")
	assert.Contains(t, entry.From, "Mon 08:00-22:00, Tue")
	assert.Equal(t, "Mon 08:00-12:00", entry.To)

	require.NoError(t, l.UpdateRoom(t.Context(), admin, l.room().ID, floorplan.RoomChange{Hours: new(calendar.Week)}))
	assert.Equal(t, rules.Cancelled, l.db.Reservation.GetX(t.Context(), reservation.ID).Status)
}

func TestUpdateRoomRefusals(t *testing.T) {
	l := newLibrary(t)
	l.save(hall())
	before := l.room()
	update := func(change floorplan.RoomChange) error { return l.UpdateRoom(t.Context(), admin, before.ID, change) }

	requireFault(t, l.UpdateRoom(t.Context(), admin, 404, floorplan.RoomChange{}), fault.NotFound, "id")
	requireFault(t, update(floorplan.RoomChange{PolicyID: new(404), Floor: new("3")}), fault.NotFound, "policyId")
	requireFault(t, update(floorplan.RoomChange{Hours: new(make(calendar.Week, 71))}), fault.InvalidInput, "openingHours")
	requireFault(t, update(floorplan.RoomChange{Hours: &calendar.Week{{Closes: calendar.At(24, 0)}}}), fault.InvalidInput, "openingHours")
	requireFault(t, update(floorplan.RoomChange{Fixtures: &[]rules.Fixture{{Kind: rules.Wall}}}), fault.InvalidInput, "fixtures")
	assert.Equal(t, before.Version, l.room().Version)
}
