package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/schollz/progressbar/v3"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/app"
)

type userCommands struct {
	Add    userAddCommand    `cmd:"" help:"Create an account, and print a link that sets its password."`
	Reset  userResetCommand  `cmd:"" help:"Print a link that sets an account's password."`
	Invite userInviteCommand `cmd:"" help:"Mail people a link that sets their password."`
	Erase  userEraseCommand  `cmd:"" help:"Remove a person for good. Their reservations stay, as nobody's."`
}

type userAddCommand struct {
	Username string `arg:"" help:"What the person signs in with."`
	Role     string `enum:"reader,staff,admin" default:"reader" help:"One of ${enum}."`
	Name     string `placeholder:"NAME" help:"The person's full name."`
	Email    string `placeholder:"ADDRESS" help:"The person's mail address."`
}

func (c userAddCommand) Run(ctx context.Context, in invocation) error {
	person := account.NewUser{Username: c.Username, Role: access.Role(strings.ToUpper(c.Role)), Name: c.Name, Email: c.Email}
	return in.withApp(ctx, func(carrel *app.App) error {
		if _, err := carrel.Accounts.Add(ctx, access.Operator(), person); err != nil {
			return err
		}
		return printPasswordLink(ctx, in, carrel, c.Username)
	})
}

type userResetCommand struct {
	Username string `arg:"" help:"Whose password to set."`
}

func (c userResetCommand) Run(ctx context.Context, in invocation) error {
	return in.withApp(ctx, func(carrel *app.App) error { return printPasswordLink(ctx, in, carrel, c.Username) })
}

type userInviteCommand struct {
	Usernames []string `arg:"" optional:"" help:"Whom to invite."`
	All       bool     `help:"Invite everyone who has an address but no way to sign in, and no invitation that is still good."`
}

func (c userInviteCommand) Validate() error {
	if c.All == (len(c.Usernames) > 0) {
		return errors.New("give either usernames or --all")
	}
	return nil
}

func (c userInviteCommand) Run(ctx context.Context, in invocation) error {
	return in.withApp(ctx, func(carrel *app.App) error {
		var ids []int
		for _, username := range c.Usernames {
			person, err := carrel.Accounts.Named(ctx, access.Operator(), username)
			if err != nil {
				return err
			}
			ids = append(ids, person.ID)
		}
		var bar *progressbar.ProgressBar
		var mailed int
		var failures []error
		err := carrel.Accounts.InviteNow(ctx, access.Operator(), ids, func(total int, failure error) {
			if bar == nil {
				bar = in.progressBar(total)
			}
			if _ = bar.Add(1); failure == nil {
				mailed++
			} else {
				failures = append(failures, failure)
			}
		})
		if err != nil {
			return err
		}
		return errors.Join(append(failures, in.print(fmt.Sprintf("invitations: %d mailed, %d failed", mailed, len(failures))))...)
	})
}

type userEraseCommand struct {
	Username string `arg:"" help:"Whom to erase."`
}

func (c userEraseCommand) Run(ctx context.Context, in invocation) error {
	return in.withApp(ctx, func(carrel *app.App) error {
		person, err := carrel.Accounts.Named(ctx, access.Operator(), c.Username)
		if err != nil {
			return err
		}
		return carrel.People.Erase(ctx, access.Operator(), person.ID)
	})
}

func printPasswordLink(ctx context.Context, in invocation, carrel *app.App, username string) error {
	code, err := carrel.Accounts.PasswordCode(ctx, access.Operator(), username)
	if err != nil {
		return err
	}
	return in.print(carrel.PublicURL() + "/password#" + code)
}
