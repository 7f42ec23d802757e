package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"mime"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/gorilla/websocket"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/carrel-app/carrel/graph"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/engine"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/translation"
)

const graphQLResponse = "application/graphql-response+json"

// serveGraphQL follows the GraphQL over HTTP specification. gqlgen's own transports would encode a shared
// answer again for each request.
func (s *Server) serveGraphQL(w http.ResponseWriter, r *http.Request) {
	page := s.browserOf(w, r)
	if websocket.IsWebSocketUpgrade(r) {
		s.sockets.Serve(w, r, page.Session())
		return
	}
	status, body := s.answer(w, r, page)

	mediaType := "application/json"
	if acceptsStatus(r) {
		mediaType = graphQLResponse
	}
	header := w.Header()
	header["Content-Type"] = []string{mediaType + "; charset=utf-8"}
	header["Content-Length"] = []string{strconv.Itoa(len(body))}
	header["Cache-Control"] = []string{"no-store"}
	w.WriteHeader(status)
	_, _ = w.Write(body)
}

// acceptsStatus reports whether the client reads GraphQL errors from a response whose status is not 200.
func acceptsStatus(r *http.Request) bool {
	return strings.Contains(r.Header.Get("Accept"), graphQLResponse)
}

func (s *Server) answer(w http.ResponseWriter, r *http.Request, page *browser) (status int, body []byte) {
	ctx := fault.WithCatalogue(r.Context(), func() *fault.Catalogue { return translation.For(r.Header.Get("Accept-Language")) })
	refuse := func(status int, err error) (int, []byte) { return status, engine.Failure(s.engine.Errors(ctx, err)) }

	request, status, err := readRequest(w, r)
	if err != nil {
		return refuse(status, err)
	}
	identity, _, err := s.accounts.Identify(ctx, r.Header.Get("Authorization"), page.Session())
	if fault.CodeOf(err) == fault.Unauthenticated {
		w.Header().Set("WWW-Authenticate", "Bearer")
		return refuse(http.StatusUnauthorized, err)
	} else if err != nil {
		return refuse(http.StatusServiceUnavailable, err)
	}
	ctx = access.With(ctx, identity.Actor)
	if page != nil {
		ctx = graph.WithBrowser(ctx, page)
	}

	op, problems := s.engine.Prepare(ctx, request)
	switch {
	case problems != nil && acceptsStatus(r):
		return http.StatusBadRequest, engine.Failure(problems)
	case problems != nil:
		return http.StatusOK, engine.Failure(problems)
	case op.Kind() == ast.Subscription:
		return refuse(http.StatusBadRequest, fault.New(fault.BadInput, "A subscription needs a WebSocket."))
	case op.Kind() == ast.Mutation && r.Method != http.MethodPost:
		w.Header().Set("Allow", http.MethodPost)
		return refuse(http.StatusMethodNotAllowed, fault.New(fault.BadInput, "Send a mutation with POST."))
	default:
		return http.StatusOK, s.engine.Execute(ctx, op)
	}
}

// readRequest returns, with an error, the status that goes with it.
func readRequest(w http.ResponseWriter, r *http.Request) (request *graphql.RawParams, status int, err error) {
	switch r.Method {
	case http.MethodGet:
		request, err = fromQuery(r.URL.Query())
	case http.MethodPost:
		if mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); mediaType != "application/json" {
			return nil, http.StatusUnsupportedMediaType, fault.New(fault.BadInput, "Send the request with Content-Type: application/json.")
		}
		request, err = engine.DecodeRequest(http.MaxBytesReader(w, r.Body, engine.MaxRequestBytes))
	default:
		w.Header().Set("Allow", "GET, POST")
		return nil, http.StatusMethodNotAllowed, fault.New(fault.BadInput, "Use GET or POST.")
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, http.StatusRequestEntityTooLarge, fault.New(fault.TooComplex, "A request may have at most 1 MB.")
	} else if err != nil {
		return nil, http.StatusBadRequest, fault.New(fault.BadInput, "The request is not GraphQL in JSON: %v.", err)
	}
	return request, http.StatusOK, nil
}

func fromQuery(values url.Values) (*graphql.RawParams, error) {
	body, err := json.Marshal(map[string]any{
		"query":         values.Get("query"),
		"operationName": values.Get("operationName"),
		"variables":     json.RawMessage(cmp.Or(values.Get("variables"), "null")),
	})
	if err != nil {
		return nil, errors.New("its variables are malformed")
	}
	return engine.DecodeRequest(bytes.NewReader(body))
}
