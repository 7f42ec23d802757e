package account

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
)

func TestSetupCodeSurvivesMistakesAndWorksOnce(t *testing.T) {
	f := newFixture(t)
	f.add("ada", access.Reader)
	code := f.setupCode()
	try := func(code, username, password string) error {
		_, err := f.CreateAdmin(t.Context(), code, username, password)
		return err
	}
	requireFault(t, try("", "root", password), fault.LinkExpired, "code")
	requireFault(t, try(f.passwordCode("ada"), "root", password), fault.LinkExpired, "code")
	requireFault(t, try(code, " ", password), fault.InvalidInput, "username")
	requireFault(t, try(code, "root", ""), fault.InvalidInput, "password")
	requireFault(t, try(code, "ada", password), fault.AlreadyExists, "username")

	session, err := f.CreateAdmin(t.Context(), code, "root", password)
	require.NoError(t, err)
	assert.Equal(t, access.Admin, session.User.Role)
	assert.True(t, f.accepts(session.Secret))
	assert.True(t, f.accepts(f.signIn("root")))
	assert.Empty(t, f.setupCode())

	f.deactivate(session.User)
	requireFault(t, try(code, "second", password), fault.LinkExpired, "code")
	assert.NoError(t, try(f.setupCode(), "second", password), "with no active admin, a new code works")
}

func TestSetupCodeExpires(t *testing.T) {
	f := newFixture(t)
	code := f.setupCode()
	f.wait(setupLinkLife)
	_, err := f.CreateAdmin(t.Context(), code, "root", password)
	requireFault(t, err, fault.LinkExpired, "code")
}

func TestSetupCodeDiesWhenAnyoneBecomesAdmin(t *testing.T) {
	f := newFixture(t)
	code := f.setupCode()
	f.db.User.UpdateOneID(f.add("ada", access.Reader).ID).SetRole(access.Admin).ExecX(t.Context())
	_, err := f.CreateAdmin(t.Context(), code, "root", password)
	requireFault(t, err, fault.LinkExpired, "code")
}

func TestRivalsCreateOneAdmin(t *testing.T) {
	f := newFixture(t)
	codes := []string{f.setupCode(), f.setupCode(), f.setupCode()}
	assert.Equal(t, map[fault.Code]int{"": 1, fault.LinkExpired: 11}, race(12, func(i int) error {
		_, err := f.CreateAdmin(t.Context(), codes[i%len(codes)], fmt.Sprint("admin", i), password)
		return err
	}))
	assert.Equal(t, 1, f.db.User.Query().CountX(t.Context()))
}
