package cli

import (
	"context"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/app"
)

type reportCommands struct {
	Rebuild reportsRebuildCommand `cmd:"" help:"Work out every figure again from the raw records. It is safe beside a running server."`
}

type reportsRebuildCommand struct{}

func (reportsRebuildCommand) Run(ctx context.Context, in invocation) error {
	return in.withApp(ctx, func(carrel *app.App) error {
		if err := carrel.Analytics.Rebuild(ctx, access.Operator()); err != nil {
			return err
		}
		return in.print("The reports are rebuilt.")
	})
}
