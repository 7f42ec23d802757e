package people_test

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
)

func (l *library) favourites(actor, person access.Actor) []int {
	l.t.Helper()
	ids, err := l.Favourites(l.t.Context(), actor, person.UserID)
	require.NoError(l.t, err)
	return ids
}

func TestFavourites(t *testing.T) {
	l := newLibrary(t)
	ctx, ada := t.Context(), l.add("ada", access.Reader)
	for _, seat := range []int{3, 1, 2, 2, 4} {
		require.NoError(t, l.SetFavourite(ctx, ada, seat, true))
	}
	for range 2 {
		require.NoError(t, l.SetFavourite(ctx, ada, 4, false))
	}
	l.db.Seat.UpdateOneID(2).SetRetired(true).ExecX(ctx)
	assert.Equal(t, []int{1, 3}, l.favourites(ada, ada))
	assert.Empty(t, l.favourites(l.add("bob", access.Reader), ada))
	requireFault(t, l.SetFavourite(ctx, ada, 999, true), fault.NotFound, "id")

	l.db.Room.Update().SetHidden(true).ExecX(ctx)
	assert.Empty(t, l.favourites(ada, ada))
	assert.Equal(t, []int{1, 3}, l.favourites(operator, ada))
	requireFault(t, l.SetFavourite(ctx, ada, 5, true), fault.NotFound, "id")
}

func TestFiftyFavouritesEvenInARace(t *testing.T) {
	l := newLibrary(t)
	ada := l.add("ada", access.Reader)
	var taps sync.WaitGroup
	for seat := range 60 {
		taps.Go(func() {
			assert.Contains(t, []fault.Code{"", fault.QuotaReached}, fault.CodeOf(l.SetFavourite(t.Context(), ada, seat+1, true)))
		})
	}
	taps.Wait()
	assert.Len(t, l.favourites(ada, ada), 50)
}
