package cli_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/cli"
)

func TestServePrintsASetupLinkUntilThereIsAnAdmin(t *testing.T) {
	isolate(t)
	first := start(t, "serve")
	url := first.url()
	link := first.await(`(\S+)/setup#(\w+)$`)
	assert.Equal(t, url, link[0])
	first.await(`set (--listen and --public-url)`)
	assert.Contains(t, ask(t, url, "", fmt.Sprintf(
		`mutation { adminCreate(input: {code: %q, username: "root", password: "correct horse"}) { user { role } } }`, link[1])), "ADMIN")
	assert.Contains(t, fail(t, "serve", "--listen", strings.TrimPrefix(url, "http://")), "address already in use")
	first.stop()

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stdout := &stopOnOutput{stop: cancel}
	assert.Zero(t, cli.Run(ctx, []string{"serve"}, stdout, t.Output()))
	assert.Regexp(t, `^Carrel is at \S+\n$`, stdout.text.String())
}

type stopOnOutput struct {
	text strings.Builder
	stop func()
}

func (w *stopOnOutput) Write(p []byte) (int, error) {
	w.stop()
	return w.text.Write(p)
}

func TestServeStoppedWhileStartingIsNoFailure(t *testing.T) {
	isolate(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.Zero(t, cli.Run(ctx, []string{"serve"}, t.Output(), t.Output()))
	assert.NotZero(t, cli.Run(ctx, []string{"check"}, t.Output(), t.Output()), "other commands did not do their work")
}

func TestPrintedLinksAndTokensWork(t *testing.T) {
	isolate(t)
	succeed(t, "user", "add", "ada", "--role", "admin")
	_, code, _ := strings.Cut(strings.TrimSpace(succeed(t, "user", "add", "lee,sam", "--role", "staff", "--name", "Sam Lee")), "#")
	assert.Contains(t, fail(t, "user", "add", "ADA"), "already")
	assert.Contains(t, fail(t, "token", "create", "ada", "nobody"), "nobody")
	tokens := strings.Fields(succeed(t, "token", "create", "lee,sam", "ada"))
	require.Len(t, tokens, 2)

	url := start(t, "serve").url()
	assert.Contains(t, ask(t, url, tokens[0], `{ viewer { role } }`), "STAFF")
	assert.Contains(t, ask(t, url, tokens[1], `{ viewer { role } }`), "ADMIN")
	assert.Contains(t, ask(t, url, "", fmt.Sprintf(
		`mutation { passwordSet(input: {code: %q, password: "correct horse"}) { user { name } } }`, code)), "Sam Lee")
}

func TestDemoLeavesNothingBehind(t *testing.T) {
	database := isolate(t)
	// Not t.TempDir: under root, PostgreSQL runs as another user, and a socket's path must be short.
	temp, err := os.MkdirTemp("", "carrel-")
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, os.RemoveAll(temp)) })
	require.NoError(t, os.Chmod(temp, 0o755))
	t.Setenv("TMPDIR", temp)

	demo := start(t, "demo")
	signIn := demo.await(`^  \S+ +(\S+) +(\S+)$`)
	door := demo.await(`/door#(\S+)$`)[0]
	url := demo.url()
	assert.Contains(t, ask(t, url, "", fmt.Sprintf(
		`mutation { sessionCreate(input: {username: %q, password: %q}) { user { username } } }`, signIn[0], signIn[1])),
		fmt.Sprintf(`"username":%q`, signIn[0]))
	assert.Contains(t, ask(t, url, door, `{ device { scope } }`), "DOOR_KIOSK")
	demo.stop()

	assert.Empty(t, column(t, database, `SELECT name FROM buildings`))
	for _, dir := range []string{temp, os.Getenv("CARREL_DATA_DIR")} {
		left, err := os.ReadDir(dir)
		require.NoError(t, err)
		assert.Empty(t, left)
	}
}
