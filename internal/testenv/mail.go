package testenv

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/mail"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// MailServer is a real mailpit that belongs to one test. It takes any password, and passes nothing on.
type MailServer struct {
	tb        testing.TB
	smtp, web string
	args      []string
	kill      func()
}

// Message is a mail as it was received.
type Message struct {
	From    mail.Address
	To, Bcc []mail.Address
	Subject string
	Text    string
	// Username is whom the sender signed in as.
	Username string
	Header   mail.Header `json:"-"`
}

// mailpit builds the pinned version, unless Go has cached it, and returns its path.
var mailpit = sync.OnceValues(func() (string, error) {
	module, err := exec.CommandContext(context.Background(), "go", "env", "GOMOD").Output()
	if err != nil {
		return "", err
	}
	var complaint strings.Builder
	build := exec.CommandContext(context.Background(), "go", "tool", "-modfile=.ci/mailpit/go.mod", "-n", "mailpit")
	build.Dir, build.Stderr = filepath.Dir(string(module)), &complaint
	path, err := build.Output()
	if err != nil {
		return "", fmt.Errorf("build mailpit: %w\n%s", err, &complaint)
	}
	return strings.TrimSpace(string(path)), nil
})

// Mail starts a server, with any further flags of mailpit's, that stops when the test ends. Tests that call it
// carry the build tag "integration".
func Mail(tb testing.TB, flags ...string) *MailServer {
	tb.Helper()
	program, err := mailpit()
	require.NoError(tb, err)
	addresses := freeAddresses(tb, 2)
	m := &MailServer{tb: tb, smtp: addresses[0], web: addresses[1], kill: func() {}}
	m.args = append([]string{
		program, "--smtp", m.smtp, "--listen", m.web, "--database", filepath.Join(tb.TempDir(), "mail.db"), "--quiet",
		"--smtp-auth-accept-any", "--smtp-auth-allow-insecure",
		// These two would reach beyond this machine.
		"--disable-version-check", "--smtp-disable-rdns",
	}, flags...)
	tb.Cleanup(m.Kill)
	m.Restart()
	return m
}

// URL is the server's address. It stays the same across restarts.
func (m *MailServer) URL() string { return "smtp://" + m.smtp }

// Kill ends the server as a crash would, and returns once it is gone.
func (m *MailServer) Kill() { m.kill() }

// Restart brings the server up at the same address with the mail that it had, killing any running one.
func (m *MailServer) Restart() {
	m.tb.Helper()
	m.kill()
	// The shell kills it once its input closes, and so also if the tests panic or time out.
	guard := exec.CommandContext(context.Background(), "sh",
		append([]string{"-c", `trap '' INT HUP TERM; "$@" & read -r _; kill -9 $!; wait 2>/dev/null`, "sh"}, m.args...)...)
	// A developer's own MP_ variables could make it relay.
	guard.Env = []string{}
	guard.Stdout, guard.Stderr = m.tb.Output(), m.tb.Output()
	input, err := guard.StdinPipe()
	require.NoError(m.tb, err)
	require.NoError(m.tb, guard.Start())
	m.kill = sync.OnceFunc(func() {
		_ = input.Close()
		_ = guard.Wait()
	})
	// It logs before it listens, so only connecting tells that it is ready.
	for _, address := range []string{m.smtp, m.web} {
		require.Eventually(m.tb, func() bool {
			conn, err := new(net.Dialer).DialContext(m.tb.Context(), "tcp", address)
			return err == nil && conn.Close() == nil
		}, time.Minute, 10*time.Millisecond, "mailpit does not listen at %s", address)
	}
}

// Messages returns the mail that the server has taken, oldest first.
func (m *MailServer) Messages() []Message {
	m.tb.Helper()
	var list struct{ Messages []struct{ ID string } }
	m.get("messages?limit=500", &list)
	messages := make([]Message, len(list.Messages))
	for i, listed := range list.Messages {
		m.get("message/"+listed.ID, &messages[i])
		m.get("message/"+listed.ID+"/headers", &messages[i].Header)
		messages[i].Text = strings.ReplaceAll(messages[i].Text, "\r\n", "\n")
	}
	slices.Reverse(messages)
	return messages
}

func (m *MailServer) get(path string, answer any) {
	m.tb.Helper()
	request, err := http.NewRequestWithContext(m.tb.Context(), http.MethodGet, "http://"+m.web+"/api/v1/"+path, nil)
	require.NoError(m.tb, err)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	require.NoError(m.tb, err)
	defer response.Body.Close()
	require.Equal(m.tb, http.StatusOK, response.StatusCode)
	require.NoError(m.tb, json.NewDecoder(response.Body).Decode(answer))
}

// freeAddresses holds each until it has them all, so that they differ.
func freeAddresses(tb testing.TB, n int) (addresses []string) {
	for range n {
		listener, err := new(net.ListenConfig).Listen(tb.Context(), "tcp", "127.0.0.1:0")
		require.NoError(tb, err)
		defer listener.Close()
		addresses = append(addresses, listener.Addr().String())
	}
	return addresses
}
