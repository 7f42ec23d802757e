package cli

import (
	"context"

	"github.com/carrel-app/carrel/internal/app"
)

type mailCommands struct {
	Test mailTestCommand `cmd:"" help:"Send one message now, and print what went wrong if it cannot be sent."`
}

type mailTestCommand struct {
	Address string `arg:"" help:"Where to send it."`
}

func (c mailTestCommand) Run(ctx context.Context, in invocation) error {
	return in.withApp(ctx, func(carrel *app.App) error {
		if err := carrel.Notices.TestMail(ctx, c.Address); err != nil {
			return err
		}
		return in.print("The mail server took a message for " + c.Address + ".")
	})
}
