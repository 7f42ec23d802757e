package account

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
)

func TestAdd(t *testing.T) {
	f := newFixture(t)
	person, err := f.Add(t.Context(), operator, NewUser{Username: " S123 ", Name: "Ada Müller"})
	require.NoError(t, err)
	assert.Equal(t, "S123", person.Username)
	assert.Equal(t, access.Reader, person.Role)
	assert.Equal(t, new("Ada Müller"), person.Name)
	assert.Nil(t, person.Email)
	assert.WithinDuration(t, epoch, person.CreatedAt, 0)

	_, err = f.Add(t.Context(), operator, NewUser{Username: "s123"})
	requireFault(t, err, fault.AlreadyExists, "username")
	_, err = f.Add(t.Context(), access.Actor{Role: access.Staff}, NewUser{Username: "bob"})
	requireFault(t, err, fault.Forbidden, "")
	for _, bad := range []struct {
		field string
		input NewUser
	}{
		{"username", NewUser{}},
		{"role", NewUser{Username: "bob", Role: "KING"}},
		{"name", NewUser{Username: "bob", Name: "a\x00"}},
		{"email", NewUser{Username: "bob", Email: "\xff"}},
		{"password", NewUser{Username: "bob", Password: "七个字符的密码"}},
		{"password", NewUser{Username: "bob", Password: password + "\x00"}},
		{"password", NewUser{Username: "bob", Password: strings.Repeat("x", maxPasswordBytes+1)}},
	} {
		_, err = f.Add(t.Context(), operator, bad.input)
		requireFault(t, err, fault.InvalidInput, bad.field)
	}
	assert.Equal(t, 1, f.db.User.Query().CountX(t.Context()))
}

func TestOnlyTheOwnerAndStaffSeeAnAccount(t *testing.T) {
	f := newFixture(t)
	ada, bob, staff := f.add("ada", access.Reader), f.add("bob", access.Reader), f.add("sam", access.Staff)
	for actor, sees := range map[access.Actor]bool{
		actorOf(ada): true, actorOf(staff): true, actorOf(bob): false, access.AnyReader(): false, {}: false,
	} {
		found, err := f.User(t.Context(), actor, ada.ID)
		require.NoError(t, err)
		assert.Equal(t, sees, found != nil, actor)
	}
	found, err := f.User(t.Context(), operator, 999)
	require.NoError(t, err)
	assert.Nil(t, found)
}
