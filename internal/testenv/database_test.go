package testenv_test

import (
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func TestDatabasesAreMigratedAndSeparate(t *testing.T) {
	for range 4 {
		t.Run("parallel", func(t *testing.T) {
			t.Parallel()
			conn := connect(t, testenv.Database(t))
			require.Positive(t, countTables(t, conn))
			_, err := conn.Exec(t.Context(), "CREATE TABLE only_mine ()")
			require.NoError(t, err)
		})
	}
}

func TestEmptyDatabaseHasNoTables(t *testing.T) {
	require.Zero(t, countTables(t, connect(t, testenv.EmptyDatabase(t))))
}

func TestDatabaseEndsWithItsTest(t *testing.T) {
	var url string
	t.Run("owner", func(t *testing.T) { url = testenv.EmptyDatabase(t) })
	_, err := pgx.Connect(t.Context(), url)
	require.ErrorContains(t, err, "does not exist")
}

func connect(t *testing.T, url string) *pgx.Conn {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close(t.Context()) })
	return conn
}

func countTables(t *testing.T, conn *pgx.Conn) (n int) {
	t.Helper()
	require.NoError(t, conn.QueryRow(t.Context(), "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'").Scan(&n))
	return n
}
