package localpg

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/procfs"
)

// socketInDataDir is relative to the server's working folder, which keeps it
// short however deep the data lies.
const socketInDataDir = "."

// ensureRunning returns once the server answers. A server that is found alive
// may be recovering or dying, so this keeps watching rather than deciding once.
func (c *cluster) ensureRunning(ctx context.Context, sock *socket) error {
	var exited <-chan error
	slow := time.After(5 * time.Second)
	for {
		if exited == nil {
			var err error
			if exited, err = c.launchUnlessAlive(ctx); err != nil {
				return err
			}
		}
		err := sock.ensureDatabase(ctx)
		if !isUnavailable(err) {
			return err
		}
		select {
		case <-time.After(pollInterval):
		case <-slow:
			c.Log.InfoContext(ctx, "waiting for the private PostgreSQL", "log", c.path(logFile))
		case cause := <-exited:
			return c.failure("postgres", cause)
		case <-ctx.Done():
			return fmt.Errorf("%w while waiting for the server (see %s): %w", ctx.Err(), c.path(logFile), err)
		}
	}
}

// launchUnlessAlive returns a channel that reports the new server's exit, or
// nil if PostgreSQL processes are already at work on the folder.
func (c *cluster) launchUnlessAlive(ctx context.Context) (<-chan error, error) {
	lock, err := os.OpenFile(c.path(serverLock), os.O_CREATE|os.O_RDONLY, 0o600)
	if err != nil {
		return nil, err
	}
	// Closing without unlocking leaves the lock to the processes that inherit it.
	defer lock.Close()
	if free, err := tryLock(lock); !free {
		return nil, err
	}

	binDir, err := c.prepare(ctx, lock)
	if err != nil {
		return nil, err
	}
	// After a crash, PostgreSQL would take any process that now has the old id
	// for a running server. The lock proves that there is none.
	if _, ours := c.postmasterID(); ours {
		_ = os.Remove(c.pidFile()) // if these stay, PostgreSQL judges them itself
		_ = os.Remove(filepath.Join(c.path(dataDir), socketName+".lock"))
	}
	postgres, err := c.spawn(filepath.Join(binDir, "postgres"), c.arguments(), c.path(dataDir), lock)
	if err != nil {
		return nil, err
	}
	exited := make(chan error, 1)
	go func() {
		_ = postgres.Wait() // any exit is a failure to whoever still listens
		exited <- errors.New(postgres.ProcessState.String())
	}()
	return exited, nil
}

// buffersMB is a quarter of the memory, up to what the indexes of some millions of reservations take. Buffers that
// a small database never fills cost nothing.
func buffersMB() uint64 {
	const least, most = 256, 1024
	var memory procfs.Meminfo
	if system, err := procfs.NewDefaultFS(); err == nil {
		memory, _ = system.Meminfo()
	}
	if memory.MemTotal == nil { // Only Linux has /proc.
		return least
	}
	return min(max(*memory.MemTotal/1024/4, least), most)
}

func (c *cluster) arguments() []string {
	settings := map[string]string{
		"jit":              "off", // compiling costs more than Carrel's queries take
		"shared_buffers":   strconv.FormatUint(buffersMB(), 10) + "MB",
		"max_wal_size":     "2GB",
		"random_page_cost": "1.1",
		"log_checkpoints":  "off",
	}
	maps.Copy(settings, c.Settings)
	maps.Copy(settings, map[string]string{
		"listen_addresses":        "",
		"port":                    port,
		"unix_socket_directories": socketInDataDir,
		"unix_socket_permissions": "0700",
	})
	var args []string
	for name, value := range settings {
		args = append(args, "-c", name+"="+value)
	}
	return args
}

// shutDown asks for a fast shutdown and waits until every process is gone.
func (c *cluster) shutDown() error {
	asked := false
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(pollInterval) {
		if alive, err := isLocked(c.path(serverLock)); !alive || err != nil {
			return err
		}
		// A server that was launched a moment ago has not written its id yet.
		if pid, ours := c.postmasterID(); ours && !asked {
			if err := interrupt(pid); err != nil && !errors.Is(err, os.ErrProcessDone) {
				return fmt.Errorf("signal process %d: %w", pid, err)
			}
			asked = true
		}
	}
	return fmt.Errorf("it is still running after %v (see %s)", patience, c.path(logFile))
}

func interrupt(pid int) error {
	process, err := os.FindProcess(pid)
	if err != nil {
		return err
	}
	return errors.Join(process.Signal(os.Interrupt), process.Release())
}

// postmasterID reads the server's process id. The fifth line, the socket's
// folder, tells our server from one that somebody started by hand.
func (c *cluster) postmasterID() (pid int, ours bool) {
	content, _ := os.ReadFile(c.pidFile()) // no file, no id
	lines := strings.Split(string(content), "\n")
	pid, _ = strconv.Atoi(lines[0])
	return pid, pid > 1 && len(lines) > 4 && lines[4] == socketInDataDir
}

func (c *cluster) pidFile() string {
	return filepath.Join(c.path(dataDir), "postmaster.pid")
}
