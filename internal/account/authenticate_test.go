package account

import (
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/store"

	"github.com/carrel-app/carrel/internal/access"
)

func TestOnlySessionsAndTokensOfActiveAccountsAuthenticate(t *testing.T) {
	f := newFixture(t)
	ada := f.add("ada", access.Reader)
	for _, secret := range []string{"", "unknown", "\x00\xff", f.setupCode(), f.passwordCode("ada")} {
		assert.False(t, f.accepts(secret), "%q", secret)
	}
	session, token := f.signIn("ada"), f.token("ada")
	assert.True(t, f.accepts(session))
	assert.True(t, f.accepts(token))

	f.deactivate(ada)
	assert.False(t, f.accepts(session))
	assert.False(t, f.accepts(token))
}

func TestAuthenticatingUsesIndexesWhenPlannedOnEmptyTables(t *testing.T) {
	f := newFixture(t)
	plan := func(setting string) string {
		tx, err := f.db.Pool.Begin(t.Context())
		require.NoError(t, err)
		defer func() { require.NoError(t, tx.Rollback(t.Context())) }()
		_, err = tx.Exec(t.Context(), `ANALYZE users, credentials; SET LOCAL plan_cache_mode = force_generic_plan;`+
			setting+`; PREPARE identities AS `+identitiesSQL)
		require.NoError(t, err)
		rows, err := tx.Query(t.Context(), `EXPLAIN EXECUTE identities(NULL, '{}')`, pgx.QueryExecModeSimpleProtocol)
		require.NoError(t, err)
		lines, err := pgx.CollectRows(rows, pgx.RowTo[string])
		require.NoError(t, err)
		_, err = tx.Exec(t.Context(), `DEALLOCATE identities`)
		require.NoError(t, err)
		return strings.Join(lines, "\n")
	}
	require.Contains(t, plan(""), "Seq Scan", "the fault that the setting prevents")
	guarded := plan(store.PlanByKey)
	assert.Contains(t, guarded, "Index Cond: (hash = wanted.hash)")
	assert.Contains(t, guarded, "Index Cond: (id = c.user_id)")
}
