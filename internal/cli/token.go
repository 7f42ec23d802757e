package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/building"
	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/store"
)

type tokenCommands struct {
	Create tokenCreateCommand `cmd:"" help:"Print one new API token a line, in the order of the usernames."`
	List   tokenListCommand   `cmd:"" help:"List the API tokens, newest first."`
	Revoke tokenRevokeCommand `cmd:"" help:"End an API token at once."`
}

type tokenCreateCommand struct {
	Usernames []string       `arg:"" name:"username" sep:"none" help:"Whom each token acts as. A device's token belongs to an admin."`
	Name      string         `placeholder:"NAME" help:"What the token is for."`
	Expires   *time.Duration `placeholder:"DURATION" help:"How long it lasts, such as 720h. By default, until it is revoked."`
	Scope     string         `enum:"full,gate,kiosk,door,door_kiosk" default:"full" help:"One of ${enum}. All but full are for devices."`
	Building  string         `placeholder:"NAME" help:"The building of a gate or a kiosk, or that of the room."`
	Room      string         `placeholder:"NAME" help:"The room of a door screen."`
}

func (c tokenCreateCommand) Run(ctx context.Context, in invocation) error {
	return in.withApp(ctx, func(carrel *app.App) error {
		model, err := c.model(ctx, carrel.DB)
		if err != nil {
			return err
		}
		tokens, err := carrel.Accounts.CreateTokensLike(ctx, access.Operator(), model, c.Usernames)
		if err != nil {
			return err
		}
		return in.print(tokens...)
	})
}

func (c tokenCreateCommand) model(ctx context.Context, db *store.DB) (model account.NewToken, err error) {
	model = account.NewToken{Name: c.Name, Scope: access.Scope(strings.ToUpper(c.Scope))}
	if c.Expires != nil {
		now, err := db.Now(ctx)
		if err != nil {
			return model, err
		}
		model.ExpiresAt = new(now.Add(*c.Expires))
	}
	if c.Room != "" {
		model.RoomID, err = c.findRoom(ctx, db)
	} else if c.Building != "" {
		if model.BuildingID, err = db.Building.Query().Where(building.Name(c.Building)).OnlyID(ctx); ent.IsNotFound(err) {
			err = fmt.Errorf("there is no building named %q", c.Building)
		}
	}
	return model, err
}

func (c tokenCreateCommand) findRoom(ctx context.Context, db *store.DB) (int, error) {
	query := db.Room.Query().Where(room.Name(c.Room))
	if c.Building != "" {
		query.Where(room.HasBuildingWith(building.Name(c.Building)))
	}
	switch id, err := query.OnlyID(ctx); {
	case ent.IsNotFound(err):
		return 0, fmt.Errorf("there is no room named %q in %s", c.Room, cmp.Or(c.Building, "any building"))
	case ent.IsNotSingular(err):
		return 0, fmt.Errorf("several rooms are named %q: add --building", c.Room)
	default:
		return id, err
	}
}

type tokenListCommand struct{}

func (tokenListCommand) Run(ctx context.Context, in invocation) error {
	return in.withApp(ctx, func(carrel *app.App) error {
		table := tabwriter.NewWriter(in.out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "ID\tOWNER\tSCOPE\tEXPIRES\tNAME")
		for page := (store.Page{Size: 1_000}); ; {
			tokens, err := carrel.Accounts.Tokens(ctx, access.Operator(), 0, page)
			if err != nil {
				return err
			}
			for _, token := range tokens.Rows {
				expires := "never"
				if token.ExpiresAt != nil {
					expires = token.ExpiresAt.UTC().Format(time.RFC3339)
				}
				fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s\n", token.ID, token.Edges.User.Username, strings.ToLower(string(token.Scope)), expires, token.Name)
				page.After = token.ID
			}
			if !tokens.More {
				return table.Flush()
			}
		}
	})
}

type tokenRevokeCommand struct {
	ID int `arg:"" help:"As \"token list\" shows it."`
}

func (c tokenRevokeCommand) Run(ctx context.Context, in invocation) error {
	return in.withApp(ctx, func(carrel *app.App) error { return carrel.Accounts.RevokeToken(ctx, access.Operator(), c.ID) })
}
