package cli_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestHelpAndVersion(t *testing.T) {
	isolate(t)
	assert.Contains(t, succeed(t), "import seats")
	assert.Contains(t, succeed(t, "import", "seats", "--help"), "--time-zone")
	assert.Regexp(t, `^carrel \S+\n$`, succeed(t, "version"))
}

func TestMistakesNameTheirCause(t *testing.T) {
	isolate(t)
	for cause, args := range map[string][]string{
		"sevre":            {"sevre"},
		"--colour":         {"check", "--colour"},
		"<username>":       {"token", "create"},
		`"king"`:           {"user", "add", "ada", "--role", "king"},
		"like 10/30s":      {"check", "--reserve-rate", "fast"},
		"public URL":       {"check", "--public-url", "seats.example.edu"},
		"missing.csv":      {"import", "seats", filepath.Join(t.TempDir(), "missing.csv")},
		`named "nobody"`:   {"user", "reset", "nobody"},
		"reach PostgreSQL": {"check", "--database-url", "postgres:///carrel?host=" + t.TempDir()},
	} {
		assert.Contains(t, fail(t, args...), cause)
	}
}

func TestAMistakePointsToItsCommandsHelp(t *testing.T) {
	isolate(t)
	assert.Contains(t, fail(t, "sevre"), `"carrel --help"`)
	assert.Contains(t, fail(t, "import"), `"carrel import --help"`)
	assert.Contains(t, fail(t, "import", "seats"), `"carrel import seats --help"`)
}

func TestFlagsGoAnywhereAndBeatTheEnvironment(t *testing.T) {
	isolate(t)
	t.Setenv("CARREL_PUBLIC_URL", "https://variable.example")
	assert.Regexp(t, `^https://variable.example/password#\w+\n$`, succeed(t, "user", "add", "ada"))
	assert.Contains(t, succeed(t, "--public-url", "https://before.example", "user", "reset", "ada"), "https://before.example/")
	assert.Contains(t, succeed(t, "user", "reset", "ada", "--public-url", "https://after.example"), "https://after.example/")
}

func TestAnEmptyVariableIsUnset(t *testing.T) {
	isolate(t)
	for _, name := range []string{"CARREL_LISTEN", "CARREL_RESERVE_RATE", "CARREL_LOG_LEVEL"} {
		t.Setenv(name, "")
	}
	assert.Contains(t, succeed(t, "user", "add", "ada"), "http://127.0.0.1:8080/password#")
}

func TestSecretsInFiles(t *testing.T) {
	databaseURL := isolate(t)
	succeed(t, "user", "add", "ada")
	t.Setenv("CARREL_DATABASE_URL_FILE", writeFile(t, databaseURL+"\n"))
	assert.Contains(t, fail(t, "check"), "not both")

	t.Setenv("CARREL_DATABASE_URL", "")
	succeed(t, "user", "reset", "ada")

	// Falling back to the private database would look like losing all data.
	for cause, path := range map[string]string{"is empty": writeFile(t, "\n"), "no such file": filepath.Join(t.TempDir(), "missing")} {
		t.Setenv("CARREL_DATABASE_URL_FILE", path)
		assert.Regexp(t, "CARREL_DATABASE_URL_FILE.*"+cause, fail(t, "check"))
	}
}
