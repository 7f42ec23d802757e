package server

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"mime"
	"net/http"
	"strings"
	"time"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/sheet"
)

// fileTimeout is how long a file may take to arrive and be stored, or to leave.
const fileTimeout = 30 * time.Minute

// upload handles a request whose body is a file. The answer is lines of JSON: any number like {"stored", "total"}, and
// then {"report"} or {"errors"}. work authorises before it reads the body.
func (s *Server) upload(work func(ctx context.Context, actor access.Actor, r *http.Request, progress func(stored, total int)) (sheet.Report, error)) http.HandlerFunc {
	return s.signedIn(func(ctx context.Context, actor access.Actor, w http.ResponseWriter, r *http.Request) error {
		if err := sheet.CheckSize(r.ContentLength); err != nil {
			return err
		}
		if !s.importing.TryLock() {
			return fault.New(fault.Busy, "Another import is running. Try again when it has finished.").After(10 * time.Second)
		}
		defer s.importing.Unlock()
		lines, begun := json.NewEncoder(w), false
		send := func(line map[string]any) {
			w.Header().Set("Content-Type", "application/x-ndjson")
			w.Header().Set("X-Accel-Buffering", "no")
			// A client that has left ends the request's context, and so the import.
			_, _, begun = lines.Encode(line), http.NewResponseController(w).Flush(), true
		}
		report, err := work(ctx, actor, r, func(stored, total int) { send(map[string]any{"stored": stored, "total": total}) })
		switch {
		case err == nil:
			send(map[string]any{"report": report})
		case begun:
			send(map[string]any{"errors": s.engine.Errors(ctx, err)})
		default:
			return err
		}
		return nil
	})
}

// download handles a request whose path ends in {file}, a name and a format such as seats.csv.
func (s *Server) download(work func(ctx context.Context, actor access.Actor, r *http.Request, name string, format sheet.Format, to io.Writer) error) http.HandlerFunc {
	return s.signedIn(func(ctx context.Context, actor access.Actor, w http.ResponseWriter, r *http.Request) error {
		name, format, _ := strings.Cut(r.PathValue("file"), ".")
		file := &attachment{w: w, name: r.PathValue("file"), format: sheet.Format(format)}
		err := work(ctx, actor, r, name, file.format, file)
		if err != nil && file.begun {
			s.options.Log.WarnContext(ctx, "a download broke off", "error", err)
			// The browser must not keep half a file as a whole one.
			panic(http.ErrAbortHandler)
		}
		return err
	})
}

func (s *Server) signedIn(handle func(context.Context, access.Actor, http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx := localised(r)
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		identity, _, err := s.services.Accounts.Identify(ctx, r.Header.Get("Authorization"), s.browserOf(w, r).Session())
		if err = cmp.Or(err, identity.Actor.Require(access.Reader)); err == nil {
			control, deadline := http.NewResponseController(w), time.Now().Add(fileTimeout)
			_, _ = control.SetReadDeadline(deadline), control.SetWriteDeadline(deadline)
			err = handle(ctx, identity.Actor, w, r)
		}
		if err != nil {
			s.refuse(ctx, w, err)
		}
	}
}

// attachment sends its headers with its first bytes, so that a refusal is not taken for the file.
type attachment struct {
	w      http.ResponseWriter
	name   string
	format sheet.Format
	begun  bool
}

func (a *attachment) Write(content []byte) (int, error) {
	if !a.begun {
		a.begun = true
		a.w.Header().Set("Content-Type", a.format.MediaType())
		a.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": a.name}))
	}
	return a.w.Write(content)
}
