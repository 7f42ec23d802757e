package server

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"strings"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/selection"
	"github.com/carrel-app/carrel/internal/sheet"
)

func (s *Server) importToRound(ctx context.Context, actor access.Actor, r *http.Request, _ func(stored, total int)) (sheet.Report, error) {
	p := &parameters{Values: r.URL.Query()}
	options := selection.ImportOptions{Encoding: p.Get("encoding"), DryRun: p.flag("dryRun")}
	id, err := roundOf(r)
	if err := cmp.Or(err, p.only("dryRun", "encoding")); err != nil {
		return sheet.Report{}, err
	}
	return s.services.Selection.Import(ctx, actor, id, selection.List(r.PathValue("list")), r.Body, options)
}

func (s *Server) exportFromRound(ctx context.Context, actor access.Actor, r *http.Request, list string, format sheet.Format, to io.Writer) error {
	p := &parameters{Values: r.URL.Query()}
	options := selection.ExportOptions{Format: format, Chinese: strings.EqualFold(p.Get("language"), "zh")}
	id, err := roundOf(r)
	if err := cmp.Or(err, p.only("language")); err != nil {
		return err
	}
	return s.services.Selection.Export(ctx, actor, id, selection.List(list), to, options)
}

func roundOf(r *http.Request) (int, error) {
	var id model.ID
	if err := id.UnmarshalGQL(r.PathValue("round")); err != nil {
		return 0, err
	}
	return id.Of(model.RoundKind)
}
