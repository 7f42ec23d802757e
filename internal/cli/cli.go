// Package cli is the command line: it reads settings, calls the services as the operator, and prints.
// Results go to standard output, and logs and failures to standard error.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/alecthomas/kong"
	"github.com/schollz/progressbar/v3"

	"github.com/carrel-app/carrel/internal/app"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

type commandLine struct {
	Settings settings `embed:"" group:"Settings"`

	Demo     demoCommand     `cmd:"" help:"Serve a furnished library with simulated readers, in a throwaway folder."`
	Serve    serveCommand    `cmd:"" help:"Serve the app and the API. With no admin yet, print a link that creates one."`
	Import   importCommands  `cmd:"" help:"Read a file, all or nothing."`
	Export   exportCommand   `cmd:"" help:"Write a list as a file that imports again unchanged."`
	User     userCommands    `cmd:"" help:"Manage accounts."`
	Token    tokenCommands   `cmd:"" help:"Manage API tokens."`
	Mail     mailCommands    `cmd:"" help:"Try the mail server."`
	Policy   policyCommands  `cmd:"" help:"Export and import policies."`
	Reports  reportCommands  `cmd:"" help:"Look after the figures behind reports."`
	Check    checkCommand    `cmd:"" help:"Verify that seats, reservations and the audit log agree."`
	Backup   backupCommand   `cmd:"" help:"Write the whole database to a file. It is safe beside a running server."`
	Restore  restoreCommand  `cmd:"" help:"Load a backup into an empty database."`
	Allocate allocateCommand `cmd:"" help:"Allocate thesis topics from files, with no database."`
	Schema   schemaCommand   `cmd:"" help:"Print the GraphQL schema."`
	Version  versionCommand  `cmd:"" help:"Print the version."`
}

// Run carries out a command line, given without the program's name, and returns the exit status.
// Ending ctx stops a server cleanly.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		args = []string{"--help"}
	}
	var line commandLine
	var helped bool
	parser := kong.Must(&line,
		kong.Name("carrel"),
		kong.Description("Seat reservations for libraries."),
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { helped = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, FlagsLast: true}),
		kong.Resolvers(kong.ResolverFunc(resolveEnvironment)),
		kong.BindFor(ctx),
		defaults(),
	)
	command, err := parser.Parse(args)
	if helped {
		return 0
	}
	if err != nil {
		fmt.Fprintf(stderr, "carrel: %v\nRun \"%s --help\" for its usage.\n", err, attempted(err))
		return exitUsage
	}
	log := line.Settings.logger(stderr)
	if err := command.Run(invocation{config: line.Settings.config(log), out: stdout, progress: stderr}); err != nil {
		fmt.Fprintf(stderr, "carrel: %v\n", err)
		return exitFailure
	}
	return 0
}

// attempted is as much of a command as was understood before a mistake, such as "carrel import".
func attempted(err error) string {
	if mistake, ok := errors.AsType[*kong.ParseError](err); ok && mistake.Context != nil && mistake.Context.Selected() != nil {
		return mistake.Context.Selected().FullPath()
	}
	return "carrel"
}

// invocation is what every command is given.
type invocation struct {
	config        app.Config
	out, progress io.Writer
}

// withApp opens Carrel for the length of work.
func (in invocation) withApp(ctx context.Context, work func(*app.App) error) (err error) {
	carrel, err := app.Open(ctx, in.config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, carrel.Close()) }()
	return work(carrel)
}

// progressBar counts up to a total, beside the logs.
func (in invocation) progressBar(total int) *progressbar.ProgressBar {
	return progressbar.NewOptions(total, progressbar.OptionSetWriter(in.progress), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionOnCompletion(func() { fmt.Fprintln(in.progress) }))
}

// print writes lines of the result. Failing to is the command's failure: a token is shown only once.
func (in invocation) print(lines ...string) error {
	for _, line := range lines {
		if _, err := fmt.Fprintln(in.out, line); err != nil {
			return err
		}
	}
	return nil
}
