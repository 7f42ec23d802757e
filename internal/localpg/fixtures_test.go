//go:build unix

package localpg

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
)

func quick(dir string) Config {
	return Config{Dir: dir, Settings: map[string]string{"fsync": "off", "shared_buffers": "16MB"}}
}

func mustStart(t *testing.T, cfg Config) *Server {
	t.Helper()
	server, err := Start(t.Context(), cfg)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, server.Stop()) })
	return server
}

func dataPath(dir string) string {
	return filepath.Join(dir, "postgres", dataDir)
}

func mode(t *testing.T, path string) os.FileMode {
	t.Helper()
	info, err := os.Stat(path)
	require.NoError(t, err)
	return info.Mode().Perm()
}

func connect(t *testing.T, url string) *pgx.Conn {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close(t.Context()) })
	return conn
}

func query(t *testing.T, url, sql string) (result string) {
	t.Helper()
	require.NoError(t, connect(t, url).QueryRow(t.Context(), sql).Scan(&result))
	return result
}

func remember(t *testing.T, url string) {
	t.Helper()
	_, err := connect(t, url).Exec(t.Context(), "CREATE TABLE note AS SELECT 'kept' AS word")
	require.NoError(t, err)
}

func requireRemembered(t *testing.T, url string) {
	t.Helper()
	require.Equal(t, "kept", query(t, url, "SELECT word FROM note"))
}

// requireStopped checks for a clean shutdown, which removes the id file, and
// that no process is left.
func requireStopped(t *testing.T, dir string) {
	t.Helper()
	require.NoFileExists(t, filepath.Join(dataPath(dir), "postmaster.pid"))
	alive, err := isLocked(filepath.Join(dir, "postgres", serverLock))
	require.NoError(t, err)
	require.False(t, alive)
}

// onLog returns a logger that calls f for every message.
func onLog(f func()) *slog.Logger {
	return slog.New(slog.NewTextHandler(notifier(f), nil))
}

type notifier func()

func (f notifier) Write(p []byte) (int, error) {
	f()
	return len(p), nil
}
