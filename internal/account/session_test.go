package account

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
)

func TestSessionLastsThirtyDays(t *testing.T) {
	f := newFixture(t)
	ada := f.add("ada", access.Staff)
	session, err := f.SignIn(t.Context(), " ADA ", password, Client{Address: home})
	require.NoError(t, err)
	assert.Equal(t, ada.ID, session.User.ID)
	assert.WithinDuration(t, epoch.AddDate(0, 0, 30), session.ExpiresAt, 0)

	f.wait(DefaultSessionLife - time.Second)
	who, err := f.Authenticate(t.Context(), session.Secret)
	require.NoError(t, err)
	assert.Equal(t, actorOf(ada), who.Actor)
	f.wait(time.Second)
	assert.False(t, f.accepts(session.Secret))
}

func TestFailedSignInsAreAlike(t *testing.T) {
	f := newFixture(t)
	f.add("ada", access.Reader)
	f.deactivate(f.add("gone", access.Reader))
	_, err := f.Add(t.Context(), operator, NewUser{Username: "new"})
	require.NoError(t, err)

	for _, attempt := range [][2]string{
		{"ada", "wrong password"},
		{"ada", ""},
		{"ada", password + "\x00"},
		{"ada", "\xff"},
		{"ada", strings.Repeat("x", maxPasswordBytes+1)},
		{"nobody", password},
		{"gone", password},
		{"new", ""},
		{"", ""},
		{"ada\x00", password},
		{"ada\xff", password},
	} {
		_, err := f.SignIn(t.Context(), attempt[0], attempt[1], Client{Address: home})
		assert.Equal(t, wrongPassword(), err, "%q", attempt)
	}
}

func TestGuessesAreThrottledByUsernameAndAddress(t *testing.T) {
	f := newFixture(t)
	f.add("ada", access.Reader)
	f.add("bob", access.Reader)
	const stranger = "198.51.100.7"
	try := func(username, password string) error {
		_, err := f.SignIn(t.Context(), username, password, Client{Address: stranger})
		return err
	}
	for _, username := range []string{"ada", "nobody"} {
		assert.Equal(t, map[fault.Code]int{fault.WrongPassword: freeGuesses, fault.RateLimited: 5},
			race(freeGuesses+5, func(int) error { return try(username, "a guess") }))
	}
	require.NoError(t, f.Tidy(t.Context()))
	assert.Equal(t, guessInterval, requireFault(t, try("ADA", password), fault.RateLimited, "").RetryAfter)
	assert.NoError(t, try("bob", password), "others at that address")
	assert.True(t, f.accepts(f.signIn("ada")), "the owner at another address")

	f.wait(guessInterval + time.Second)
	for range freeGuesses + 1 {
		require.NoError(t, try("ada", password), "right passwords do not count")
	}
	f.wait(freeGuesses * guessInterval)
	require.NoError(t, f.Tidy(t.Context()))
	assert.Empty(t, f.throttle.buckets)
}

func TestOneClientIsOneGuesser(t *testing.T) {
	assert.Equal(t, Client{Address: "192.0.2.1:1"}.place(nil), Client{Address: "192.0.2.1:2"}.place(nil))
	assert.Equal(t, Client{Address: "[2001:db8::1]:1"}.place(nil), Client{Address: "2001:db8::2"}.place(nil))
	assert.NotEqual(t, Client{Address: "2001:db8::1"}.place(nil), Client{Address: "2001:db8:0:1::1"}.place(nil))
	assert.NotEqual(t, Client{Address: "::ffff:192.0.2.1"}.place(nil), Client{Address: "::ffff:192.0.2.2"}.place(nil))
}

func TestSignOutEndsOnlyThatSession(t *testing.T) {
	f := newFixture(t)
	f.add("ada", access.Reader)
	laptop, phone, token := f.signIn("ada"), f.signIn("ada"), f.token("ada")
	for _, secret := range []string{laptop, laptop, token, "", "\x00"} {
		require.NoError(t, f.SignOut(t.Context(), secret))
	}
	assert.False(t, f.accepts(laptop))
	assert.True(t, f.accepts(phone))
	assert.True(t, f.accepts(token))
}

func TestTidyDeletesOnlyExpiredCredentials(t *testing.T) {
	f := newFixture(t)
	f.add("ada", access.Reader)
	f.signIn("ada")
	f.passwordCode("ada")
	token := f.token("ada")
	f.wait(DefaultSessionLife)
	fresh := f.signIn("ada")

	require.NoError(t, f.Tidy(t.Context()))
	assert.Equal(t, 2, f.db.Credential.Query().CountX(t.Context()))
	assert.True(t, f.accepts(token))
	assert.True(t, f.accepts(fresh))
}
