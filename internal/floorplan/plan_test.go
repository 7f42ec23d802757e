package floorplan_test

import (
	"math"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

func numbered(from, to int) (seats []floorplan.Seat) {
	for i := from; i <= to; i++ {
		seats = append(seats, floorplan.Seat{Label: strconv.Itoa(i), Origin: i})
	}
	return seats
}

func TestSaveCreatesWithDefaults(t *testing.T) {
	l := newLibrary(t)
	assert.Equal(t, floorplan.Outcome{
		Buildings: floorplan.Counts{Created: 1}, Rooms: floorplan.Counts{Created: 1}, Seats: floorplan.Counts{Created: 2},
	}, l.save(hall(at("A", 1, 2), at("B", 2, 2))))

	assert.Equal(t, calendar.Daily(calendar.At(8, 0), calendar.At(22, 0)), l.room().Hours)
	assert.Equal(t, rules.StandardPolicy, l.room().Edges.Policy.Name)
	b := l.seat("B")
	assert.Equal(t, []any{rules.Reservable, rules.SeatFree, 2.0, 2.0}, []any{b.Kind, b.Status, b.X, b.Y})
	assert.Equal(t, b.ID, l.lastEntry("seat.create").SeatID)
}

func TestSavingAgainChangesNothing(t *testing.T) {
	l := newLibrary(t)
	plan := hall(at("A", 1, 1), floorplan.Seat{Label: "B", Area: new("Quiet"), Features: &[]string{"power"}})
	plan.Rooms[0].RoomChange = floorplan.RoomChange{
		Floor: new("2"), Hours: new(calendar.Daily(0, 0)), PolicyID: new(0),
		Fixtures: &[]rules.Fixture{{Kind: rules.Label, Width: 2.1, Height: 1, Text: new("Exit")}},
	}
	l.save(plan)
	version, entries := l.room().Version, l.db.AuditEntry.Query().CountX(t.Context())

	assert.Equal(t, floorplan.Outcome{
		Buildings: floorplan.Counts{Unchanged: 1}, Rooms: floorplan.Counts{Unchanged: 1}, Seats: floorplan.Counts{Unchanged: 2},
	}, l.save(plan))
	assert.Equal(t, version, l.room().Version)
	assert.Equal(t, entries, l.db.AuditEntry.Query().CountX(t.Context()))
}

func TestSaveChangesOnlyWhatIsGiven(t *testing.T) {
	l := newLibrary(t)
	full := at("A", 4, 5)
	full.Kind, full.Area, full.Features = rules.WalkIn, new("Quiet"), &[]string{"power"}
	l.save(hall(full, at("B", 1, 1)))
	before := l.room().Version

	assert.Equal(t, floorplan.Counts{Updated: 1}, l.save(hall(floorplan.Seat{Label: "A", Area: new("")})).Seats)
	a := l.seat("A")
	assert.Nil(t, a.Area)
	assert.Equal(t, []any{rules.WalkIn, 4.0, 5.0, []string{"power"}}, []any{a.Kind, a.X, a.Y, a.Features})
	assert.Greater(t, a.Version, before, "maps must learn of the change")
	assert.LessOrEqual(t, l.seat("B").Version, before)
	assert.Contains(t, l.lastEntry("seat.update").From, "Quiet")
}

func TestPreviewCountsAndChangesNothing(t *testing.T) {
	l := newLibrary(t)
	l.save(hall(at("A", 1, 1), at("B", 2, 1)))
	plan := hall(at("A", 1, 1), at("B", 3, 1), at("C", 4, 1))

	foreseen, err := l.Preview(t.Context(), admin, plan)
	require.NoError(t, err)
	assert.Equal(t, floorplan.Counts{Created: 1, Updated: 1, Unchanged: 1}, foreseen.Seats)
	assert.Equal(t, foreseen, l.save(plan))
}

func TestSeatsMaySwapPlaces(t *testing.T) {
	l := newLibrary(t)
	l.save(hall(at("A", 1, 1), at("B", 2, 1)))
	l.save(hall(at("A", 2, 1), at("B", 1, 1)))
	assert.Equal(t, []float64{2, 1}, []float64{l.seat("A").X, l.seat("B").X})
}

func TestGridNeverLandsOnAnotherSeat(t *testing.T) {
	l := newLibrary(t)
	l.save(hall(append(numbered(1, 25), at("A", 1, 1), at("B", 2, 3.5))...))
	first := l.seat("1")
	l.save(hall(numbered(1, 60)...))

	seats := l.db.Seat.Query().AllX(t.Context())
	require.Len(t, seats, 62)
	for i, a := range seats {
		for _, b := range seats[:i] {
			require.GreaterOrEqual(t, math.Hypot(a.X-b.X, a.Y-b.Y), 1.0, "%s and %s", a.Label, b.Label)
		}
	}
	assert.Equal(t, first.Version, l.seat("1").Version, "a seat that has a place keeps it")
}

func TestFlawedPlansAreRefusedWhole(t *testing.T) {
	for name, c := range map[string]struct {
		seat  floorplan.Seat
		field string
	}{
		"a label twice":        {floorplan.Seat{Label: "new"}, "seat"},
		"no label":             {floorplan.Seat{Label: " "}, "seat"},
		"a NUL":                {floorplan.Seat{Label: "a\x00"}, "seat"},
		"a long label":         {floorplan.Seat{Label: strings.Repeat("座", 101)}, "seat"},
		"on a stored seat":     {at("X", 1, 1), "position"},
		"on a planned seat":    {at("X", 2, 2), "position"},
		"nowhere":              {at("X", math.NaN(), 1), "position"},
		"far away":             {at("X", 1, 1e9), "position"},
		"an unknown kind":      {floorplan.Seat{Label: "X", Kind: "SOFA"}, "kind"},
		"an area with a NUL":   {floorplan.Seat{Label: "X", Area: new("\x00")}, "area"},
		"a feature with a NUL": {floorplan.Seat{Label: "X", Features: &[]string{"\x00"}}, "features"},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLibrary(t)
			l.save(hall(at("stored", 1, 1)))
			c.seat.Origin = 7
			_, err := l.Save(t.Context(), admin, hall(at("new", 2, 2), c.seat))
			requireFault(t, err, fault.InvalidInput, c.field)
			var flaws floorplan.Flaws
			require.ErrorAs(t, err, &flaws)
			assert.Equal(t, []int{7}, store.Column(flaws, func(f floorplan.Flaw) int { return f.Origin }))
			assert.Equal(t, 1, l.db.Seat.Query().CountX(t.Context()))
		})
	}
}

func TestRoomHoldsFiveThousandSeats(t *testing.T) {
	l := newLibrary(t)
	l.save(hall(numbered(1, 5_000)...))
	_, err := l.Save(t.Context(), admin, hall(numbered(5_000, 5_001)...))
	requireFault(t, err, fault.InvalidInput, "seat")
	assert.ErrorContains(t, err, "more than 5000 seats")
}

func TestTimeZone(t *testing.T) {
	l := newLibrary(t)
	saveIn := func(zone string) error {
		plan := hall(at("A", 1, 1))
		plan.TimeZone = zone
		_, err := l.Save(t.Context(), admin, plan)
		return err
	}
	assert.ErrorContains(t, saveIn(""), "needs a time zone")
	requireFault(t, saveIn("Mars/Olympus"), fault.InvalidInput, "timeZone")
	require.NoError(t, saveIn("Asia/Shanghai"))
	require.NoError(t, saveIn(""))
	assert.ErrorContains(t, saveIn("Europe/Berlin"), "is in the time zone Asia/Shanghai")
	assert.Equal(t, "Asia/Shanghai", l.db.Building.Query().OnlyX(t.Context()).TimeZone.String())
}

func TestRacingSavesCreateEachThingOnce(t *testing.T) {
	l := newLibrary(t)
	outcomes, errs := make([]floorplan.Outcome, 8), make([]error, 8)
	var racers sync.WaitGroup
	for i := range outcomes {
		racers.Go(func() { outcomes[i], errs[i] = l.Save(t.Context(), admin, hall(numbered(1, 50)...)) })
	}
	racers.Wait()

	created := 0
	for i, outcome := range outcomes {
		assert.Contains(t, []fault.Code{"", fault.Busy}, fault.CodeOf(errs[i]), "%v", errs[i])
		created += outcome.Seats.Created
	}
	assert.Equal(t, 50, created)
	assert.Equal(t, 50, l.db.Seat.Query().CountX(t.Context()))
}

func TestOnlyAdminsChangePlaces(t *testing.T) {
	l := newLibrary(t)
	staff := access.Actor{UserID: 1, Role: access.Staff}
	_, saveErr := l.Save(t.Context(), staff, hall())
	_, previewErr := l.Preview(t.Context(), staff, hall())
	_, policyErr := l.CreatePolicy(t.Context(), staff, "exams", rules.Standard())
	ctx := t.Context()
	for i, err := range []error{
		saveErr, previewErr, policyErr,
		failure(l.CreateBuilding(ctx, staff, "East", "UTC")), failure(l.UpdateBuilding(ctx, staff, 1, nil, nil)), l.DeleteBuilding(ctx, staff, 1),
		failure(l.CreateRoom(ctx, staff, 1, floorplan.RoomChange{})), l.UpdateRoom(ctx, staff, 1, floorplan.RoomChange{}), l.DeleteRoom(ctx, staff, 1),
		l.SaveRoomPlan(ctx, staff, 1, floorplan.RoomPlan{}), l.UpdateSeat(ctx, staff, 1, floorplan.Seat{}, nil), l.ReissueSeatCode(ctx, staff, 1),
		failure(l.UpdatePolicy(ctx, staff, 1, nil, nil)), l.DeletePolicy(ctx, staff, 1), failure(l.ImportPolicy(ctx, staff, "")),
	} {
		assert.Equal(t, fault.Forbidden, fault.CodeOf(err), "call %d", i)
	}
}
