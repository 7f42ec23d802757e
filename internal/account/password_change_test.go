package account

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
)

func TestChangePasswordEndsOtherSessionsAndLinks(t *testing.T) {
	f := newFixture(t)
	ada := actorOf(f.add("ada", access.Reader))
	f.add("bob", access.Reader)
	here, elsewhere, token, bobs, code := f.signIn("ada"), f.signIn("ada"), f.token("ada"), f.signIn("bob"), f.passwordCode("ada")

	requireFault(t, f.ChangePassword(t.Context(), access.Actor{}, here, password, newPassword), fault.Unauthenticated, "")
	requireFault(t, f.ChangePassword(t.Context(), ada, here, "wrong horse", newPassword), fault.WrongPassword, "currentPassword")
	requireFault(t, f.ChangePassword(t.Context(), ada, here, password, "short"), fault.InvalidInput, "password")
	assert.True(t, f.accepts(elsewhere))

	require.NoError(t, f.ChangePassword(t.Context(), ada, here, password, newPassword))
	assert.True(t, f.accepts(here))
	assert.False(t, f.accepts(elsewhere))
	assert.True(t, f.accepts(token))
	assert.True(t, f.accepts(bobs))

	_, err := f.SetPassword(t.Context(), code, password)
	requireFault(t, err, fault.LinkExpired, "code")
	_, err = f.SignIn(t.Context(), "ada", password, Client{Address: home})
	requireFault(t, err, fault.WrongPassword, "password")
	_, err = f.SignIn(t.Context(), "ada", newPassword, Client{Address: home})
	require.NoError(t, err)
}

func TestChangePasswordLimitsGuessesButNotSignIns(t *testing.T) {
	f := newFixture(t)
	ada := actorOf(f.add("ada", access.Reader))
	for range freeGuesses {
		requireFault(t, f.ChangePassword(t.Context(), ada, "", "wrong horse", newPassword), fault.WrongPassword, "currentPassword")
	}
	f.signIn("ada")
	requireFault(t, f.ChangePassword(t.Context(), ada, "", password, newPassword), fault.RateLimited, "")

	f.wait(guessInterval)
	require.NoError(t, f.ChangePassword(t.Context(), ada, "", password, newPassword))
}

func TestOneOfRivalChangesWins(t *testing.T) {
	f := newFixture(t)
	ada := actorOf(f.add("ada", access.Reader))
	assert.Equal(t, map[fault.Code]int{"": 1, fault.WrongPassword: 4}, race(5, func(i int) error {
		return f.ChangePassword(t.Context(), ada, "", password, fmt.Sprint(newPassword, i))
	}))
}
