package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"time"
)

func occasionFigures(library string) []figure {
	return []figure{
		{title: "The " + library + " library: the slowest of four rare commands", unit: "ms"},
		{title: "The " + library + " library: sending a failed notice again, p95", unit: "ms", atMost: 50},
		{title: "The " + library + " library: completing a registration, p95", unit: "ms"},
	}
}

// occasions times what the script and the other commands leave out, most of which needs a mail server that answers.
func occasions(ctx context.Context, t *trial) ([]float64, error) {
	mail, err := openMailbox(ctx)
	if err != nil {
		return nil, err
	}
	srv, err := t.serve(ctx, "--smtp-url", mail.smtpURL, "--registration", "open")
	if err != nil {
		return nil, err
	}
	times := timings{}
	if err := errors.Join(t.resendNotices(ctx, srv, times), register(ctx, srv, mail, times)); err != nil {
		return nil, err
	}
	var slowest time.Duration
	for _, line := range []string{
		"version", "mail test ada@example.edu --smtp-url " + mail.smtpURL, "user invite " + username(0) + " --smtp-url " + mail.smtpURL, "token revoke 1",
	} {
		took, err := t.timeCommand(ctx, command{line: line})
		if slowest = max(slowest, took); err != nil {
			return nil, err
		}
	}
	return []float64{milliseconds(slowest), times.p95("noticeResend"), times.p95("registrationComplete")}, nil
}

// mutate times a mutation that must succeed.
func (t timings) mutate(ctx context.Context, srv *server, token, name, input string) error {
	document, start := fmt.Sprintf(`mutation { outcome: %s(input: {%s}) { userErrors { code message } } }`, name, input), time.Now()
	answer, err := srv.send(ctx, http.DefaultClient, token, "/graphql", "application/json", `{"query":`+strconv.Quote(document)+`}`)
	if t[name] = append(t[name], time.Since(start)); err != nil {
		return err
	}
	return refusalIn(answer)
}

func (t *trial) resendNotices(ctx context.Context, srv *server, times timings) error {
	if err := t.execute(ctx, trialDatabase, fmt.Sprintf(
		`UPDATE notices SET failed_at = now(), failure = 'Refused' WHERE id IN (SELECT id FROM notices LIMIT %d)`, laps)); err != nil {
		return err
	}
	failed, err := ask[struct {
		UndeliveredNotices struct{ Nodes []struct{ ID string } }
	}](ctx, srv, t.Admin, fmt.Sprintf(`{ undeliveredNotices(first: %d) { nodes { id } } }`, laps), "{}")
	if err == nil && len(failed.UndeliveredNotices.Nodes) != laps {
		return fmt.Errorf("%d notices show as undelivered, not %d", len(failed.UndeliveredNotices.Nodes), laps)
	}
	for _, notice := range failed.UndeliveredNotices.Nodes {
		err = errors.Join(err, times.mutate(ctx, srv, t.Admin, "noticeResend", fmt.Sprintf(`id: %q`, notice.ID)))
	}
	return err
}

var registrationLink = regexp.MustCompile(`/register#(\S+)`)

func register(ctx context.Context, srv *server, mail mailbox, times timings) error {
	for i := range laps {
		address := fmt.Sprintf("stranger%d@example.edu", i)
		if err := times.mutate(ctx, srv, "", "registrationRequest", fmt.Sprintf(`email: %q`, address)); err != nil {
			return err
		}
		code, err := mail.await(ctx, "/view/latest.txt?query=to:"+address, registrationLink)
		if err != nil {
			return err
		}
		if err := times.mutate(ctx, srv, "", "registrationComplete", fmt.Sprintf(`code: %q, password: "correct horse"`, code)); err != nil {
			return err
		}
	}
	return nil
}

// firstStart times what a newcomer waits for: the demo, a server on an empty database, and making its first admin.
func firstStart(ctx context.Context, t *trial) ([]float64, error) {
	start := time.Now()
	demo, err := startServer(t.carrel(context.WithoutCancel(ctx), trialDatabase, "demo", "--listen", anyPort))
	if err != nil {
		return nil, err
	}
	demoTook := time.Since(start)
	if err := errors.Join(demo.stop(), t.emptyDatabase(ctx)); err != nil {
		return nil, err
	}
	start = time.Now()
	srv, err := t.serve(ctx)
	if err != nil {
		return nil, err
	}
	serveTook, times := time.Since(start), timings{}
	select {
	case code := <-srv.setupCode:
		err = times.mutate(ctx, srv, "", "adminCreate", fmt.Sprintf(`code: %q, username: "ada", password: "correct horse"`, code))
	case <-ctx.Done():
		err = ctx.Err()
	}
	return []float64{demoTook.Seconds(), serveTook.Seconds(), times.p95("adminCreate")}, err
}
