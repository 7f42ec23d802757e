package engine

import (
	"context"
	"encoding/json"
	"sync"

	"github.com/maypok86/otter/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/carrel-app/carrel/graph"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
)

// question is equal for shared operations that get the same answer at the same version.
type question struct {
	document, operation string
	variables           string
	roomID              int
}

func (op *Operation) question(roomID int) question {
	q := question{document: op.context.RawQuery, operation: op.context.Operation.Name, roomID: roomID}
	if len(op.plan.variables) > 0 {
		used := make(map[string]any, len(op.plan.variables))
		for _, name := range op.plan.variables {
			if value, given := op.context.Variables[name]; given {
				used[name] = value
			}
		}
		// They came from JSON.
		text, _ := json.Marshal(used)
		q.variables = string(text)
	}
	return q
}

// answer is the latest response to a question.
type answer struct {
	mu      sync.Mutex
	version int
	body    []byte
	// weight is fixed when the answer is stored, and near enough for its later versions.
	weight uint32
}

func newAnswers() *otter.Cache[question, *answer] {
	const bytes = 64 << 20
	return otter.Must(&otter.Options[question, *answer]{
		MaximumWeight: bytes,
		Weigher:       func(_ question, a *answer) uint32 { return a.weight },
	})
}

// sharedAnswer answers a query about one room that is the same for all who are signed in, executing it once
// for each version. It returns nil for any other operation, and for one that fails.
func (e *Engine) sharedAnswer(ctx context.Context, op *Operation) []byte {
	if op.plan.shared == nil || op.Kind() != ast.Query || access.From(ctx).RequireSeats() != nil {
		return nil
	}
	var id model.ID
	if id.UnmarshalGQL(op.plan.shared.ArgumentMap(op.context.Variables)["id"]) != nil || id.Kind != model.RoomKind {
		return nil
	}
	room, _ := e.hub.Map(ctx, id.Key)
	if room == nil || room.Room.Hidden {
		return nil
	}

	q := op.question(id.Key)
	a, stored := e.answers.GetIfPresent(q)
	if !stored {
		a = new(answer)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.body == nil || a.version < room.Version {
		// Others wait for this execution, so it has neither this caller's identity nor its cancellation.
		response := e.run(graph.BeginResponse(access.With(context.Background(), access.AnyReader()), room), op)
		if len(response.Errors) > 0 {
			return nil
		}
		a.version, a.body = room.Version, encode(response)
	}
	if !stored {
		a.weight = uint32(len(q.document) + len(q.variables) + len(a.body))
		e.answers.Set(q, a)
	}
	return a.body
}
