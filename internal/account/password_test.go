package account

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/fault"
)

func TestPasswordMatchesHoweverItsLettersAreEncoded(t *testing.T) {
	hash, err := hashPassword("Müller-Straße")
	require.NoError(t, err)
	matches, err := passwordMatches("Mu\u0308ller-Straße", hash)
	require.NoError(t, err)
	assert.True(t, matches)
}

func TestALineTurnsACrowdAwayAndKeepsRoomForOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLine(1)
		nothing := func() error { return nil }
		var crowd sync.WaitGroup
		require.NoError(t, l.inTurn(t.Context(), "home", func() error {
			requireFault(t, l.inTurn(t.Context(), "home", nothing), fault.Busy, "")
			for range maxWaitingFromOnePlace {
				crowd.Go(func() { assert.NoError(t, l.inTurn(t.Context(), "campus", nothing)) })
			}
			crowd.Go(func() { assert.NoError(t, l.inTurn(t.Context(), "elsewhere", nothing)) })
			synctest.Wait()
			asked := time.Now()
			requireFault(t, l.inTurn(t.Context(), "campus", nothing), fault.Busy, "")
			assert.Zero(t, time.Since(asked))
			return nil
		}))
		crowd.Wait()
		assert.Empty(t, l.byPlace)
	})
}
