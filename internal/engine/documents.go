package engine

import (
	"context"
	"sync"

	"github.com/99designs/gqlgen/graphql"
	"github.com/maypok86/otter/v2"
	"github.com/vektah/gqlparser/v2/ast"
)

// documents remembers valid documents by their text, with the plans of their operations.
type documents struct {
	cache *otter.Cache[string, *document]
}

type document struct {
	*ast.QueryDocument
	// plans has a *plan for each operation's name.
	plans sync.Map
}

func newDocuments() documents {
	// A parsed document is about a hundred times its text.
	const textBytes = 512 << 10
	return documents{otter.Must(&otter.Options[string, *document]{
		MaximumWeight: textBytes,
		Weigher:       func(text string, _ *document) uint32 { return uint32(len(text)) },
	})}
}

func (d documents) Get(_ context.Context, text string) (*ast.QueryDocument, bool) {
	if known, ok := d.cache.GetIfPresent(text); ok {
		return known.QueryDocument, true
	}
	return nil, false
}

func (d documents) Add(_ context.Context, text string, parsed *ast.QueryDocument) {
	d.cache.SetIfAbsent(text, &document{QueryDocument: parsed})
}

func (d documents) planOf(op *graphql.OperationContext) *plan {
	known, ok := d.cache.GetIfPresent(op.RawQuery)
	if !ok {
		return newPlan(op.Operation)
	}
	found, ok := known.plans.Load(op.Operation.Name)
	if !ok {
		found, _ = known.plans.LoadOrStore(op.Operation.Name, newPlan(op.Operation))
	}
	return found.(*plan)
}
