//go:build unix

package localpg

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
)

func TestServerOutlivesTheCommandThatStartedIt(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	first := startCommand(t, dir)
	second := mustStart(t, quick(dir))
	conn := connect(t, second.URL())

	first.exit(t)
	require.NoError(t, conn.Ping(t.Context()))

	require.NoError(t, second.Stop())
	requireStopped(t, dir)
}

func TestServerOutlivesAVisitingCommand(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	conn := connect(t, mustStart(t, quick(dir)).URL())
	startCommand(t, dir).exit(t)
	require.NoError(t, conn.Ping(t.Context()))
}

func TestServerOfAKilledCommandIsAdopted(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	killed := startCommand(t, dir)
	remember(t, killed.url)
	killed.kill(t)

	server := mustStart(t, quick(dir))
	requireRemembered(t, server.URL())
	require.NoError(t, server.Stop())
	requireStopped(t, dir)
}

func TestKilledServerComesBackForEveryone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	first := mustStart(t, quick(dir))
	remember(t, first.URL())
	require.NoError(t, syscall.Kill(serverID(t, dir), syscall.SIGKILL))

	second := mustStart(t, quick(dir))
	require.NoError(t, second.Stop())
	requireRemembered(t, first.URL())
	require.NoError(t, first.Stop())
	requireStopped(t, dir)
}

// After a power cut, the id in postmaster.pid may belong to some other program.
func TestReusedProcessIDIsNeitherTrustedNorSignalled(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	crashed := startCommand(t, dir)
	remember(t, crashed.url)
	oldID := serverID(t, dir)
	require.NoError(t, syscall.Kill(oldID, syscall.SIGKILL))
	crashed.kill(t)

	owner, err := accountFor(dataPath(dir))
	require.NoError(t, err)
	bystander := exec.CommandContext(t.Context(), "cat")
	bystander.SysProcAttr = owner.detached()
	input, err := bystander.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, bystander.Start())
	for _, name := range []string{"postmaster.pid", socketName + ".lock"} {
		path := filepath.Join(dataPath(dir), name)
		content, err := os.ReadFile(path)
		require.NoError(t, err)
		reused := strings.Replace(string(content), strconv.Itoa(oldID), strconv.Itoa(bystander.Process.Pid), 1)
		require.NoError(t, os.WriteFile(path, []byte(reused), 0o600))
	}

	server := mustStart(t, quick(dir))
	requireRemembered(t, server.URL())
	require.NoError(t, server.Stop())
	require.NoError(t, input.Close())
	require.NoError(t, bystander.Wait())
}

func TestCtrlCDoesNotReachTheServer(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	serving := startCommand(t, dir)
	group, err := syscall.Getpgid(serverID(t, dir))
	require.NoError(t, err)
	require.NotEqual(t, serving.cmd.Process.Pid, group)

	require.NoError(t, syscall.Kill(-serving.cmd.Process.Pid, syscall.SIGINT))
	remember(t, serving.url)
	serving.exit(t)
	requireStopped(t, dir)
}

const commandDirVariable = "LOCALPG_TEST_COMMAND_DIR"

// actAsCommand is the test binary's other role: a Carrel command that uses the
// server until its input closes, and is slow to drain after Ctrl-C.
func actAsCommand(dir string) {
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	server, err := Start(context.Background(), quick(dir))
	if err != nil {
		panic(err)
	}
	fmt.Println(server.URL())
	_, _ = io.Copy(io.Discard, os.Stdin)
	if err := server.Stop(); err != nil {
		panic(err)
	}
}

type command struct {
	cmd   *exec.Cmd
	input io.Closer
	url   string
}

func startCommand(t *testing.T, dir string) *command {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	cmd := exec.CommandContext(context.WithoutCancel(t.Context()), self)
	cmd.Env = append(os.Environ(), commandDirVariable+"="+dir)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // as a shell would
	cmd.Stderr = os.Stderr
	input, err := cmd.StdinPipe()
	require.NoError(t, err)
	output, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _, _ = input.Close(), cmd.Wait() })

	url, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err)
	return &command{cmd: cmd, input: input, url: strings.TrimSpace(url)}
}

func (c *command) exit(t *testing.T) {
	t.Helper()
	require.NoError(t, c.input.Close())
	require.NoError(t, c.cmd.Wait())
}

func (c *command) kill(t *testing.T) {
	t.Helper()
	require.NoError(t, c.cmd.Process.Kill())
	require.ErrorContains(t, c.cmd.Wait(), "killed")
	if shortcut := filepath.Dir(socketDirOf(t, c.url)); strings.HasPrefix(shortcut, "/tmp/carrel-socket-") {
		require.NoError(t, os.RemoveAll(shortcut))
	}
}

func socketDirOf(t *testing.T, url string) string {
	t.Helper()
	cfg, err := pgx.ParseConfig(url)
	require.NoError(t, err)
	return cfg.Host
}

func serverID(t *testing.T, dir string) int {
	t.Helper()
	pid, ours := (&cluster{Dir: dir}).postmasterID()
	require.True(t, ours)
	return pid
}
