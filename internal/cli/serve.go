package cli

import (
	"context"
	"errors"

	"github.com/carrel-app/carrel/internal/app"
)

type serveCommand struct{}

func (serveCommand) Run(ctx context.Context, in invocation) error {
	return unlessStopped(ctx, in.withApp(ctx, func(carrel *app.App) error {
		code, err := carrel.Accounts.SetupCode(ctx)
		if err != nil {
			return err
		}
		return carrel.Serve(ctx, func(url string) error {
			if code == "" {
				return in.print(readyLine(url))
			}
			lines := []string{readyLine(url), "Create the first admin at " + url + "/setup#" + code}
			if in.config.PublicURL == "" {
				lines = append(lines, "To let readers in from their own devices, set --listen and --public-url.")
			}
			return in.print(lines...)
		})
	}))
}

// readyLine is what scripts wait for.
func readyLine(url string) string { return "Carrel is at " + url }

// unlessStopped drops the error of a server that was asked to stop while it was still starting.
func unlessStopped(ctx context.Context, err error) error {
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}
