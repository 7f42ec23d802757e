package account

import (
	"fmt"
	"testing"
	"time"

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
	// Nobody can add a user until every rival has got as far as it can.
	gate, err := f.db.Pool.Begin(t.Context())
	require.NoError(t, err)
	_, err = gate.Exec(t.Context(), `LOCK users IN SHARE MODE`)
	require.NoError(t, err)
	outcomes := make(chan map[fault.Code]int)
	go func() {
		outcomes <- race(len(codes), func(i int) error {
			_, err := f.CreateAdmin(t.Context(), codes[i], fmt.Sprint("admin", i), password)
			return err
		})
	}()
	assert.Eventually(t, func() (allWait bool) {
		err := f.db.Pool.QueryRow(t.Context(), `
			SELECT count(*) = $1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
			len(codes)).Scan(&allWait)
		return err == nil && allWait
	}, time.Minute, 5*time.Millisecond)
	require.NoError(t, gate.Rollback(t.Context()))

	assert.Equal(t, map[fault.Code]int{"": 1, fault.LinkExpired: 2}, <-outcomes)
	assert.Equal(t, 1, f.db.User.Query().CountX(t.Context()))
}
