//go:build unix

package localpg

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/ulikunitz/xz"
)

func TestDownloadHappensOnce(t *testing.T) {
	jar := jarOfInstalledPrograms(t)
	var downloads atomic.Int32
	src := loopbackSource(t, func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".sha256") {
			fmt.Fprintf(w, "%x", sha256.Sum256(jar))
			return
		}
		downloads.Add(1)
		_, _ = w.Write(jar)
	})

	for range 2 {
		server, err := start(t.Context(), quick(t.TempDir()), src)
		require.NoError(t, err)
		t.Cleanup(func() { require.NoError(t, server.Stop()) })
		remember(t, server.URL())
	}
	require.EqualValues(t, 1, downloads.Load())
}

func TestFailedDownloadGivesTheInstallCommand(t *testing.T) {
	t.Parallel()
	for cause, handler := range map[string]http.HandlerFunc{
		"no version found":       http.NotFound,
		"checksums do not match": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "garbage") },
	} {
		src := loopbackSource(t, handler)
		_, err := start(t.Context(), quick(t.TempDir()), src)
		require.ErrorContains(t, err, cause)
		require.ErrorContains(t, err, installCommand())
		left, err := os.ReadDir(src.cache)
		require.NoError(t, err)
		require.Empty(t, left)
	}
}

func TestStalledDownloadCanBeCancelled(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	release := make(chan struct{})
	defer close(release)
	src := loopbackSource(t, func(w http.ResponseWriter, r *http.Request) {
		cancel()
		<-release
		http.NotFound(w, r)
	})
	_, err := src.find(ctx, anyMajor, slog.New(slog.DiscardHandler))
	require.ErrorIs(t, err, context.Canceled)
}

// Not parallel: a script cannot run while a process forked elsewhere holds it open.
func TestInstalledVersionIsChosenToMatchTheData(t *testing.T) {
	var src source
	for _, version := range []string{"12.22", "16.9", "15.13"} {
		dir, err := filepath.EvalSymlinks(t.TempDir())
		require.NoError(t, err)
		for _, program := range []string{"postgres", "initdb"} {
			writeScript(t, filepath.Join(dir, program), "echo '"+program+" (PostgreSQL) "+version+"'")
		}
		src.dirs = append(src.dirs, dir)
	}
	for major, want := range map[string]string{anyMajor: src.dirs[1], "15": src.dirs[2], "12": "", "14": ""} {
		got, _ := src.installed(t.Context(), major)
		require.Equal(t, want, got, major)
	}
}

func writeScript(t *testing.T, path, body string) {
	t.Helper()
	require.NoError(t, os.WriteFile(path, []byte("#!/bin/sh\n"+body+"\n"), 0o700))
}

// loopbackSource has no installed programs, and downloads from handler.
func loopbackSource(t *testing.T, handler http.HandlerFunc) source {
	t.Helper()
	repository := httptest.NewServer(handler)
	t.Cleanup(repository.Close)
	// Not t.TempDir: under root, another account must be able to run what is in it.
	cache, err := os.MkdirTemp("/tmp", "carrel-cache-")
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(cache) })
	require.NoError(t, os.Chmod(cache, 0o755))
	return source{cache: cache, repository: repository.URL}
}

// jarOfInstalledPrograms has the layout of the real download, a tar.xz in a
// zip, with scripts that run the installed programs.
func jarOfInstalledPrograms(t *testing.T) []byte {
	t.Helper()
	binDir, err := BinDir()
	require.NoError(t, err)

	var jar bytes.Buffer
	zipped := zip.NewWriter(&jar)
	entry, err := zipped.Create("postgres.txz")
	require.NoError(t, err)
	compressed, err := xz.NewWriter(entry)
	require.NoError(t, err)
	archive := tar.NewWriter(compressed)
	for _, program := range []string{"initdb", "postgres"} {
		script := fmt.Sprintf("#!/bin/sh\nexec %q \"$@\"\n", filepath.Join(binDir, program))
		require.NoError(t, archive.WriteHeader(&tar.Header{Name: "bin/" + program, Mode: 0o755, Size: int64(len(script))}))
		_, err := archive.Write([]byte(script))
		require.NoError(t, err)
	}
	require.NoError(t, errors.Join(archive.Close(), compressed.Close(), zipped.Close()))
	return jar.Bytes()
}
