//go:build unix

package localpg

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"
	"golang.org/x/sync/errgroup"
)

func TestMain(m *testing.M) {
	if dir := os.Getenv(commandDirVariable); dir != "" {
		actAsCommand(dir)
		return
	}
	if _, err := BinDir(); err != nil {
		panic(err) // rather than let Start download
	}
	goleak.VerifyTestMain(m)
}

func TestDefaultsAreDurableAndPrivate(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "new")
	server := mustStart(t, Config{Dir: dir, Settings: map[string]string{"work_mem": "9MB", "listen_addresses": "localhost"}})

	for sql, want := range map[string]string{
		"SELECT current_database()": "carrel",
		"SELECT lower('ÉCOLE')":     "école",
		"SHOW server_encoding":      "UTF8",
		"SHOW fsync":                "on",
		"SHOW synchronous_commit":   "on",
		"SHOW jit":                  "off",
		"SHOW work_mem":             "9MB",
		"SHOW listen_addresses":     "",
	} {
		require.Equal(t, want, query(t, server.URL(), sql), sql)
	}
	require.Equal(t, os.FileMode(0o700), mode(t, dataPath(dir)))
	require.Equal(t, os.FileMode(0o700), mode(t, filepath.Join(dataPath(dir), socketName)))
}

func TestDataSurvivesARestart(t *testing.T) {
	t.Parallel()
	cfg := quick(t.TempDir())
	server := mustStart(t, cfg)
	remember(t, server.URL())
	require.NoError(t, server.Stop())
	requireStopped(t, cfg.Dir)

	requireRemembered(t, mustStart(t, cfg).URL())
}

func TestAwkwardFolders(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, dir := range []string{
		"relative",
		filepath.Join(strings.Repeat("deep", 30), `it's a "图书馆", 100% & $more`),
	} {
		server := mustStart(t, quick(dir))
		remember(t, server.URL())
		require.NoError(t, server.Stop())
		requireStopped(t, dir)
	}
}

func TestURLSpellsAnyFolder(t *testing.T) {
	t.Parallel()
	for _, dir := range []string{"/srv/Application Support/a+b&c=%20", "/srv/a,b", "/srv/" + strings.Repeat("x", 100)} {
		sock, err := openSocket(dir)
		require.NoError(t, err)
		cfg, err := pgx.ParseConfig(sock.url(databaseName))
		require.NoError(t, err)
		_, err = url.Parse(sock.url(databaseName))
		require.NoError(t, err)
		if cfg.Host == dir {
			continue
		}
		target, err := os.Readlink(cfg.Host)
		require.NoError(t, err)
		require.Equal(t, dir, target)
		require.NoError(t, sock.close())
		require.NoDirExists(t, filepath.Dir(cfg.Host))
	}
}

func TestClosedParentFolderStaysClosed(t *testing.T) {
	t.Parallel()
	parent := t.TempDir()
	require.NoError(t, os.Chmod(parent, 0o700))
	remember(t, mustStart(t, quick(filepath.Join(parent, "carrel"))).URL())
	require.Equal(t, os.FileMode(0o700), mode(t, parent))
}

func TestSimultaneousStartsShareOneServer(t *testing.T) {
	t.Parallel()
	cfg := quick(t.TempDir())
	servers := make([]*Server, 4)
	var group errgroup.Group
	for i := range servers {
		group.Go(func() (err error) {
			if servers[i], err = Start(t.Context(), cfg); err == nil {
				t.Cleanup(func() { _ = servers[i].Stop() })
			}
			return err
		})
	}
	require.NoError(t, group.Wait())
	remember(t, servers[0].URL())
	for _, server := range servers {
		requireRemembered(t, server.URL())
	}

	for _, server := range servers {
		group.Go(server.Stop)
	}
	require.NoError(t, group.Wait())
	requireStopped(t, cfg.Dir)
}

func TestFailedStartQuotesTheServerAndCanBeRetried(t *testing.T) {
	t.Parallel()
	cfg := quick(t.TempDir())
	cfg.Settings["work_mem"] = "plenty"
	_, err := Start(t.Context(), cfg)
	require.ErrorContains(t, err, `invalid value for parameter "work_mem"`)

	remember(t, mustStart(t, quick(cfg.Dir)).URL())
}

func TestCancelledStartLeavesNothingRunning(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cfg := quick(t.TempDir())
	cfg.Log = onLog(cancel) // the first message announces initdb
	_, err := Start(ctx, cfg)
	require.ErrorIs(t, err, context.Canceled)
	require.DirExists(t, dataPath(cfg.Dir))
	requireStopped(t, cfg.Dir)
}

func TestForeignDataIsLeftUntouched(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"PG_VERSION": "made by PostgreSQL 9.6, which is not installed",
		"thesis.txt": "is not a readable PostgreSQL data folder",
	} {
		dir := t.TempDir()
		owner, err := accountFor(dataPath(dir))
		require.NoError(t, err)
		require.NoError(t, os.Mkdir(filepath.Dir(dataPath(dir)), 0o700))
		require.NoError(t, owner.makeDir(dataPath(dir)))
		require.NoError(t, os.WriteFile(filepath.Join(dataPath(dir), file), []byte("9.6\n"), 0o600))

		_, err = Start(t.Context(), quick(dir))
		require.ErrorContains(t, err, want)
		left, err := filepath.Glob(filepath.Join(dataPath(dir), "*"))
		require.NoError(t, err)
		require.Equal(t, []string{filepath.Join(dataPath(dir), file)}, left)
	}
}

func TestUnusableFolderIsNamed(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	_, err := Start(t.Context(), Config{Dir: file})
	require.ErrorContains(t, err, file+": not a directory")

	_, err = Start(t.Context(), Config{})
	require.ErrorContains(t, err, "no data folder")
}
