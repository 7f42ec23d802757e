package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/demo"
)

type demoCommand struct{}

func (demoCommand) Run(ctx context.Context, in invocation) error {
	dir, err := os.MkdirTemp("", "carrel-demo-")
	if err != nil {
		return err
	}
	// Whatever the settings say, the demo must never furnish a real database, or mail its made-up readers.
	in.config.DataDir, in.config.DatabaseURL, in.config.SMTPURL = dir, "", ""
	in.config.Registration = account.Registration{}
	err = in.withApp(ctx, func(carrel *app.App) error { return serveDemo(ctx, in, carrel) })
	return errors.Join(unlessStopped(ctx, err), os.RemoveAll(dir))
}

func serveDemo(ctx context.Context, in invocation, carrel *app.App) error {
	library, err := demo.Furnish(ctx, carrel, demo.HistoryDays)
	if err != nil {
		return fmt.Errorf("furnish the demo: %w", err)
	}
	lines := []string{"Sign in as:"}
	for _, signIn := range library.SignIns {
		line := fmt.Sprintf("  %-6s  %-5s  %s  %s", signIn.Role, signIn.Username, signIn.Password, signIn.Note)
		lines = append(lines, strings.TrimRight(line, " "))
	}
	running, ctx := errgroup.WithContext(ctx)
	running.Go(func() error {
		return carrel.Serve(ctx, func(url string) error {
			running.Go(func() error { return library.Run(ctx) })
			door := "A door screen, where typing a username and Enter stands for a card: " + url + "/door#" + library.DoorToken
			return in.print(append(lines, door, readyLine(url))...)
		})
	})
	return running.Wait()
}
