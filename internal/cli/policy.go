package cli

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/floorplan"
)

type policyCommands struct {
	Export policyExportCommand `cmd:"" help:"Print a policy as YAML."`
	Import policyImportCommand `cmd:"" help:"Create the policy that a YAML file names, or replace its settings."`
}

type policyExportCommand struct {
	Name string `arg:"" help:"The policy's name, such as standard."`
}

func (c policyExportCommand) Run(ctx context.Context, in invocation) error {
	return in.withApp(ctx, func(carrel *app.App) error {
		policies, err := carrel.Floorplan.Policies(ctx)
		if err != nil {
			return err
		}
		var names []string
		for _, policy := range policies {
			if policy.Name != c.Name {
				names = append(names, policy.Name)
				continue
			}
			text, err := floorplan.PolicyYAML(policy)
			if err != nil {
				return err
			}
			return in.print(strings.TrimSuffix(text, "\n"))
		}
		return fmt.Errorf("no policy is named %q; there are %s", c.Name, strings.Join(names, ", "))
	})
}

type policyImportCommand struct {
	File string `arg:"" help:"A file like the one that export prints. What it leaves out has the standard preset's value."`
}

func (c policyImportCommand) Run(ctx context.Context, in invocation) error {
	text, err := os.ReadFile(c.File)
	if err != nil {
		return err
	}
	return in.withApp(ctx, func(carrel *app.App) error {
		policy, err := carrel.Floorplan.ImportPolicy(ctx, access.Operator(), string(text))
		if err != nil {
			return fmt.Errorf("%s: %w", c.File, err)
		}
		return in.print(fmt.Sprintf("Saved the policy %q.", policy.Name))
	})
}
