package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/transfer"
)

type exportCommand struct {
	List     string       `arg:"" enum:"seats,users,reservations,closures" help:"One of ${enum}."`
	Output   string       `short:"o" placeholder:"FILE" help:"Where to write, if not to standard output. Its extension gives the format."`
	Format   sheet.Format `placeholder:"csv|xlsx" help:"The format, if not CSV."`
	Language string       `enum:"en,zh" default:"en" help:"The language of the header and the words: en or zh."`
	Template bool         `help:"Write the header alone."`
	From     day          `placeholder:"DATE" help:"Leave out the reservations that start before this day."`
	To       day          `placeholder:"DATE" help:"Leave out the reservations that start after this day."`
}

func (c exportCommand) Run(ctx context.Context, in invocation) error {
	options := transfer.ExportOptions{Format: c.Format, Chinese: c.Language == "zh", Template: c.Template, From: c.From.Date, To: c.To.Date}
	if c.Format == "" && strings.EqualFold(filepath.Ext(c.Output), ".xlsx") {
		options.Format = sheet.XLSX
	}
	return in.withApp(ctx, func(carrel *app.App) error {
		write := func(to io.Writer) error { return carrel.Transfer.Export(ctx, access.Operator(), c.List, to, options) }
		if c.Output == "" {
			return write(in.out)
		}
		return writeWhole(c.Output, write)
	})
}

// day is a date that may be left out.
type day struct{ *calendar.Date }

func (d *day) UnmarshalText(text []byte) error {
	date, err := calendar.ParseDate(string(text))
	d.Date = &date
	return err
}

// writeWhole makes a file that only its owner can read. One of that name stays as it is unless write succeeds.
func writeWhole(path string, write func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a file", path)
	}
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.part")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(write(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
