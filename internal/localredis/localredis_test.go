package localredis_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/localredis"
)

func TestMissingProgramSaysHowToInstallIt(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := localredis.Start(t.Context())
	require.ErrorContains(t, err, "apt-get install redis-server")
}

func TestFailedStartQuotesTheServer(t *testing.T) {
	dir := t.TempDir()
	script := "#!/bin/sh\necho 'out of memory' >&2\nexit 1\n"
	require.NoError(t, os.WriteFile(filepath.Join(dir, "redis-server"), []byte(script), 0o700))
	t.Setenv("PATH", dir)
	_, err := localredis.Start(t.Context())
	require.ErrorContains(t, err, "out of memory")
}
