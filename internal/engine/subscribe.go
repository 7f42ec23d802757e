package engine

import (
	"context"
	"sync"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/live"
)

const (
	// maxRenderedBytes bounds the responses that an audience keeps for those who have yet to receive them.
	maxRenderedBytes = 4 << 20
	// sendBytes is about the most that is rendered for a subscriber before it is sent.
	sendBytes = 256 << 10
)

// Send passes responses' JSON to a subscriber, in order. It may block, and must not change them.
type Send func(responses [][]byte)

// Subscribe sends a subscription's responses until ctx ends. Once it returns without errors, no change is missed.
func (e *Engine) Subscribe(ctx context.Context, op *Operation, send Send) gqlerror.List {
	a, problems := e.dispatch(ctx, op)
	if problems != nil {
		return problems
	}
	e.metrics.Subscribers.Inc()
	context.AfterFunc(ctx, e.metrics.Subscribers.Dec)
	roomID, after := a.tap.RoomID, a.tap.After
	if roomID == 0 {
		go a.relay(send)
		return nil
	}
	if op.plan.shared != nil {
		a = e.join(ctx, op, roomID)
	}
	err := e.hub.Follow(ctx, access.From(ctx), roomID, after, func(room *live.Map, seats []*ent.Seat) {
		for len(seats) > 0 && ctx.Err() == nil {
			responses := a.render(room, seats)
			send(responses)
			seats = seats[len(responses):]
		}
	})
	if err != nil {
		return e.Errors(ctx, err)
	}
	return nil
}

// audience is one execution of a subscription, and the subscribers who receive it.
type audience struct {
	ctx  context.Context
	next graphql.ResponseHandler
	tap  *graph.SeatTap
	// members is guarded by the engine's lock.
	members int

	mu sync.Mutex
	// rendered has responses by version. It is nil for an audience that cannot have a second member.
	rendered      map[int][]byte
	renderedBytes int
	// revision is the room's, of which the responses may speak too.
	revision int
}

func (e *Engine) dispatch(ctx context.Context, op *Operation) (*audience, gqlerror.List) {
	ctx, tap := graph.WithSeatTap(ctx)
	// Asked with a context that has ended, the handler gives the resolver's failure, if there was one, and nothing else.
	var next graphql.ResponseHandler
	refused := e.guarded(ctx, func() *graphql.Response {
		next, ctx = e.executor.DispatchOperation(ctx, op.context)
		ended, end := context.WithCancel(ctx)
		end()
		return next(ended)
	})
	if refused != nil {
		return nil, refused.Errors
	}
	return &audience{ctx: ctx, tap: tap, next: func(ctx context.Context) *graphql.Response {
		return e.guarded(ctx, func() *graphql.Response { return next(ctx) })
	}}, nil
}

// relay sends the responses of a subscription whose resolver has a stream of its own.
func (a *audience) relay(send Send) {
	for {
		response := a.next(graph.BeginResponse(a.ctx, nil))
		if response == nil {
			return
		}
		send([][]byte{encode(response)})
	}
}

// join returns the audience of all who ask the same of a room. It outlives its first member, and is not them.
func (e *Engine) join(ctx context.Context, op *Operation, roomID int) *audience {
	q := op.question(roomID)
	e.mu.Lock()
	defer e.mu.Unlock()
	a := e.audiences[q]
	if a == nil {
		// The caller has just dispatched this operation, so it cannot fail.
		a, _ = e.dispatch(access.With(context.Background(), access.AnyReader()), op)
		a.rendered = map[int][]byte{}
		e.audiences[q] = a
	}
	a.members++
	context.AfterFunc(ctx, func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		if a.members--; a.members == 0 {
			delete(e.audiences, q)
		}
	})
	return a
}

// render returns responses for the first of the changes, executing those that no member has needed yet.
func (a *audience) render(room *live.Map, seats []*ent.Seat) [][]byte {
	a.mu.Lock()
	defer a.mu.Unlock()
	if room.Room.Revision > a.revision {
		clear(a.rendered)
		a.revision, a.renderedBytes = room.Room.Revision, 0
	}
	var ctx context.Context
	size := 0
	responses := make([][]byte, 0, len(seats))
	for _, seat := range seats {
		body, known := a.rendered[seat.Version]
		if !known {
			if ctx == nil {
				ctx = graph.BeginResponse(a.ctx, room)
			}
			if body = a.execute(ctx, room, seat); body == nil {
				return nil
			}
			a.keep(seat.Version, body)
		}
		if responses, size = append(responses, body), size+len(body); size > sendBytes {
			break
		}
	}
	return responses
}

// execute returns nil once the subscription has ended.
func (a *audience) execute(ctx context.Context, room *live.Map, seat *ent.Seat) []byte {
	select {
	case a.tap.Changes <- &model.SeatChange{Seat: &model.Seat{Seat: seat, Room: &model.Room{Map: room}}}:
	case <-ctx.Done():
	}
	if response := a.next(ctx); response != nil {
		return encode(response)
	}
	return nil
}

func (a *audience) keep(version int, body []byte) {
	if a.rendered == nil {
		return
	}
	if a.renderedBytes += len(body); a.renderedBytes > maxRenderedBytes {
		clear(a.rendered)
		a.renderedBytes = len(body)
	}
	a.rendered[version] = body
}
