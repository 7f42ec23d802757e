package cli_test

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/cli"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// isolate replaces the developer's own settings with a new database and a free port.
func isolate(t *testing.T) (databaseURL string) {
	t.Helper()
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "CARREL_") {
			t.Setenv(name, "")
		}
	}
	databaseURL = testenv.Database(t)
	t.Setenv("CARREL_DATABASE_URL", databaseURL)
	t.Setenv("CARREL_DATA_DIR", t.TempDir())
	t.Setenv("CARREL_LISTEN", "127.0.0.1:0")
	return databaseURL
}

// succeed runs a command, and returns its output.
func succeed(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	require.Zero(t, cli.Run(t.Context(), args, &stdout, &stderr), stderr.String())
	return stdout.String()
}

// fail runs a command that must print no result, and returns its complaint.
func fail(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	require.NotZero(t, cli.Run(t.Context(), args, &stdout, &stderr))
	assert.Empty(t, stdout.String())
	return stderr.String()
}

func writeFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "input")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// server is a command that runs until it is stopped, and must then exit with 0.
type server struct {
	t      *testing.T
	stdout *bufio.Scanner
	stop   func()
}

func start(t *testing.T, args ...string) *server {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	stdout, printed := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer printed.Close()
		status <- cli.Run(ctx, args, printed, t.Output())
	}()
	s := &server{t, bufio.NewScanner(stdout), sync.OnceFunc(func() {
		cancel()
		_, _ = io.Copy(io.Discard, stdout)
		assert.Zero(t, <-status)
	})}
	t.Cleanup(s.stop)
	return s
}

// await reads up to the first line that matches, and returns the pattern's groups.
func (s *server) await(pattern string) []string {
	s.t.Helper()
	wanted := regexp.MustCompile(pattern)
	for s.stdout.Scan() {
		if groups := wanted.FindStringSubmatch(s.stdout.Text()); groups != nil {
			return groups[1:]
		}
	}
	require.FailNow(s.t, "the command ended without printing "+pattern)
	return nil
}

func (s *server) url() string { return s.await(`^Carrel is at (\S+)$`)[0] }

// ask sends a GraphQL document, and returns the answer.
func ask(t *testing.T, url, token, document string) string {
	t.Helper()
	body, err := json.Marshal(map[string]string{"query": document})
	require.NoError(t, err)
	request, err := http.NewRequest(http.MethodPost, url+"/graphql", strings.NewReader(string(body)))
	require.NoError(t, err)
	request.Close = true
	request.Header.Set("Content-Type", "application/json")
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return string(answer)
}
