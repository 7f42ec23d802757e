package account

import (
	"context"
	"testing"
	"testing/synctest"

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
		h := make(hasher, 1)
		nothing := func() error { return nil }
		cancelled, cancel := context.WithCancel(t.Context())
		cancel()
		require.NoError(t, h.inTurn(t.Context(), func() error {
			requireFault(t, h.inTurn(t.Context(), nothing), fault.Busy, "")
			assert.ErrorIs(t, h.inTurn(cancelled, nothing), context.Canceled)
			return nil
		}))
		assert.NoError(t, h.inTurn(t.Context(), nothing))
	})
}
