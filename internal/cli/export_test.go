package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"
)

func TestListsGoOutAndComeBack(t *testing.T) {
	isolate(t)
	succeed(t, "import", "seats", writeFile(t, "building,room,seat\nMain,Hall,007\n"), "--time-zone", "Asia/Shanghai")
	holidays := writeFile(t, "BEGIN:VCALENDAR\nBEGIN:VEVENT\nSUMMARY:元旦假期\nDTSTART;VALUE=DATE:20260101\nDTEND;VALUE=DATE:20260104\nEND:VEVENT\nEND:VCALENDAR\n")
	assert.Contains(t, succeed(t, "import", "closures", holidays, "--building", "Main", "--from", "2026-01-01", "--match", "假期$"), "closures: 1 created")
	assert.Contains(t, fail(t, "import", "closures", holidays, "--building", "Main", "--from", "1/1/2026"), "is not a date")
	assert.Equal(t, "\ufeffbuilding,room,start,end,reason\nMain,,2026-01-01T00:00:00+08:00,2026-01-04T00:00:00+08:00,元旦假期\n", succeed(t, "export", "closures"))

	workbook := filepath.Join(t.TempDir(), "seats.XLSX")
	assert.Empty(t, succeed(t, "export", "seats", "--language", "zh", "-o", workbook))
	assert.Contains(t, fail(t, "export", "seats", "--format", "pdf", "-o", workbook), "is not csv or xlsx")
	content, err := os.ReadFile(workbook)
	require.NoError(t, err)
	assert.Equal(t, "PK", string(content[:2]), "a failure leaves the earlier file")
	assert.Contains(t, succeed(t, "import", "seats", workbook), "seats: 0 created, 0 updated, 1 unchanged")
}

func TestTheSchemaIsPrintedWithNoDatabase(t *testing.T) {
	isolate(t)
	t.Setenv("CARREL_DATABASE_URL", "not a URL")
	schema, err := gqlparser.LoadSchema(&ast.Source{Input: succeed(t, "schema")})
	require.NoError(t, err)
	assert.NotEmpty(t, schema.Subscription.Fields.ForName("seatChanged").Description)
}

func TestCampusSettingsAreCheckedAtTheStart(t *testing.T) {
	isolate(t)
	for _, c := range []struct{ variable, value, says string }{
		{"CARREL_REGISTRATION", "open", "needs CARREL_SMTP_URL"},
		{"CARREL_REGISTRATION", "yes", "is not off, open, or domains"},
		{"CARREL_OIDC_ISSUER", "https://login.example.edu", "needs CARREL_OIDC_CLIENT_ID"},
		{"CARREL_WEBHOOK_NETWORKS", "10.0.0.0/8,intranet", `"intranet" is not an address`},
		{"CARREL_ALLOWED_ORIGINS", "portal.example.edu", "must be like https://portal.example.edu"},
		{"CARREL_SESSION_LIFE", "5s", "at least a minute"},
	} {
		t.Setenv(c.variable, c.value)
		assert.Contains(t, fail(t, "serve"), c.says)
		t.Setenv(c.variable, "")
	}
	assert.Contains(t, fail(t, "user", "invite"), "either usernames or --all")
	assert.Contains(t, fail(t, "user", "invite", "--all"), "No mail server")
}
