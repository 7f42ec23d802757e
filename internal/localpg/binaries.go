package localpg

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
)

const (
	oldestMajor = 14
	anyMajor    = ""
)

// packagedDirs are where package managers put PostgreSQL, off the PATH.
var packagedDirs = []string{
	"/usr/lib/postgresql/*/bin",         // Debian, Ubuntu
	"/usr/pgsql-*/bin",                  // Red Hat
	"/usr/libexec/postgresql*",          // Alpine
	"/opt/homebrew/opt/postgresql*/bin", // Homebrew
	"/usr/local/opt/postgresql*/bin",
	"/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
	"/Applications/Postgres.app/Contents/Versions/*/bin",
}

var majorInVersion = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// source is where PostgreSQL's programs come from.
type source struct {
	dirs       []string // installed programs, in order of preference
	cache      string   // keeps the download
	repository string   // serves the download; empty means the library's default
}

func systemSource() source {
	dirs := filepath.SplitList(os.Getenv("PATH"))
	for _, pattern := range packagedDirs {
		matches, _ := filepath.Glob(pattern) // fails only on a malformed pattern
		slices.Reverse(matches)              // newest first
		dirs = append(dirs, matches...)
	}
	return source{dirs: dirs, cache: cacheDir()}
}

// BinDir returns the folder of an installed PostgreSQL's programs. It never
// downloads; if there is none, the error gives the command that installs one.
func BinDir() (string, error) {
	if dir, ok := systemSource().installed(context.Background(), anyMajor); ok {
		return dir, nil
	}
	return "", fmt.Errorf("PostgreSQL %d or later is not installed; install it with: %s", oldestMajor, installCommand())
}

// find returns the folder of the programs of a major version, downloading them
// as a last resort.
func (s source) find(ctx context.Context, major string, log *slog.Logger) (string, error) {
	if dir, ok := s.installed(ctx, major); ok {
		return dir, nil
	}
	if err := ctx.Err(); err != nil {
		return "", err
	}
	if major != anyMajor && major != downloadMajor {
		return "", fmt.Errorf("it was made by PostgreSQL %s, which is not installed: "+
			"install that version, or convert the folder with pg_upgrade", major)
	}
	dir, err := s.download(ctx, log)
	if err != nil {
		return "", fmt.Errorf("PostgreSQL is not installed and could not be downloaded (%w); install it with: %s",
			err, installCommand())
	}
	return dir, nil
}

func (s source) installed(ctx context.Context, major string) (string, bool) {
	for _, dir := range s.dirs {
		postgres, err := filepath.EvalSymlinks(filepath.Join(dir, "postgres"))
		if err != nil || !filepath.IsAbs(postgres) {
			continue
		}
		dir = filepath.Dir(postgres)
		if _, err := os.Stat(filepath.Join(dir, "initdb")); err != nil {
			continue
		}
		found := majorOf(ctx, postgres)
		if found >= oldestMajor && (major == anyMajor || major == strconv.Itoa(found)) {
			return dir, true
		}
	}
	return "", false
}

// majorOf returns 0 for a program that does not run.
func majorOf(ctx context.Context, postgres string) int {
	output, _ := exec.CommandContext(ctx, postgres, "--version").Output()
	match := majorInVersion.FindSubmatch(output)
	if match == nil {
		return 0
	}
	major, _ := strconv.Atoi(string(match[1]))
	return major
}

func installCommand() string {
	has := func(program string) bool {
		_, err := exec.LookPath(program)
		return err == nil
	}
	switch {
	case runtime.GOOS == "darwin":
		return "brew install postgresql@" + downloadMajor
	case has("dnf"):
		return "sudo dnf install postgresql-server postgresql-contrib"
	case has("apk"):
		return "sudo apk add postgresql postgresql-contrib"
	case has("pacman"):
		return "sudo pacman -S postgresql"
	default:
		return "sudo apt-get install postgresql"
	}
}
