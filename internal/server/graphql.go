package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"mime"
	"net/http"
	"net/url"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/gorilla/websocket"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/carrel-app/carrel/graph"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/engine"
	"github.com/carrel-app/carrel/internal/fault"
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
	ctx, accepted := localised(r), r.Header.Get("Accept")
	mediaType := "application/json"
	// Only a client that accepts this type reads GraphQL errors from a response whose status is not 200.
	if strings.Contains(accepted, graphQLResponse) {
		mediaType = graphQLResponse
	}
	refuse := func(status int, err error) { answer(w, status, mediaType, engine.Failure(s.engine.Errors(ctx, err))) }

	request, status, err := readRequest(w, r)
	if err != nil {
		refuse(status, err)
		return
	}
	identity, _, err := s.services.Accounts.Identify(ctx, r.Header.Get("Authorization"), page.Session())
	if err != nil {
		refuse(statusOf(err), err)
		return
	}
	ctx = access.With(ctx, identity.Actor)
	if page != nil {
		ctx = graph.WithBrowser(ctx, page)
	}

	op, problems := s.engine.Prepare(ctx, request)
	subscribes := op != nil && op.Kind() == ast.Subscription
	switch {
	case op != nil && op.Kind() == ast.Mutation && r.Method != http.MethodPost:
		w.Header().Set("Allow", http.MethodPost)
		refuse(http.StatusMethodNotAllowed, fault.New(fault.BadInput, "Send a mutation with POST."))
	case strings.Contains(accepted, eventStream) && (subscribes || !strings.Contains(accepted, "json")):
		s.serveEvents(ctx, w, identity, op, problems)
	case problems != nil && mediaType == graphQLResponse && !engine.AsksForQuery(problems):
		answer(w, http.StatusBadRequest, mediaType, engine.Failure(problems))
	case problems != nil:
		answer(w, http.StatusOK, mediaType, engine.Failure(problems))
	case subscribes:
		refuse(http.StatusBadRequest, fault.New(fault.BadInput, "A subscription needs a WebSocket, or Accept: text/event-stream."))
	default:
		answer(w, http.StatusOK, mediaType, s.engine.Execute(ctx, op))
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
		"extensions":    json.RawMessage(cmp.Or(values.Get("extensions"), "null")),
	})
	if err != nil {
		return nil, errors.New("its variables or extensions are malformed")
	}
	return engine.DecodeRequest(bytes.NewReader(body))
}
