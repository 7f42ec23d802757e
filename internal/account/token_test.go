package account

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
)

func TestTokensComeInTheOrderOfTheNames(t *testing.T) {
	f := newFixture(t)
	const people = 70_000 // more than a statement has parameters
	_, err := f.db.Pool.Exec(t.Context(), `
		INSERT INTO users (id, username, username_key, created_at)
		SELECT n, 's' || n, 's' || n, now() FROM generate_series(1, $1::int) n`, people)
	require.NoError(t, err)
	usernames := make([]string, people)
	for i := range usernames {
		usernames[i] = fmt.Sprint("S", people-i)
	}
	tokens, err := f.CreateTokens(t.Context(), operator, usernames)
	require.NoError(t, err)
	require.Len(t, tokens, people)

	// Known and unknown secrets share batches, and each gets its own answer.
	assert.Equal(t, map[fault.Code]int{"": 500, fault.Unauthenticated: 500}, race(1000, func(i int) error {
		secret, owner := tokens[i*70], people-i*70
		if i%2 == 1 {
			secret, owner = secret+"x", 0
		}
		who, err := f.Authenticate(t.Context(), secret)
		assert.Equal(t, owner, who.Actor.UserID)
		return err
	}))
}

func TestTokensAreAllOrNothing(t *testing.T) {
	f := newFixture(t)
	ada := f.add("ada", access.Staff)
	f.deactivate(f.add("gone", access.Reader))

	for username, code := range map[string]fault.Code{"nobody": fault.NotFound, "gone": fault.InvalidState, "a\x00": fault.InvalidInput} {
		_, err := f.CreateTokens(t.Context(), operator, []string{"ada", username})
		requireFault(t, err, code, "usernames")
	}
	_, err := f.CreateTokens(t.Context(), actorOf(ada), []string{"ada"})
	requireFault(t, err, fault.Forbidden, "")
	assert.Zero(t, f.db.Credential.Query().CountX(t.Context()))

	tokens, err := f.CreateTokens(t.Context(), operator, []string{"ada", "ada"})
	require.NoError(t, err)
	assert.NotEqual(t, tokens[0], tokens[1])
	assert.Equal(t, []string{"user.create", "token.create", "token.create"}, f.auditedActions(ada))
}
