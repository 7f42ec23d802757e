package cli

import (
	"context"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/app"
)

type tokenCommands struct {
	Create tokenCreateCommand `cmd:"" help:"Print one new API token a line, in the order of the usernames."`
}

type tokenCreateCommand struct {
	Usernames []string `arg:"" name:"username" sep:"none" help:"Whom each token acts as."`
}

func (c tokenCreateCommand) Run(ctx context.Context, in invocation) error {
	return in.withApp(ctx, func(carrel *app.App) error {
		tokens, err := carrel.Accounts.CreateTokens(ctx, access.Operator(), c.Usernames)
		if err != nil {
			return err
		}
		return in.print(tokens...)
	})
}
