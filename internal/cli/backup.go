package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/carrel-app/carrel/internal/backup"
	"github.com/carrel-app/carrel/internal/localpg"
)

type backupCommand struct {
	File string `arg:"" help:"Where to write. It holds secrets, so only its owner can read it."`
}

func (c backupCommand) Run(ctx context.Context, in invocation) error {
	var summary backup.Summary
	err := writeWhole(c.File, func(to io.Writer) error {
		return in.withDatabase(ctx, func(url string) (err error) {
			summary, err = backup.Write(ctx, url, to)
			return err
		})
	})
	if err != nil {
		return err
	}
	return in.print(fmt.Sprintf("Backed up %d rows to %s.", summary.Rows, c.File))
}

type restoreCommand struct {
	File string `arg:"" help:"A file that \"carrel backup\" wrote."`
}

func (c restoreCommand) Run(ctx context.Context, in invocation) error {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	verified, err := backup.Verify(file)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	return in.withDatabase(ctx, func(url string) error {
		summary, err := verified.Restore(ctx, url)
		if err != nil {
			return err
		}
		lines := []string{fmt.Sprintf("Restored %d rows, as of %s.", summary.Rows, summary.TakenAt.UTC().Format(time.RFC3339))}
		for _, table := range summary.LeftOut {
			lines = append(lines, fmt.Sprintf("Left out the table %s, which is not Carrel's.", table))
		}
		return in.print(lines...)
	})
}

// withDatabase is like withApp, but leaves the database at the version that it has.
func (in invocation) withDatabase(ctx context.Context, work func(url string) error) error {
	if in.config.DatabaseURL != "" {
		return work(in.config.DatabaseURL)
	}
	private, err := localpg.Start(ctx, localpg.Config{Dir: in.config.DataDir, Log: in.config.Log})
	if err != nil {
		return err
	}
	return errors.Join(work(private.URL()), private.Stop())
}
