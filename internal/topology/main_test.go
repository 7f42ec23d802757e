//go:build integration

// Package topology_test runs Carrel with the real programs of docs/topologies.md.
package topology_test

import (
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// await is for other programs, which give no signal.
func await(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(50 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "waited in vain until %s", what)
	}
}

// run returns once a program listens at the address. It gets the signal when stop is called or the test ends.
func run(t *testing.T, address, signal, program string, args ...string) (stop func()) {
	path, err := exec.LookPath(program)
	if err != nil {
		path, err = exec.LookPath("/usr/sbin/" + program)
	}
	require.NoError(t, err, "make test installs %s", program)
	// The shell ends it once its input closes, and so also if the tests panic or time out.
	const script = `trap '' INT HUP; "$@" & read -r _; kill -s "$0" $!; wait 2>/dev/null`
	guard := exec.Command("sh", append([]string{"-c", script, signal, path}, args...)...)
	guard.Dir, guard.Stdout, guard.Stderr = t.TempDir(), t.Output(), t.Output()
	input, err := guard.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, guard.Start())
	stop = sync.OnceFunc(func() {
		_ = input.Close()
		_ = guard.Wait()
	})
	t.Cleanup(stop)
	await(t, program+" listens", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	return stop
}

var firstPort, portsTried = rand.Int64N(10_000), atomic.Int64{}

// freeAddress stays below the ports that the system hands out, so that nothing takes it before it is used. The
// port 10,000 above it is free too, for Redis Cluster.
func freeAddress() string {
	for {
		port := 10_000 + (firstPort+portsTried.Add(1))%10_000
		if isFree(port) && isFree(port+10_000) {
			return loopback(port)
		}
	}
}

func loopback(port int64) string { return "127.0.0.1:" + strconv.FormatInt(port, 10) }

func isFree(port int64) bool {
	listener, err := net.Listen("tcp", loopback(port))
	return err == nil && listener.Close() == nil
}

func portOf(address string) string { return strings.TrimPrefix(address, "127.0.0.1:") }

func writeFile(t *testing.T, format string, args ...any) string {
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, fmt.Appendf(nil, format, args...), 0o600))
	return path
}

func morningAt(seatID int) booking.Request {
	return booking.Request{SeatID: seatID, StartsAt: apptest.At("09:00"), EndsAt: apptest.At("10:00")}
}
