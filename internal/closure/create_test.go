package closure_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/closure"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/place"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

func TestAClosureEndsOrCutsWhatIsInIt(t *testing.T) {
	l := newLibrary(t)
	inside, early, late := l.reserve(l.hall.seats[0], between(12, 13)), l.reserve(l.hall.seats[1], between(10, 14)), l.reserve(l.hall.seats[2], between(11, 15))
	touching, elsewhere := l.reserve(l.hall.seats[0], between(13, 14)), l.reserve(l.attic.seats[0], between(12, 13))
	request := closure.Request{RoomID: l.hall.ID, Span: between(12, 13), Reason: "A leak"}

	affected, err := l.Preview(t.Context(), staff, request)
	require.NoError(t, err)
	kept := map[int]float64{}
	for _, a := range affected {
		kept[a.Reservation.ID] = a.Kept.Length().Hours()
	}
	assert.Equal(t, map[int]float64{inside.ID: 0, early.ID: 2, late.ID: 2}, kept)
	l.expect(inside, rules.Pending, between(12, 13))
	assert.Zero(t, l.db.Closure.Query().CountX(t.Context()))
	assert.Empty(t, l.entries("closure.create"))

	l.close(request)
	l.expect(inside, rules.Cancelled, between(12, 13), rules.ReservationWithdrawn)
	l.expect(early, rules.Pending, between(10, 12), rules.ReservationShortened)
	l.expect(late, rules.Pending, between(13, 15), rules.ReservationShortened)
	l.expect(touching, rules.Pending, between(13, 14))
	l.expect(elsewhere, rules.Pending, between(12, 13))
	assert.Zero(t, l.db.Violation.Query().CountX(t.Context()))
	require.Error(t, failure(l.tryToReserve(l.hall.seats[3], between(11, 13))))
	l.reserve(l.hall.seats[3], between(11, 12))
}

func TestWhoeverIsSeatedIsReleased(t *testing.T) {
	l := newLibrary(t)
	seated, err := l.booking.SitDown(t.Context(), l.addReader(), booking.Request{SeatID: l.hall.seats[0], EndsAt: at(12)})
	require.NoError(t, err)
	created := l.close(closure.Request{RoomID: l.hall.ID, Span: between(7, 10)})
	assert.True(t, created.StartsAt.Equal(at(9)), "a past start means now")
	l.expect(seated, rules.Released, between(9, 12), rules.ReservationWithdrawn)
	assert.Zero(t, l.db.Violation.Query().CountX(t.Context()))
}

func TestAnAssignedSeatIsOnlySuspended(t *testing.T) {
	l := newLibrary(t)
	seat, term := l.hall.seats[0], between(9, 90*24)
	require.NoError(t, l.places.UpdateSeat(t.Context(), admin, seat, floorplan.Seat{Kind: rules.Assigned}, nil))
	assigned, err := l.booking.Assign(t.Context(), staff,
		booking.Request{SeatID: seat, UserID: l.addReader().UserID, StartsAt: term.Start, EndsAt: term.End, Reason: "Thesis"})
	require.NoError(t, err)

	l.close(closure.Request{SeatIDs: []int{seat}, Span: between(9, 12)})
	assert.Equal(t, []int{seat}, l.closed())
	l.advance(at(12))
	assert.Equal(t, rules.SeatOccupied, l.db.Seat.GetX(t.Context(), seat).Status)
	l.expect(assigned, rules.CheckedIn, term, rules.SeatSuspended)
}

func TestAPlaceClosesAndReopensByItself(t *testing.T) {
	l := newLibrary(t)
	l.close(closure.Request{BuildingID: l.hall.BuildingID, Span: between(10, 12)})
	l.close(closure.Request{RoomID: l.attic.ID, Span: between(11, 13)})
	assert.Empty(t, l.closed())
	l.advance(at(10))
	assert.Equal(t, slices.Concat(l.hall.seats, l.attic.seats), l.closed())
	l.advance(at(12))
	assert.Equal(t, l.attic.seats, l.closed())
	l.advance(at(13))
	assert.Empty(t, l.closed())
}

func TestNewSeatsAndRoomsInsideAClosureAreClosed(t *testing.T) {
	l := newLibrary(t)
	l.close(closure.Request{RoomID: l.attic.ID})
	l.close(closure.Request{BuildingID: l.annex.BuildingID})
	l.addSeats("Main", "Hall", 5)
	assert.ElementsMatch(t, slices.Concat(l.annex.seats, l.addSeats("Main", "Attic", 2).seats, l.addSeats("East", "Lab", 2).seats), l.closed())
}

func TestABuildingsClosureMissesNoNewRoom(t *testing.T) {
	l := newLibrary(t)
	result := make(chan error, 1)
	require.NoError(t, l.db.Write(t.Context(), func(tx *store.Tx) error {
		// The closure finds its rooms, and then waits for this one while another is added.
		tx.Room.UpdateOneID(l.hall.ID).SetFloor("1").ExecX(t.Context())
		go func() {
			result <- failure(l.Create(t.Context(), staff, closure.Request{BuildingID: l.hall.BuildingID, Reason: "A leak"}))
		}()
		for waiting := false; !waiting && len(result) == 0; {
			require.NoError(t, l.db.Pool.QueryRow(t.Context(),
				`SELECT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock')`).Scan(&waiting))
		}
		l.addSeats("Main", "Lab", 1)
		return nil
	}))
	requireFault(t, <-result, fault.Busy, "")
}

func TestSeatsAreOutOfServiceUntilLifted(t *testing.T) {
	l := newLibrary(t)
	first, second := l.hall.seats[1], l.annex.seats[0]
	created := l.close(closure.Request{SeatIDs: []int{second, first, second}})
	assert.True(t, created.EndsAt.Equal(calendar.Forever()))
	l.advance(at(1_000))
	assert.Equal(t, []int{first, second}, l.closed())
	assert.Equal(t, [][]any{{staff.UserID, l.hall.ID, first, "A leak"}, {staff.UserID, l.annex.ID, second, "A leak"}},
		store.Column(l.entries("closure.create"), func(e *ent.AuditEntry) []any { return []any{e.ActorID, e.RoomID, e.SeatID, e.Reason} }))
}

func TestCreateRefusals(t *testing.T) {
	l := newLibrary(t)
	for _, c := range []struct {
		request closure.Request
		code    fault.Code
		field   string
	}{
		{closure.Request{}, fault.InvalidInput, "roomId"},
		{closure.Request{RoomID: l.hall.ID, SeatIDs: l.hall.seats}, fault.InvalidInput, "roomId"},
		{closure.Request{BuildingID: 404}, fault.NotFound, "buildingId"},
		{closure.Request{RoomID: 404}, fault.NotFound, "roomId"},
		{closure.Request{SeatIDs: []int{l.hall.seats[0], 404}}, fault.NotFound, "seatIds"},
		{closure.Request{SeatIDs: make([]int, 5_001)}, fault.InvalidInput, "seatIds"},
		{closure.Request{RoomID: l.hall.ID, Span: between(8, 9)}, fault.InThePast, "endsAt"},
		{closure.Request{RoomID: l.hall.ID, Span: between(12, 12)}, fault.InvalidInput, "endsAt"},
	} {
		c.request.Reason = "A leak"
		requireFault(t, failure(l.Create(t.Context(), staff, c.request)), c.code, c.field)
		requireFault(t, failure(l.Preview(t.Context(), staff, c.request)), c.code, c.field)
	}
	requireFault(t, failure(l.Create(t.Context(), staff, closure.Request{RoomID: l.hall.ID})), fault.InvalidInput, "reason")
	assert.Zero(t, l.db.Closure.Query().CountX(t.Context()))
}

func TestOnlyStaffClose(t *testing.T) {
	l := newLibrary(t)
	ctx, reader, request := t.Context(), access.AnyReader(), closure.Request{RoomID: l.hall.ID, Reason: "A leak"}
	id := l.close(request).ID
	for _, err := range []error{
		failure(l.Create(ctx, reader, request)), failure(l.Preview(ctx, reader, request)), failure(l.Update(ctx, reader, id, nil, nil, nil)),
		failure(l.Lift(ctx, reader, id, "Dry")), failure(l.List(ctx, reader, true, store.Page{Size: 1})),
	} {
		requireFault(t, err, fault.Forbidden, "")
	}
}

func TestReadingClosures(t *testing.T) {
	l := newLibrary(t)
	ctx := t.Context()
	over := l.close(closure.Request{RoomID: l.hall.ID, Span: between(9, 10)}).ID
	building := l.close(closure.Request{BuildingID: l.hall.BuildingID, Span: between(14, 15)}).ID
	seats := l.close(closure.Request{SeatIDs: []int{l.hall.seats[0], l.annex.seats[0]}, Span: between(12, 13)}).ID
	hall := l.close(closure.Request{RoomID: l.hall.ID, Span: between(9, 11)}).ID
	calledOff := l.close(closure.Request{RoomID: l.hall.ID, Span: between(16, 17)}).ID
	require.NoError(t, failure(l.Lift(ctx, staff, calledOff, "Dry")))
	l.advance(at(10))
	ids := func(closures []*ent.Closure) []int {
		return store.Column(closures, func(c *ent.Closure) int { return c.ID })
	}

	for r, want := range map[*ent.Room][]int{l.hall.Room: {hall, seats, building}, l.attic.Room: {building}, l.annex.Room: {seats}} {
		found, err := l.InRoom(ctx, &place.Room{Room: r})
		require.NoError(t, err)
		assert.Equal(t, want, ids(found), r.Name)
	}
	page, err := l.List(ctx, staff, false, store.Page{Size: 2})
	require.NoError(t, err)
	assert.Equal(t, []any{[]int{hall, seats}, true}, []any{ids(page.Rows), page.More})
	page, err = l.List(ctx, staff, true, store.Page{Size: 2, After: seats})
	require.NoError(t, err)
	assert.Equal(t, []any{[]int{building, over}, false}, []any{ids(page.Rows), page.More})

	found, err := l.Get(ctx, over)
	require.NoError(t, err)
	assert.Equal(t, "A leak", found.Reason)
	found, err = l.Get(ctx, 404)
	require.NoError(t, err)
	assert.Nil(t, found)
}
