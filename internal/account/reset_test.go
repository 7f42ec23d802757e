package account

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
)

const newPassword = "battery staple"

func TestSetPasswordEndsOtherSessions(t *testing.T) {
	f := newFixture(t)
	ada := f.add("ada", access.Reader)
	f.add("bob", access.Reader)
	old, token, bobs, code := f.signIn("ada"), f.token("ada"), f.signIn("bob"), f.passwordCode("ada")

	_, err := f.SetPassword(t.Context(), code, "short")
	requireFault(t, err, fault.InvalidInput, "password")
	assert.True(t, f.accepts(old))

	session, err := f.SetPassword(t.Context(), code, newPassword)
	require.NoError(t, err)
	assert.True(t, f.accepts(session.Secret))
	assert.False(t, f.accepts(old))
	assert.True(t, f.accepts(token))
	assert.True(t, f.accepts(bobs))

	_, err = f.SignIn(t.Context(), "ada", password, Client{Address: home})
	requireFault(t, err, fault.WrongPassword, "password")
	_, err = f.SignIn(t.Context(), "ada", newPassword, Client{Address: home})
	require.NoError(t, err)
	assert.Equal(t, []string{"user.create", "token.create", "user.password_link", "user.password_set"}, f.auditedActions(ada))
}

func TestDeadPasswordLinks(t *testing.T) {
	f := newFixture(t)
	f.add("ada", access.Reader)
	f.add("bob", access.Reader)
	gone := f.add("gone", access.Reader)
	dead := map[string]string{"expired": f.passwordCode("bob")}
	f.wait(passwordLinkLife)
	dead["replaced"], dead["deactivated"] = f.passwordCode("ada"), f.passwordCode("gone")
	dead["a session"], dead["a setup code"], dead["unknown"] = f.signIn("ada"), f.setupCode(), "\x00"
	f.passwordCode("ada")
	f.deactivate(gone)

	for why, code := range dead {
		_, err := f.SetPassword(t.Context(), code, newPassword)
		assert.Equal(t, deadLink(), err, why)
	}
}

func TestRivalsSpendAPasswordLinkOnce(t *testing.T) {
	f := newFixture(t)
	f.add("ada", access.Reader)
	code := f.passwordCode("ada")
	assert.Equal(t, map[fault.Code]int{"": 1, fault.LinkExpired: 9}, race(10, func(int) error {
		_, err := f.SetPassword(t.Context(), code, newPassword)
		return err
	}))
}

func TestWhoMayResetWhom(t *testing.T) {
	f := newFixture(t)
	reader, staff, admin := actorOf(f.add("reader", access.Reader)), actorOf(f.add("staff", access.Staff)), actorOf(f.add("admin", access.Admin))
	f.deactivate(f.add("gone", access.Reader))
	for _, c := range []struct {
		actor    access.Actor
		username string
		want     fault.Code
	}{
		{access.Actor{}, "reader", fault.Unauthenticated},
		{reader, "reader", fault.Forbidden},
		{staff, "READER", ""},
		{staff, "staff", fault.Forbidden},
		{staff, "admin", fault.Forbidden},
		{admin, "staff", ""},
		{admin, "admin", ""},
		{admin, "nobody", fault.NotFound},
		{admin, "gone", fault.InvalidState},
		{admin, "a\x00", fault.InvalidInput},
	} {
		_, err := f.PasswordCode(t.Context(), c.actor, c.username)
		assert.Equal(t, c.want, fault.CodeOf(err), "%s resets %q", c.actor.Role, c.username)
	}
}
