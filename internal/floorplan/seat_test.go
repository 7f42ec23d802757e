package floorplan_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent/notice"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/rules"
)

func (l *library) savePlan(seats ...floorplan.Seat) {
	l.t.Helper()
	require.NoError(l.t, l.SaveRoomPlan(l.t.Context(), admin, l.room().ID, floorplan.RoomPlan{Seats: seats}))
}

func TestAPlanOfTwoThousandSeatsIsOneCall(t *testing.T) {
	l := newLibrary(t)
	l.save(hall())
	fixtures := []rules.Fixture{{Kind: rules.Wall, Width: 50, Height: 0.2}}
	require.NoError(t, l.SaveRoomPlan(t.Context(), admin, l.room().ID, floorplan.RoomPlan{Seats: numbered(1, 2_000), Fixtures: &fixtures}))
	assert.Equal(t, fixtures, l.room().Fixtures)

	seats := l.db.Seat.Query().AllX(t.Context())
	require.Len(t, seats, 2_000)
	var rotated []floorplan.Seat
	for i, seat := range seats {
		rotated = append(rotated, floorplan.Seat{ID: seat.ID, Label: seats[(i+1)%len(seats)].Label})
	}
	l.savePlan(rotated...)
	assert.Equal(t, seats[0].ID, l.seat(seats[1].Label).ID)
	assert.Equal(t, fixtures, l.room().Fixtures)

	version := l.room().Version
	l.savePlan(rotated...)
	assert.Equal(t, version, l.room().Version)
}

func TestASeatLeftOutIsRetired(t *testing.T) {
	l := newLibrary(t)
	l.save(hall(at("A", 1, 1), at("B", 2, 1)))
	lost, kept := l.reserve("A"), l.reserve("B")
	revision := l.room().Revision
	l.savePlan(floorplan.Seat{Label: "B"})

	assert.Greater(t, l.room().Revision, revision, "the room's followers must learn of the new plan")
	assert.Equal(t, rules.SeatRetired, l.seat("A").Status)
	assert.Equal(t, lost.SeatID, l.lastEntry("seat.retire").SeatID)
	assert.Equal(t, rules.Cancelled, l.db.Reservation.GetX(t.Context(), lost.ID).Status)
	assert.Equal(t, rules.Pending, l.db.Reservation.GetX(t.Context(), kept.ID).Status)
	assert.Zero(t, l.db.Violation.Query().CountX(t.Context()))
	assert.Equal(t, lost.UserID, l.db.Notice.Query().Where(notice.KindEQ(rules.ReservationWithdrawn)).OnlyX(t.Context()).UserID)
}

func TestARetiredSeatComesBack(t *testing.T) {
	l := newLibrary(t)
	l.save(hall(at("A", 1, 1), at("B", 2, 1)))
	a, b := l.seat("A"), l.seat("B")
	l.savePlan(at("C", 2, 1))

	assert.Equal(t, floorplan.Counts{Updated: 1}, l.save(hall(floorplan.Seat{Label: "A"})).Seats)
	assert.Equal(t, []any{a.ID, rules.SeatFree, 1.0, 1.0}, []any{l.seat("A").ID, l.seat("A").Status, l.seat("A").X, l.seat("A").Y})
	assert.True(t, l.seat("B").Retired)

	l.savePlan(floorplan.Seat{Label: "A"}, floorplan.Seat{ID: b.ID}, floorplan.Seat{Label: "C"})
	assert.Equal(t, b.ID, l.lastEntry("seat.restore").SeatID)
	assert.Greater(t, l.seat("B").Y, 1.0, "its old place is taken")
}

func TestRetiredSeatsDoNotCountTowardTheLimit(t *testing.T) {
	l := newLibrary(t)
	l.save(hall(at("A", 1, 1)))
	l.savePlan(numbered(1, 5_000)...)
	requireFault(t, l.UpdateSeat(t.Context(), admin, l.seat("A").ID, floorplan.Seat{}, new(false)), fault.InvalidInput, "label")
}

func TestARoomCanBeRenumbered(t *testing.T) {
	l := newLibrary(t)
	l.save(hall(numbered(1, 2)...))
	removed, moved := l.seat("1"), l.seat("2")
	l.savePlan(floorplan.Seat{Label: "2"}, floorplan.Seat{ID: moved.ID, Label: "1"})

	assert.Equal(t, moved.ID, l.seat("1").ID)
	assert.Greater(t, l.seat("2").ID, moved.ID, "a new seat")
	removed = l.db.Seat.GetX(t.Context(), removed.ID)
	assert.True(t, removed.Retired)
	assert.Regexp(t, `^1 #\d+$`, removed.Label)
}

func TestAFlawedRoomPlanIsRefusedWhole(t *testing.T) {
	l := newLibrary(t)
	l.save(hall(at("A", 1, 1), at("B", 2, 1)))
	before, a := l.room(), l.seat("A").ID
	for _, c := range []struct {
		second floorplan.Seat
		code   fault.Code
		words  string
	}{
		{floorplan.Seat{ID: 404, Label: "X"}, fault.NotFound, "no such seat"},
		{floorplan.Seat{ID: a, Label: "X"}, fault.InvalidInput, "given twice"},
		{floorplan.Seat{Label: "A"}, fault.InvalidInput, "given twice"},
		{floorplan.Seat{}, fault.InvalidInput, "name is needed"},
		{at("X", 1, 1), fault.InvalidInput, "same position"},
		{floorplan.Seat{Label: "X", Eligibility: new(rules.Eligibility("faculty"))}, fault.InvalidInput, "line 1, column 1"},
	} {
		err := l.SaveRoomPlan(t.Context(), admin, before.ID, floorplan.RoomPlan{Seats: []floorplan.Seat{{ID: a}, c.second}})
		requireFault(t, err, c.code, "seats")
		assert.Regexp(t, "^Entry 2 of the plan: .*"+c.words, err.Error())
	}
	requireFault(t, l.SaveRoomPlan(t.Context(), admin, 404, floorplan.RoomPlan{}), fault.NotFound, "roomId")
	assert.Equal(t, before.Version, l.room().Version)
}

func TestUpdateSeat(t *testing.T) {
	l := newLibrary(t)
	l.save(hall(at("A", 1, 1), at("B", 2, 1)))
	update := func(label string, change floorplan.Seat, retired *bool) error {
		return l.UpdateSeat(t.Context(), admin, l.seat(label).ID, change, retired)
	}
	law := rules.Eligibility(`"law" in groups`)
	require.NoError(t, update("A", floorplan.Seat{Eligibility: &law}, nil))
	require.NoError(t, update("A", floorplan.Seat{Label: "Z"}, nil))
	assert.Equal(t, law, l.seat("Z").Eligibility)
	assert.False(t, l.seat("B").Retired)

	requireFault(t, update("Z", floorplan.Seat{Label: "B"}, nil), fault.AlreadyExists, "label")
	requireFault(t, update("Z", at("", 2, 1), nil), fault.InvalidInput, "position")
	requireFault(t, update("Z", floorplan.Seat{Eligibility: new(rules.Eligibility("1 +"))}, nil), fault.InvalidInput, "eligibility")
	requireFault(t, l.UpdateSeat(t.Context(), admin, 404, floorplan.Seat{}, nil), fault.NotFound, "id")

	require.NoError(t, update("Z", floorplan.Seat{}, new(true)))
	require.NoError(t, update("Z", floorplan.Seat{Area: new("Quiet")}, nil))
	assert.Equal(t, rules.SeatRetired, l.seat("Z").Status)
	require.NoError(t, update("Z", floorplan.Seat{}, new(false)))
	assert.Equal(t, rules.SeatFree, l.seat("Z").Status)
}
