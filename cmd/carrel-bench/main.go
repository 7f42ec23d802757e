// Command carrel-bench measures real carrel processes against the project's targets, and checks their
// answers as it goes. It starts its own PostgreSQL and Redis, talks only to loopback, and knows Carrel
// only by its command line and its public API, but for the allocation's solver, which it calls.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
)

type options struct {
	Rows    []string `arg:"" optional:"" enum:"${rows}" help:"What to measure: ${enum}. By default, everything."`
	Carrel  string   `type:"existingfile" default:"bin/carrel" help:"The binary to measure."`
	Runs    int      `default:"3" help:"How often to measure each row. The median is reported."`
	Seed    uint64   `help:"Decides who asks for which seat, and when. By default, a fresh one."`
	Keep    string   `type:"path" placeholder:"DIR" help:"Keep the furnished libraries in this folder, for the next few hours' runs."`
	Profile string   `type:"path" placeholder:"DIR" help:"Save the server's CPU and heap profiles in this folder."`
}

func (o *options) Validate() error {
	if o.Runs < 1 {
		return errors.New("--runs must be at least 1")
	}
	return nil
}

func main() {
	log.SetFlags(0)
	var names []string
	for _, r := range rows {
		names = append(names, r.name)
	}
	var opts options
	command := kong.Parse(&opts, kong.Vars{"rows": strings.Join(names, ", ")}, kong.Description(
		"Measures Carrel and prints a Markdown table. A wrong answer fails the run; a missed target does not."))
	command.FatalIfErrorf(run(opts))
}

func run(opts options) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	opts.Seed = cmp.Or(opts.Seed, rand.Uint64N(1e9))
	log.Printf("Seed %d", opts.Seed)
	l, err := openLab(ctx, opts)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, l.close()) }()

	var results []result
	var failures []error
	for _, r := range rows {
		if picked := len(opts.Rows) == 0 || slices.Contains(opts.Rows, r.name); !picked || ctx.Err() != nil {
			continue
		}
		measured, err := l.measure(ctx, r)
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", r.name, err))
		}
		results = append(results, measured...)
	}
	fmt.Print(table(results))
	return errors.Join(append(failures, ctx.Err())...)
}
