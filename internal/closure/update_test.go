package closure_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/closure"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

func TestMovingAClosure(t *testing.T) {
	l := newLibrary(t)
	later := l.reserve(l.hall.seats[0], between(14, 15))
	id := l.close(closure.Request{RoomID: l.hall.ID, Span: between(10, 12)}).ID

	require.NoError(t, failure(l.Update(t.Context(), staff, id, new(at(13)), new(at(16)), nil)))
	l.expect(later, rules.Cancelled, between(14, 15), rules.ReservationWithdrawn)
	l.reserve(l.hall.seats[1], between(10, 12))
	require.Len(t, l.entries("closure.update"), 1)
	assert.Contains(t, l.entries("closure.update")[0].From, "from 2027-03-01T10:00:00Z until 2027-03-01T12:00:00Z")

	updated, err := l.Update(t.Context(), staff, id, new(at(7)), new(time.Time), nil)
	require.NoError(t, err)
	assert.True(t, calendar.Span{Start: at(9), End: calendar.Forever()}.Equal(calendar.Span{Start: updated.StartsAt, End: updated.EndsAt}))
	assert.Equal(t, l.hall.seats, l.closed())
}

func TestThePastIsNeverRewritten(t *testing.T) {
	l := newLibrary(t)
	id := l.close(closure.Request{RoomID: l.hall.ID, Span: between(9, 12)}).ID
	update := func(startsAt, endsAt *time.Time, reason *string) error {
		return failure(l.Update(t.Context(), staff, id, startsAt, endsAt, reason))
	}
	l.advance(at(11))
	requireFault(t, update(new(at(10)), nil, nil), fault.InvalidState, "startsAt")
	requireFault(t, update(nil, new(at(10)), nil), fault.InThePast, "endsAt")
	requireFault(t, update(nil, nil, new(" ")), fault.InvalidInput, "reason")
	require.NoError(t, update(nil, nil, nil))
	assert.Empty(t, l.entries("closure.update"))

	require.NoError(t, update(new(at(9)), new(at(13)), new("A flood")))
	stored := l.db.Closure.GetX(t.Context(), id)
	assert.Equal(t, []any{at(9), at(13), "A flood"}, []any{stored.StartsAt.UTC(), stored.EndsAt.UTC(), stored.Reason})
	l.advance(at(12))
	assert.Equal(t, l.hall.seats, l.closed())
	l.advance(at(13))
	requireFault(t, update(nil, new(at(14)), nil), fault.InvalidState, "id")
	requireFault(t, failure(l.Update(t.Context(), staff, 404, nil, nil, nil)), fault.NotFound, "id")
}

func TestLiftingReopensAtOnce(t *testing.T) {
	l := newLibrary(t)
	id := l.close(closure.Request{SeatIDs: l.hall.seats[:2]}).ID
	requireFault(t, failure(l.Lift(t.Context(), staff, id, "")), fault.InvalidInput, "reason")
	for _, hour := range []int{10, 11} {
		l.advance(at(hour))
		lifted, err := l.Lift(t.Context(), staff, id, "Dry")
		require.NoError(t, err)
		assert.Equal(t, []any{at(10), "A leak"}, []any{lifted.EndsAt.UTC(), lifted.Reason})
		assert.Empty(t, l.closed())
	}
	entries := l.entries("closure.lift")
	require.Len(t, entries, 2, "one for each seat, and none for the repeat")
	assert.Equal(t, "Dry", entries[0].Reason)
	l.reserve(l.hall.seats[0], between(12, 13))
}

func TestAClosureThatIsCalledOffNeverBegins(t *testing.T) {
	l := newLibrary(t)
	id := l.close(closure.Request{RoomID: l.hall.ID, Span: between(12, 14)}).ID
	require.NoError(t, failure(l.Lift(t.Context(), staff, id, "Dry")))
	requireFault(t, failure(l.Update(t.Context(), staff, id, nil, new(at(14)), nil)), fault.InvalidState, "id")

	across := l.reserve(l.hall.seats[0], between(11, 13))
	l.close(closure.Request{RoomID: l.hall.ID, Span: between(20, 21)})
	l.expect(across, rules.Pending, between(11, 13))
}
