package localpg

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// What a cluster keeps in its folder.
const (
	dataDir    = "data"
	newDataDir = "data.new"    // renamed once complete, so a half-made cluster is never started
	logFile    = "server.log"  // of the latest start; the one before is in server.log.old
	turnLock   = "turn.lock"   // held while joining or leaving
	usersLock  = "users.lock"  // shared by all who use the server
	serverLock = "server.lock" // inherited by every PostgreSQL process: free means none is alive
)

// cluster is a PostgreSQL data folder and the means to run programs on it.
type cluster struct {
	Config
	source  source
	account account
}

func openCluster(cfg Config, src source) (c *cluster, err error) {
	if cfg.Dir == "" {
		return nil, errors.New("no data folder was given")
	}
	c = &cluster{Config: cfg, source: src}
	if c.Dir, err = filepath.Abs(cfg.Dir); err != nil {
		return nil, err
	}
	if c.account, err = accountFor(c.path(dataDir)); err != nil {
		return nil, err
	}
	return c, os.MkdirAll(c.path(""), c.account.parentMode())
}

func (c *cluster) path(name string) string {
	return filepath.Join(c.Dir, "postgres", name)
}

// prepare returns the folder of the programs that can open the data, which it
// creates on first use. Existing data is never touched.
func (c *cluster) prepare(ctx context.Context, lock *os.File) (binDir string, err error) {
	if _, err := os.Lstat(c.path(dataDir)); errors.Is(err, fs.ErrNotExist) {
		if binDir, err = c.source.find(ctx, anyMajor, c.Log); err != nil {
			return "", err
		}
		return binDir, c.create(ctx, binDir, lock)
	}
	major, err := os.ReadFile(filepath.Join(c.path(dataDir), "PG_VERSION"))
	if err != nil {
		return "", fmt.Errorf("%s is not a readable PostgreSQL data folder: %w", c.path(dataDir), err)
	}
	if binDir, err = c.source.find(ctx, strings.TrimSpace(string(major)), c.Log); err != nil {
		return "", fmt.Errorf("%s was left untouched: %w", c.path(dataDir), err)
	}
	return binDir, nil
}

func (c *cluster) create(ctx context.Context, binDir string, lock *os.File) error {
	c.Log.InfoContext(ctx, "creating a private PostgreSQL", "folder", c.path(""))
	fresh := c.path(newDataDir)
	if err := os.RemoveAll(fresh); err != nil {
		return err
	}
	if err := c.account.makeDir(fresh); err != nil {
		return err
	}
	// Trust is safe because only the owner can reach the socket. Byte-order
	// collation keeps indexes valid across operating system upgrades.
	args := []string{
		"--username=" + userName, "--auth-local=trust", "--auth-host=reject",
		"--encoding=UTF8", "--locale=C", "--lc-ctype=" + unicodeLocale(),
	}
	if c.Settings["fsync"] == "off" {
		args = append(args, "--no-sync")
	}
	initdb, err := c.spawn(filepath.Join(binDir, "initdb"), args, fresh, lock)
	if err != nil {
		return err
	}
	if err := initdb.Wait(); err != nil {
		return c.failure("initdb", err)
	}
	return os.Rename(fresh, c.path(dataDir))
}

// unicodeLocale makes lower() and ILIKE work beyond ASCII.
func unicodeLocale() string {
	if runtime.GOOS == "darwin" {
		return "en_US.UTF-8"
	}
	return "C.UTF-8"
}

// spawn starts a PostgreSQL program on the data folder dir. The program may
// outlive this process, and keeps lock held for as long as it runs.
func (c *cluster) spawn(program string, args []string, dir string, lock *os.File) (*exec.Cmd, error) {
	data, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	defer data.Close()
	_ = os.Rename(c.path(logFile), c.path(logFile+".old")) // there is none at first
	log, err := os.OpenFile(c.path(logFile), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	defer log.Close()

	if c.account.borrowed && runtime.GOOS == "linux" {
		// The inherited descriptor leads to the data without passing through
		// the folders above it, which may well be closed to this account.
		dir = "/proc/self/fd/3"
	}
	cmd := exec.Command(program, append(args, "-D", dir)...) //nolint:noctx // Stop ends it, not a context.
	cmd.Dir = "/"
	// Neither Carrel's secrets nor the user's PG* variables are passed on.
	cmd.Env = []string{"LC_ALL=C", "TZ=UTC", "PATH=" + os.Getenv("PATH"), "LD_LIBRARY_PATH=" + os.Getenv("LD_LIBRARY_PATH")}
	cmd.Stdout, cmd.Stderr = log, log
	cmd.ExtraFiles = []*os.File{data, lock}
	cmd.SysProcAttr = c.account.detached()
	if err := cmd.Start(); err != nil {
		return nil, c.failure(filepath.Base(program), err)
	}
	return cmd, nil
}

// failure explains why a program failed, in the program's own last words.
func (c *cluster) failure(program string, cause error) error {
	log, _ := os.ReadFile(c.path(logFile)) // the cause stands without it
	lines := bytes.Split(bytes.TrimSpace(log), []byte("\n"))
	tail := bytes.Join(lines[max(0, len(lines)-6):], []byte("\n"))
	if c.account.borrowed && (errors.Is(cause, fs.ErrPermission) || bytes.Contains(tail, []byte("Permission denied"))) {
		return fmt.Errorf("%s failed: %w\n%s\nPostgreSQL refuses to run as root, and user %d, who runs it instead, "+
			"cannot reach its programs or %s: move them, or run Carrel as an ordinary user",
			program, cause, tail, c.account.uid, c.Dir)
	}
	return fmt.Errorf("%s failed: %w\n%s\n(from %s)", program, cause, tail, c.path(logFile))
}
