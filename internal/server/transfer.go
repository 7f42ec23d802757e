package server

import (
	"context"
	"io"
	"net/http"
	"strings"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/transfer"
)

func (s *Server) files() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("POST /files/{list}", s.upload(s.importList))
	mux.Handle("GET /files/{file}", s.download(s.exportList))
	mux.Handle("POST /files/rounds/{round}/{list}", s.upload(s.importToRound))
	mux.Handle("GET /files/rounds/{round}/{file}", s.download(s.exportFromRound))
	return mux
}

func (s *Server) importList(ctx context.Context, actor access.Actor, r *http.Request, progress func(stored, total int)) (sheet.Report, error) {
	p, files := &parameters{Values: r.URL.Query()}, s.services.Transfer
	encoding, dryRun := p.Get("encoding"), p.flag("dryRun")
	var own []string
	var run func() (sheet.Report, error)
	switch list := r.PathValue("list"); list {
	case "seats":
		options := transfer.SeatOptions{Encoding: encoding, DryRun: dryRun, TimeZone: p.Get("timeZone")}
		own, run = []string{"timeZone"}, func() (sheet.Report, error) { return files.ImportSeats(ctx, actor, r.Body, options) }
	case "users":
		options := transfer.UserOptions{Encoding: encoding, DryRun: dryRun, DeactivateMissing: p.flag("deactivateMissing")}
		own, run = []string{"deactivateMissing"}, func() (sheet.Report, error) { return files.ImportUsers(ctx, actor, r.Body, options) }
	case "reservations":
		options := transfer.ReservationOptions{
			Encoding: encoding, DryRun: dryRun, AnonymiseUnknown: p.flag("anonymiseUnknown"), Statuses: map[string]string{}, Progress: progress,
		}
		for _, pair := range p.Values["status"] {
			word, status, _ := strings.Cut(pair, "=")
			options.Statuses[word] = status
		}
		own, run = []string{"anonymiseUnknown", "status"}, func() (sheet.Report, error) { return files.ImportReservations(ctx, actor, r.Body, options) }
	case "closures":
		options := transfer.ClosureOptions{Encoding: encoding, DryRun: dryRun, Building: p.Get("building"), From: p.date("from"), Match: p.Get("match")}
		own, run = []string{"building", "from", "match"}, func() (sheet.Report, error) { return files.ImportClosures(ctx, actor, r.Body, options) }
	default:
		return sheet.Report{}, fault.New(fault.InvalidInput, "%.60q is not seats, users, reservations or closures.", list)
	}
	if err := p.only(append(own, "dryRun", "encoding")...); err != nil {
		return sheet.Report{}, err
	}
	return run()
}

func (s *Server) exportList(ctx context.Context, actor access.Actor, r *http.Request, list string, format sheet.Format, to io.Writer) error {
	p := &parameters{Values: r.URL.Query()}
	options := transfer.ExportOptions{
		Format: format, Chinese: strings.EqualFold(p.Get("language"), "zh"), Template: p.flag("template"), From: p.date("from"), To: p.date("to"),
	}
	if err := p.only("language", "template", "from", "to"); err != nil {
		return err
	}
	return s.services.Transfer.Export(ctx, actor, list, to, options)
}
