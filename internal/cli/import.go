package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/schollz/progressbar/v3"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/transfer"
)

type importCommands struct {
	Seats        importSeatsCommand        `cmd:"" help:"Create or update buildings, rooms and seats."`
	Users        importUsersCommand        `cmd:"" help:"Create or update accounts from a roster."`
	Reservations importReservationsCommand `cmd:"" help:"Add history from an earlier system, with no penalties and no notices."`
	Closures     importClosuresCommand     `cmd:"" help:"Close a building on the holidays of an .ics calendar, or places by a list."`
}

type importSeatsCommand struct {
	importFile
	TimeZone string `placeholder:"ZONE" help:"The time zone of new buildings, such as Europe/Berlin."`
}

func (c importSeatsCommand) Run(ctx context.Context, in invocation) error {
	options := transfer.SeatOptions{TimeZone: c.TimeZone, Encoding: c.Encoding, DryRun: c.DryRun}
	return c.read(ctx, in, func(service *transfer.Service, file io.Reader) (sheet.Report, error) {
		return service.ImportSeats(ctx, access.Operator(), file, options)
	})
}

type importUsersCommand struct {
	importFile
	DeactivateMissing bool `help:"Deactivate readers who are not in the file. Staff and admins are left alone."`
}

func (c importUsersCommand) Run(ctx context.Context, in invocation) error {
	options := transfer.UserOptions{Encoding: c.Encoding, DryRun: c.DryRun, DeactivateMissing: c.DeactivateMissing}
	return c.read(ctx, in, func(service *transfer.Service, file io.Reader) (sheet.Report, error) {
		return service.ImportUsers(ctx, access.Operator(), file, options)
	})
}

type importReservationsCommand struct {
	importFile
	Status           map[string]string `placeholder:"WORD=STATUS" help:"What a status word of the file means: completed, cancelled, no-show or released. Repeatable."`
	AnonymiseUnknown bool              `help:"Keep the rows of people who have no account, as nobody's."`
}

func (c importReservationsCommand) Run(ctx context.Context, in invocation) error {
	var bar *progressbar.ProgressBar
	options := transfer.ReservationOptions{Encoding: c.Encoding, DryRun: c.DryRun, Statuses: c.Status, AnonymiseUnknown: c.AnonymiseUnknown}
	options.Progress = func(stored, total int) {
		if bar == nil {
			bar = in.progressBar(total)
		}
		_ = bar.Set(stored)
	}
	return c.read(ctx, in, func(service *transfer.Service, file io.Reader) (sheet.Report, error) {
		return service.ImportReservations(ctx, access.Operator(), file, options)
	})
}

type importClosuresCommand struct {
	importFile
	Building string `placeholder:"NAME" help:"The building that a calendar closes."`
	From     day    `placeholder:"DATE" help:"The first day of a calendar's two years, if not today."`
	Match    string `placeholder:"REGEXP" help:"Take only the events whose title matches."`
}

func (c importClosuresCommand) Run(ctx context.Context, in invocation) error {
	options := transfer.ClosureOptions{Encoding: c.Encoding, DryRun: c.DryRun, Building: c.Building, From: c.From.Date, Match: c.Match}
	return c.read(ctx, in, func(service *transfer.Service, file io.Reader) (sheet.Report, error) {
		return service.ImportClosures(ctx, access.Operator(), file, options)
	})
}

// importFile holds the arguments that all imports share.
type importFile struct {
	File     string `arg:"" help:"A CSV or XLSX file with a header."`
	DryRun   bool   `help:"Report what would change, and change nothing."`
	Encoding string `placeholder:"NAME" help:"The file's encoding, such as gb18030, if it is not Unicode."`
}

func (f importFile) read(ctx context.Context, in invocation, load func(*transfer.Service, io.Reader) (sheet.Report, error)) error {
	file, err := os.Open(f.File)
	if err != nil {
		return err
	}
	defer file.Close()
	return in.withApp(ctx, func(carrel *app.App) error {
		report, err := load(carrel.Transfer, file)
		if err != nil {
			return fmt.Errorf("%s: %w", f.File, err)
		}
		return in.print(strings.TrimSpace(report.String()))
	})
}
