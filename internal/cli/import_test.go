package cli_test

import (
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/cli"
)

const twoSeats = "building,room,seat\nMain,Hall,A1\nMain,Hall,A2\n"

// column runs a statement, and returns its one column of text.
func column(t *testing.T, databaseURL, statement string) []string {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), databaseURL)
	require.NoError(t, err)
	defer conn.Close(t.Context())
	rows, err := conn.Query(t.Context(), statement)
	require.NoError(t, err)
	values, err := pgx.CollectRows(rows, pgx.RowTo[string])
	require.NoError(t, err)
	return values
}

func TestImportSeats(t *testing.T) {
	database := isolate(t)
	const labels = `SELECT label FROM seats ORDER BY label`
	file := writeFile(t, twoSeats)
	assert.Contains(t, fail(t, "import", "seats", file), "--time-zone")
	assert.NotEmpty(t, succeed(t, "import", "seats", file, "--time-zone", "Europe/Berlin", "--dry-run"))
	assert.Empty(t, column(t, database, labels))

	succeed(t, "import", "seats", file, "--time-zone", "Europe/Berlin")
	succeed(t, "import", "seats", writeFile(t, "building,room,seat\nMain,Hall,\xd5\xc5\n"), "--encoding", "gb18030")
	assert.ElementsMatch(t, []string{"A1", "A2", "张"}, column(t, database, labels))
}

func TestImportUsers(t *testing.T) {
	database := isolate(t)
	const active = `SELECT username FROM users WHERE active`
	succeed(t, "import", "users", writeFile(t, "username\nada\n\xd5\xc5\n"), "--encoding", "gb18030")
	onlyAda := writeFile(t, "username\nada\n")
	succeed(t, "import", "users", onlyAda)
	succeed(t, "import", "users", onlyAda, "--deactivate-missing", "--dry-run")
	assert.ElementsMatch(t, []string{"ada", "张"}, column(t, database, active))

	succeed(t, "import", "users", onlyAda, "--deactivate-missing")
	assert.Equal(t, []string{"ada"}, column(t, database, active))
}

func TestCheckFailsOnAProblem(t *testing.T) {
	database := isolate(t)
	succeed(t, "import", "seats", writeFile(t, twoSeats), "--time-zone", "UTC")
	assert.Equal(t, "No problems found.\n", succeed(t, "check"))

	column(t, database, `UPDATE seats SET status = 'OCCUPIED' WHERE label = 'A1' RETURNING label`)
	var stdout strings.Builder
	assert.Equal(t, 1, cli.Run(t.Context(), []string{"check"}, &stdout, t.Output()))
	assert.Contains(t, stdout.String(), "A1")
}

func TestImportReservationsShowsItsProgress(t *testing.T) {
	database := isolate(t)
	succeed(t, "import", "seats", writeFile(t, twoSeats), "--time-zone", "Europe/Berlin")
	file := writeFile(t, "学号;楼宇;房间;座位;开始时间;结束时间;状态\ns1;Main;Hall;A1;2020/3/2 8:00;2020/3/2 9:00;3\n")
	assert.Contains(t, fail(t, "import", "reservations", file), "--anonymise-unknown")

	var out, progress strings.Builder
	require.Zero(t, cli.Run(t.Context(), []string{"import", "reservations", file, "--anonymise-unknown", "--status", "3=no-show"}, &out, &progress))
	assert.Equal(t, "reservations: 1 created, 0 updated, 0 unchanged\n", out.String())
	assert.Contains(t, progress.String(), "100%")
	assert.Equal(t, []string{"NO_SHOW"}, column(t, database, `SELECT status FROM reservations`))
}
