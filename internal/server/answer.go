package server

import (
	"context"
	"net/http"
	"strconv"

	"github.com/carrel-app/carrel/internal/engine"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
	"github.com/carrel-app/carrel/internal/translation"
)

// localised returns a request's context, in which faults are worded in its language.
func localised(r *http.Request) context.Context {
	return fault.WithCatalogue(r.Context(), func() *fault.Catalogue { return translation.For(r.Header.Get("Accept-Language")) })
}

func answer(w http.ResponseWriter, status int, mediaType string, body []byte) {
	header := w.Header()
	header["Content-Type"] = []string{mediaType + "; charset=utf-8"}
	header["Content-Length"] = []string{strconv.Itoa(len(body))}
	header["Cache-Control"] = []string{"no-store"}
	if status == http.StatusUnauthorized {
		header.Set("WWW-Authenticate", "Bearer")
	}
	w.WriteHeader(status)
	_, _ = w.Write(body)
}

// refuse answers any request with errors in GraphQL's form.
func (s *Server) refuse(ctx context.Context, w http.ResponseWriter, err error) {
	answer(w, statusOf(err), "application/json", engine.Failure(s.engine.Errors(ctx, err)))
}

func statusOf(err error) int {
	switch code := fault.CodeOf(err); {
	case code == fault.Unauthenticated:
		return http.StatusUnauthorized
	case code == fault.Forbidden:
		return http.StatusForbidden
	case code == fault.NotFound:
		return http.StatusNotFound
	case code == fault.Busy || store.Unavailable(err):
		return http.StatusServiceUnavailable
	case code == fault.Internal:
		return http.StatusInternalServerError
	default:
		return http.StatusBadRequest
	}
}
