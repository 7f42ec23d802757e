//go:build integration

package chaos

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/cli"
)

// asCarrel makes the test binary act as the program.
const asCarrel = "RUN_AS_CARREL"

func TestMain(m *testing.M) {
	if os.Getenv(asCarrel) == "" {
		os.Exit(m.Run())
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	status := cli.Run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

// node is one Carrel process, with its own links to its clients, PostgreSQL and Redis.
type node struct {
	t                      *testing.T
	address, metrics       string
	front, database, redis link
	env                    []string
	skewHours              int
	process                *exec.Cmd
	log                    bytes.Buffer
}

func (n *node) command(args ...string) *exec.Cmd {
	command := exec.Command(cmp.Or(*skewable, os.Args[0]), args...)
	command.Env = append(slices.Clone(n.env), "CLOCK_SKEW_HOURS="+strconv.Itoa(n.skewHours))
	return command
}

// run returns what a command prints.
func (n *node) run(args ...string) string {
	output, err := n.command(args...).CombinedOutput()
	require.NoError(n.t, err, "%s", output)
	return string(output)
}

func (n *node) start() {
	n.process = n.command("serve", "--listen", n.address, "--metrics-listen", n.metrics)
	n.process.Stderr = &n.log
	output, err := n.process.StdoutPipe()
	require.NoError(n.t, err)
	require.NoError(n.t, n.process.Start())
	if !bufio.NewScanner(output).Scan() {
		require.FailNow(n.t, "a node did not start", "%v\n%s", n.process.Wait(), &n.log)
	}
}

func (n *node) signal(signal syscall.Signal) { require.NoError(n.t, n.process.Process.Signal(signal)) }

func (n *node) kill() {
	_ = n.process.Process.Kill()
	_ = n.process.Wait()
}

// stop waits for the node to leave cleanly.
func (n *node) stop() {
	n.signal(syscall.SIGTERM)
	require.NoError(n.t, n.process.Wait(), "%s", &n.log)
}

// get returns the response to a GET, with its body; or nil.
func get(url string) (*http.Response, string) {
	response, err := (&http.Client{Timeout: 10 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}).Get(url)
	if err != nil {
		return nil, ""
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return response, string(body)
}

func (n *node) readiness() string {
	_, body := get("http://" + n.address + "/readyz")
	return strings.TrimSpace(body)
}

// metric reads one series, named with its labels.
func (n *node) metric(series string) float64 {
	_, page := get("http://" + n.metrics + "/metrics")
	line := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(series) + ` (\S+)$`).FindStringSubmatch(page)
	require.NotNil(n.t, line, series)
	value, err := strconv.ParseFloat(line[1], 64)
	require.NoError(n.t, err)
	return value
}
