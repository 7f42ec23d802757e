package cli_test

import (
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReportsRebuild(t *testing.T) {
	url := isolate(t)
	succeed(t, "import", "seats", writeFile(t, "building,room,seat\nMain,Hall,1\n"), "--time-zone", "UTC")
	assert.Contains(t, succeed(t, "reports", "rebuild"), "rebuilt")

	conn, err := pgx.Connect(t.Context(), url)
	require.NoError(t, err)
	defer conn.Close(t.Context())
	var sheets int
	require.NoError(t, conn.QueryRow(t.Context(), `SELECT count(*) FROM report_sheets`).Scan(&sheets))
	assert.NotZero(t, sheets)
}
