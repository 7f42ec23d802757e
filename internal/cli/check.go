package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/carrel-app/carrel/internal/app"
)

type checkCommand struct{}

func (checkCommand) Run(ctx context.Context, in invocation) error {
	return in.withApp(ctx, func(carrel *app.App) error {
		problems, err := carrel.Booking.Check(ctx)
		if err != nil {
			return err
		}
		if len(problems) == 0 {
			return in.print("No problems found.")
		}
		return errors.Join(in.print(problems...), fmt.Errorf("problems found: %d", len(problems)))
	})
}
