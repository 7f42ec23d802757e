package localpg

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	embedded "github.com/fergusstrange/embedded-postgres"
)

// The version to download. Folders made with it need the same major version
// for ever after.
const (
	downloadMajor   = "17"
	downloadVersion = downloadMajor + ".5.0"
)

// cacheDir is shared by all of a user's data folders. Root's must be one that
// the account which runs PostgreSQL can read.
func cacheDir() string {
	if os.Geteuid() == 0 {
		return "/var/cache/carrel"
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "carrel")
}

// download returns the folder of the downloaded programs, fetching them once.
func (s source) download(ctx context.Context, log *slog.Logger) (string, error) {
	if s.cache == "" {
		return "", errors.New("this user has no cache folder")
	}
	home := filepath.Join(s.cache, "postgresql-"+downloadVersion)
	binDir := filepath.Join(home, "bin")
	if _, err := os.Stat(binDir); err == nil {
		return binDir, nil
	}
	log.InfoContext(ctx, "PostgreSQL is not installed: downloading it", "version", downloadVersion, "folder", home)
	done := make(chan error, 1)
	go func() { done <- s.fetch(home) }() // the library takes no context
	select {
	case err := <-done:
		return binDir, err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// fetch unpacks PostgreSQL in a scratch folder and moves it to home when whole.
//
// The library downloads only as part of its Start, which goes on to delete a
// data folder and open a TCP port. So it sees nothing but scratch, and its data
// path ends in a dot, which os.RemoveAll refuses: Start stops right there.
func (s source) fetch(home string) error {
	if err := os.MkdirAll(s.cache, 0o755); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(s.cache, "download-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	unpacked := filepath.Join(scratch, "unpacked")
	cfg := embedded.DefaultConfig().Version(downloadVersion).Port(0).Logger(io.Discard).
		CachePath(scratch).RuntimePath(unpacked).DataPath(scratch + "/data/.")
	if s.repository != "" {
		cfg = cfg.BinaryRepositoryURL(s.repository)
	}
	err = embedded.NewDatabase(cfg).Start()
	if err != nil && !strings.HasPrefix(err.Error(), "unable to clean up data directory") {
		return err
	}
	// Another process may have finished the same download first.
	if err := os.Rename(unpacked, home); !errors.Is(err, os.ErrExist) {
		return err
	}
	return nil
}
