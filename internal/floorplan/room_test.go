package floorplan_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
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
		plan.Rooms = append(plan.Rooms, &floorplan.Room{Building: "East", Name: r[1], Floor: &r[0]})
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
	require.Len(t, policies, 1+len(rules.Presets()))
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
	reservation := l.reserve("A")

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
	requireFault(t, update(floorplan.RoomChange{Fixtures: &[]rules.Fixture{{Kind: "POND", Width: 1, Height: 1}}}), fault.InvalidInput, "fixtures")
	requireFault(t, update(floorplan.RoomChange{Name: new(" ")}), fault.InvalidInput, "name")

	crowded := calendar.Exceptions{}
	for day := range calendar.Date(1_001) {
		crowded[day] = nil
	}
	for _, exceptions := range []calendar.Exceptions{crowded, {monday: make([]calendar.Stretch, 11)}, {monday: {{From: -1}}}} {
		requireFault(t, update(floorplan.RoomChange{Exceptions: &exceptions}), fault.InvalidInput, "hoursExceptions")
	}
	var daily []floorplan.DatedPolicy
	for day := range calendar.Date(101) {
		daily = append(daily, floorplan.DatedPolicy{From: day, To: day})
	}
	for _, dated := range [][]floorplan.DatedPolicy{daily, {{From: 2, To: 1}}, {{From: 5, To: 9}, {From: 1, To: 5}}} {
		requireFault(t, update(floorplan.RoomChange{Dated: &dated}), fault.InvalidInput, "datedPolicies")
	}
	requireFault(t, update(floorplan.RoomChange{Dated: &[]floorplan.DatedPolicy{{PolicyID: 404}}}), fault.NotFound, "datedPolicies")
	assert.Equal(t, before.Version, l.room().Version)
}

var monday, _ = calendar.ParseDate("2027-03-01")

func TestCreateRoom(t *testing.T) {
	l := newLibrary(t)
	building, err := l.CreateBuilding(t.Context(), admin, "Main", "Europe/Berlin")
	require.NoError(t, err)
	change := floorplan.RoomChange{
		Name: new(" Hall "), Hidden: new(true), Exceptions: &calendar.Exceptions{monday: nil}, Dated: &[]floorplan.DatedPolicy{{From: monday, To: monday}},
	}
	id, err := l.CreateRoom(t.Context(), admin, building.ID, change)
	require.NoError(t, err)
	r := l.room()
	assert.Equal(t, []any{id, "Hall", true, *change.Exceptions, "standard"}, []any{r.ID, r.Name, r.Hidden, r.Exceptions, r.Edges.Policy.Name})
	assert.Equal(t, monday, r.QueryDatedPolicies().OnlyX(t.Context()).FirstDay)
	assert.Equal(t, r.Hours, l.db.Schedule.Query().OnlyX(t.Context()).Hours)
	assert.Equal(t, id, l.lastEntry("room.set_hidden").RoomID)

	requireFault(t, failure(l.CreateRoom(t.Context(), admin, building.ID, change)), fault.AlreadyExists, "name")
	requireFault(t, failure(l.CreateRoom(t.Context(), admin, 404, change)), fault.NotFound, "buildingId")
	requireFault(t, failure(l.CreateRoom(t.Context(), admin, building.ID, floorplan.RoomChange{})), fault.InvalidInput, "name")
	other, err := l.CreateRoom(t.Context(), admin, building.ID, floorplan.RoomChange{Name: new("Attic")})
	require.NoError(t, err)
	requireFault(t, l.UpdateRoom(t.Context(), admin, other, floorplan.RoomChange{Name: new("Hall")}), fault.AlreadyExists, "name")

	require.NoError(t, l.UpdateRoom(t.Context(), admin, id, floorplan.RoomChange{Name: new("Great Hall"), Hidden: new(false)}))
	r = l.db.Room.GetX(t.Context(), id)
	assert.Equal(t, []any{"Great Hall", false, *change.Exceptions}, []any{r.Name, r.Hidden, r.Exceptions})
}

func TestExceptionsCutReservationsAndAreRemembered(t *testing.T) {
	l := newLibrary(t)
	l.save(hall(at("A", 1, 1)))
	reservation := l.reserve("A")
	short := calendar.Exceptions{monday: {{From: calendar.At(8, 0), Until: calendar.At(12, 0)}}, monday + 1: nil}
	for _, change := range []floorplan.RoomChange{{Exceptions: &short}, {Exceptions: &short}, {Floor: new("2")}, {Hours: new(calendar.Daily(0, 0))}} {
		require.NoError(t, l.UpdateRoom(t.Context(), admin, l.room().ID, change))
	}
	assert.Equal(t, nine.Add(3*time.Hour), l.db.Reservation.GetX(t.Context(), reservation.ID).EndsAt.UTC())
	assert.Equal(t, "2027-03-01 08:00-12:00, 2027-03-02 closed", l.lastEntry("room.set_exceptions").To)

	schedules := l.db.Schedule.Query().Order(ent.Asc("id")).AllX(t.Context())
	require.Len(t, schedules, 3, "the import, the exceptions and the hours")
	assert.Empty(t, schedules[0].Exceptions)
	assert.Equal(t, []any{calendar.Daily(0, 0), short, nine}, []any{schedules[2].Hours, schedules[2].Exceptions, schedules[2].Since.UTC()})
}

func TestDatedPoliciesAreReplacedWhole(t *testing.T) {
	l := newLibrary(t)
	l.save(hall())
	set := func(dated ...floorplan.DatedPolicy) (version int) {
		require.NoError(t, l.UpdateRoom(t.Context(), admin, l.room().ID, floorplan.RoomChange{Dated: &dated}))
		require.Equal(t, len(dated), l.db.DatedPolicy.Query().CountX(t.Context()))
		return l.room().Version
	}
	first, second := floorplan.DatedPolicy{From: monday, To: monday + 6}, floorplan.DatedPolicy{From: monday + 7, To: monday + 7}
	version := set(first, second)
	assert.Equal(t, version, set(second, first))
	assert.Greater(t, set(second), version)
	set()
}

func TestDeleteRoomTakesAllThatIsItsOwn(t *testing.T) {
	l := newLibrary(t)
	ctx := t.Context()
	plan := hall(at("A", 1, 1))
	plan.Rooms[0].Dated = &[]floorplan.DatedPolicy{{From: monday, To: monday}}
	plan.Rooms = append(plan.Rooms, &floorplan.Room{Building: "Main", Name: "Attic", Seats: numbered(1, 1)})
	l.save(plan)
	doomed, other := l.seat("A"), l.seat("1")
	past := func() *ent.ClosureCreate {
		return l.db.Closure.Create().SetStartsAt(nine.Add(-time.Hour)).SetEndsAt(nine).SetReason("Paint")
	}
	past().SetRoomID(doomed.RoomID).ExecX(ctx)
	past().SetSeatIds([]int{doomed.ID}).ExecX(ctx)
	past().SetSeatIds([]int{doomed.ID, other.ID}).ExecX(ctx)

	require.NoError(t, l.DeleteRoom(ctx, admin, doomed.RoomID))
	assert.Equal(t, other.RoomID, l.room().ID)
	assert.Equal(t, other.RoomID, l.db.Schedule.Query().OnlyX(ctx).RoomID)
	assert.Equal(t, []int{other.ID}, l.db.Closure.Query().OnlyX(ctx).SeatIds)
	assert.Equal(t, "Hall", l.lastEntry("room.delete").From)
	requireFault(t, l.DeleteRoom(ctx, admin, doomed.RoomID), fault.NotFound, "id")
}

func TestARoomWithHistoryIsNotDeleted(t *testing.T) {
	l := newLibrary(t)
	plan := hall(at("A", 1, 1))
	plan.Rooms = append(plan.Rooms, &floorplan.Room{Building: "Main", Name: "Attic", Seats: numbered(1, 1)})
	l.save(plan)
	l.db.Stint.Create().SetReservation(l.reserve("A")).SetSeatID(l.seat("1").ID).SetStartedAt(nine.Add(-time.Hour)).SetEndedAt(nine).ExecX(t.Context())
	for _, label := range []string{"A", "1"} {
		err := l.DeleteRoom(t.Context(), admin, l.seat(label).RoomID)
		requireFault(t, err, fault.InvalidState, "id")
		assert.ErrorContains(t, err, "Hide the room")
	}
}
