package gqlws

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/99designs/gqlgen/graphql"
	"github.com/gorilla/websocket"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/engine"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// The protocol's close codes. Of these, the reference client reconnects after 4403 and 4408 only.
const (
	closeBadMessage    = 4400
	closeUninitialised = 4401
	closeForbidden     = 4403
	closeWrongProtocol = 4406
	closeInitTimeout   = 4408
	closeDuplicateID   = 4409
	closeSecondInit    = 4429
)

const maxIDBytes = 200

type message struct {
	Type    string          `json:"type"`
	ID      string          `json:"id"`
	Payload json.RawMessage `json:"payload"`
}

// operation is a subscribe message that has not completed.
type operation struct {
	id     string
	cancel context.CancelFunc
}

func (s *socket) handle(raw []byte) {
	var m message
	if json.Unmarshal(raw, &m) != nil {
		s.close(closeBadMessage, "A message must be a JSON object with a type")
		return
	}
	err := store.Recovered(func() error {
		switch m.Type {
		case "connection_init":
			s.initialise(m.Payload)
		case "subscribe":
			s.subscribe(m)
		case "complete":
			s.forget(func(op *operation) bool { return op.id == m.ID })
		case "ping":
			s.write(s.ctx, `{"type":"pong"`, nil)
		case "pong":
		default:
			s.close(closeBadMessage, "Unknown message type")
		}
		return nil
	})
	if err != nil {
		s.close(websocket.CloseInternalServerErr, s.server.engine.Errors(s.ctx, err)[0].Message)
	}
}

func (s *socket) initialise(payload json.RawMessage) {
	if s.initialised {
		s.close(closeSecondInit, "Too many initialisation requests")
		return
	}
	var params struct{ Authorization string }
	if len(payload) > 0 && json.Unmarshal(payload, &params) != nil {
		s.close(closeBadMessage, `The payload must be like {"authorization": "Bearer TOKEN"}`)
		return
	}
	identity, secret, err := s.server.accounts.Identify(s.ctx, params.Authorization, s.secret)
	if s.refuses(err) {
		return
	}
	release, ok := s.server.Admit(identity)
	if !ok {
		s.close(websocket.CloseTryAgainLater, "Too many sockets are open for this account")
		return
	}
	s.initialised, s.secret, s.cleanups = true, strings.Clone(secret), append(s.cleanups, release)
	if secret != "" {
		s.cleanups = append(s.cleanups, s.server.accounts.Watch(identity, s.signedOut))
	}
	s.keepAlive()
	s.write(s.ctx, `{"type":"connection_ack"`, nil)
}

func (s *socket) signedOut() {
	s.close(closeForbidden, "Forbidden: the sign-in is unknown, or has ended")
}

// refuses closes the socket if its client could not be identified.
func (s *socket) refuses(err error) bool {
	if fault.CodeOf(err) == fault.Unauthenticated {
		s.signedOut()
	} else if err != nil {
		s.close(websocket.CloseTryAgainLater, s.server.engine.Errors(s.ctx, err)[0].Message)
	}
	return err != nil
}

// subscribe returns once a subscription is in place, so that it sees the effect of any later message.
func (s *socket) subscribe(m message) {
	request, err := engine.DecodeRequest(bytes.NewReader(m.Payload))
	switch {
	case !s.initialised:
		s.close(closeUninitialised, "Unauthorized: send connection_init first")
		return
	case m.ID == "" || len(m.ID) > maxIDBytes || err != nil:
		s.close(closeBadMessage, "A subscribe message needs an id, and a payload with a query")
		return
	}
	// The sign-in may have ended since the watch last looked.
	var identity account.Identity
	if s.secret != "" {
		if identity, err = s.server.accounts.Authenticate(s.ctx, s.secret); s.refuses(err) {
			return
		}
	}

	ctx, cancel := context.WithCancel(access.With(s.ctx, identity.Actor))
	op := &operation{m.ID, cancel}
	open, duplicate := s.remember(op)
	switch {
	case duplicate:
		s.close(closeDuplicateID, "Subscriber for this id already exists")
	case open > maxOperations:
		s.fail(op, s.server.engine.Errors(ctx, fault.New(fault.TooComplex, "A socket runs at most %d operations at once.", maxOperations)))
	default:
		s.start(ctx, op, request)
	}
}

func (s *socket) start(ctx context.Context, op *operation, request *graphql.RawParams) {
	prepared, problems := s.server.engine.Prepare(ctx, request)
	next := op.head("next") + `,"payload":`
	switch {
	case problems != nil:
	case prepared.Kind() == ast.Subscription:
		problems = s.server.engine.Subscribe(ctx, prepared, func(responses [][]byte) { s.write(ctx, next, responses...) })
	default:
		s.answering.RLock()
		s.server.running.Go(func() {
			defer s.answering.RUnlock()
			if ctx.Err() != nil {
				return
			}
			s.write(ctx, next, s.server.engine.Execute(ctx, prepared))
			s.finish(op, op.head("complete"), nil)
		})
	}
	if problems != nil {
		s.fail(op, problems)
	}
}

func (op *operation) head(kind string) string {
	// A string always encodes.
	id, _ := json.Marshal(op.id)
	return `{"id":` + string(id) + `,"type":"` + kind + `"`
}

func (s *socket) fail(op *operation, problems gqlerror.List) {
	payload, _ := json.Marshal(problems)
	s.finish(op, op.head("error")+`,"payload":`, payload)
}

// finish frees the id, and then sends the last message, unless the client has completed the operation itself.
func (s *socket) finish(op *operation, head string, payload []byte) {
	if s.forget(func(each *operation) bool { return each == op }) {
		s.write(s.ctx, head, payload)
	}
}

func (s *socket) remember(op *operation) (open int, duplicate bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	duplicate = slices.ContainsFunc(s.operations, func(each *operation) bool { return each.id == op.id })
	s.operations = append(s.operations, op)
	return len(s.operations), duplicate
}

func (s *socket) forget(match func(*operation) bool) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	at := slices.IndexFunc(s.operations, match)
	if at >= 0 {
		s.operations[at].cancel()
		s.operations = slices.Delete(s.operations, at, at+1)
	}
	return at >= 0
}
