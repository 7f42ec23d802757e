package main

import (
	"context"
	"io"
	"net/http"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"time"
)

// mailbox is a mailpit that lasts as long as its context.
type mailbox struct{ smtpURL, web string }

func openMailbox(ctx context.Context) (m mailbox, err error) {
	program, err := output(exec.CommandContext(ctx, "go", "tool", "-modfile=.ci/mailpit/go.mod", "-n", "mailpit"))
	if err != nil {
		return m, err
	}
	var smtp string
	for _, address := range []*string{&smtp, &m.web} {
		if *address, err = freeAddress(ctx); err != nil {
			return m, err
		}
	}
	m.smtpURL = "smtp://" + smtp
	cmd := exec.CommandContext(ctx, strings.TrimSpace(program), "--smtp", smtp, "--listen", m.web, "--disable-version-check", "--smtp-disable-rdns")
	cmd.Env = []string{} // The caller's own settings could make it relay.
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	if err := cmd.Start(); err != nil {
		return m, err
	}
	go func() { _ = cmd.Wait() }()
	_, err = m.await(ctx, "/api/v1/info", regexp.MustCompile(`(Version)`))
	return m, err
}

// await reads a page until it matches, and returns the pattern's group.
func (m mailbox) await(ctx context.Context, path string, pattern *regexp.Regexp) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+m.web+path, nil)
	for ; err == nil; err = sleepUntil(ctx, time.Now().Add(50*time.Millisecond)) {
		if response, err := http.DefaultClient.Do(request); err == nil {
			page, _ := io.ReadAll(response.Body) // A part that matches will do.
			_ = response.Body.Close()
			if found := pattern.FindSubmatch(page); found != nil {
				return string(found[1]), nil
			}
		}
	}
	return "", err
}
