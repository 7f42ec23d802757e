package server

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/engine"
	"github.com/carrel-app/carrel/internal/fault"
)

const (
	eventStream = "text/event-stream"
	// As on a socket, a client that does not read is dropped, and a quiet line is kept open through proxies.
	eventTimeout = 10 * time.Second
	commentEvery = 20 * time.Second
)

// events is a response in the distinct connections mode of GraphQL over server-sent events.
type events struct {
	mu sync.Mutex
	// w is nil once the handler has returned.
	w      http.ResponseWriter
	hangUp context.CancelFunc
}

// serveEvents sends an operation's responses, or else why it was refused.
func (s *Server) serveEvents(ctx context.Context, w http.ResponseWriter, who account.Identity, op *engine.Operation, problems gqlerror.List) {
	release, ok := s.sockets.Admit(who)
	if !ok {
		s.refuse(ctx, w, fault.New(fault.Busy, "This account has too many sockets and streams open. Close one first.").After(eventTimeout))
		return
	}
	defer release()
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	w.Header().Set("Content-Type", eventStream+"; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no")
	stream := &events{w: w, hangUp: hangUp}
	defer stream.end()

	switch {
	case problems != nil:
	case op.Kind() != ast.Subscription:
		stream.next([][]byte{s.engine.Execute(ctx, op)})
	default:
		if problems = s.engine.Subscribe(ctx, op, stream.next); problems == nil {
			// With no complete event, a client connects again.
			s.hold(ctx, who, stream)
			return
		}
	}
	if problems != nil {
		stream.next([][]byte{engine.Failure(problems)})
	}
	stream.write([]byte("event: complete\ndata:\n\n"))
}

// hold keeps a stream open until its client leaves, its sign-in ends or the server stops.
func (s *Server) hold(ctx context.Context, who account.Identity, stream *events) {
	if who.CredentialID != 0 {
		defer s.services.Accounts.Watch(who, stream.hangUp)()
	}
	defer context.AfterFunc(s.closing, stream.hangUp)()
	for ctx.Err() == nil {
		stream.write([]byte(":\n\n"))
		select {
		case <-ctx.Done():
		case <-time.After(commentEvery):
		}
	}
}

// next relies on a response's JSON having no line break.
func (e *events) next(responses [][]byte) {
	var text []byte
	for _, response := range responses {
		text = append(append(append(text, "event: next\ndata: "...), response...), "\n\n"...)
	}
	e.write(text)
}

func (e *events) write(text []byte) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.w == nil {
		return
	}
	control := http.NewResponseController(e.w)
	_ = control.SetWriteDeadline(time.Now().Add(eventTimeout))
	if _, err := e.w.Write(text); err != nil || control.Flush() != nil {
		e.hangUp()
	}
}

func (e *events) end() {
	e.mu.Lock()
	defer e.mu.Unlock()
	// The last deadline may have passed, and the response has yet to be ended.
	_ = http.NewResponseController(e.w).SetWriteDeadline(time.Now().Add(eventTimeout))
	e.w = nil
}
