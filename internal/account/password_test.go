package account

import (
	"context"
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

func TestHasherTurnsACrowdAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := hasher{cores: make(chan struct{}, 1), waiting: make(chan struct{}, 2)}
		nothing := func() error { return nil }
		cancelled, cancel := context.WithCancel(t.Context())
		cancel()
		require.NoError(t, h.inTurn(t.Context(), func() error {
			requireFault(t, h.inTurn(t.Context(), nothing), fault.Busy, "")
			assert.ErrorIs(t, h.inTurn(cancelled, nothing), context.Canceled)

			var second sync.WaitGroup
			second.Go(func() { requireFault(t, h.inTurn(t.Context(), nothing), fault.Busy, "") })
			synctest.Wait()
			asked := time.Now()
			requireFault(t, h.inTurn(t.Context(), nothing), fault.Busy, "")
			assert.Zero(t, time.Since(asked), "with the line full, at once")
			second.Wait()
			return nil
		}))
		assert.NoError(t, h.inTurn(t.Context(), nothing))
	})
}
