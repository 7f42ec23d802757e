// Package engine executes GraphQL for every transport, so that limits, errors and sharing are the same over
// HTTP and sockets. It adds to gqlgen's executor the knowledge that many viewers of one room want the same bytes.
package engine

import (
	"context"
	"log/slog"
	"sync"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	"github.com/maypok86/otter/v2"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/carrel-app/carrel/graph"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/metrics"
	"github.com/carrel-app/carrel/internal/store"
)

// The limits of a request.
const (
	MaxRequestBytes = 1 << 20
	maxTokens       = 15_000
	maxDepth        = 15
	maxCost         = 1_000_000
)

// Engine executes operations as the actor in their context.
type Engine struct {
	executor  *executor.Executor
	hub       *live.Hub
	log       *slog.Logger
	metrics   *metrics.Metrics
	documents documents
	persisted persisted
	answers   *otter.Cache[question, *answer]
	turns     turns

	mu        sync.Mutex
	audiences map[question]*audience
}

// New returns an engine over the services.
func New(services *graph.Services, log *slog.Logger) *Engine {
	e := &Engine{
		executor: executor.New(graph.NewSchema(services)), hub: services.Hub, log: log, metrics: services.DB.Metrics,
		documents: newDocuments(), persisted: newPersisted(), answers: newAnswers(), turns: newTurns(), audiences: map[question]*audience{},
	}
	e.executor.Use(extension.Introspection{})
	e.executor.SetQueryCache(e.documents)
	e.executor.SetErrorPresenter(e.present)
	e.executor.SetRecoverFunc(func(_ context.Context, cause any) error { return store.Panic(cause) })
	e.executor.AroundRootFields(func(ctx context.Context, next graphql.RootResolver) graphql.Marshaler {
		if graphql.GetOperationContext(ctx).Operation.Operation == ast.Mutation {
			ctx = graph.BeginResponse(ctx, nil)
		}
		return next(ctx)
	})
	return e
}

// Operation is a request that is valid and within the limits.
type Operation struct {
	context *graphql.OperationContext
	plan    *plan
}

// Kind says whether it is a query, a mutation or a subscription.
func (op *Operation) Kind() ast.Operation { return op.context.Operation.Operation }

// Prepare checks a request, and runs none of it.
func (e *Engine) Prepare(ctx context.Context, request *graphql.RawParams) (*Operation, gqlerror.List) {
	hash := persistedHash(request)
	if hash != "" {
		if problems := e.persisted.complete(request, hash); problems != nil {
			return nil, problems
		}
	}
	if err := e.documents.screen(request.Query); err != nil {
		return nil, e.Errors(ctx, err)
	}
	prepared, problems := e.executor.CreateOperationContext(graphql.StartOperationTrace(ctx), request)
	if problems != nil {
		return nil, blameDocument(problems)
	}
	plan := e.documents.planOf(prepared)
	if err := plan.check(prepared); err != nil {
		return nil, e.Errors(ctx, err)
	}
	if hash != "" {
		e.persisted.texts.SetIfAbsent(hash, request.Query)
	}
	return &Operation{prepared, plan}, nil
}

// Execute runs a query or a mutation, and returns the response's JSON. Others may share it: do not change it.
func (e *Engine) Execute(ctx context.Context, op *Operation) []byte {
	defer prometheus.NewTimer(e.metrics.Latency.WithLabelValues(string(op.Kind()))).ObserveDuration()
	if shared := e.sharedAnswer(ctx, op); shared != nil {
		return shared
	}
	if op.plan.bulky {
		defer e.turns.take(ctx)()
	}
	return encode(e.run(graph.BeginResponse(ctx, nil), op))
}

func (e *Engine) run(ctx context.Context, op *Operation) *graphql.Response {
	response := e.guarded(ctx, func() *graphql.Response {
		next, ctx := e.executor.DispatchOperation(ctx, op.context)
		return next(ctx)
	})
	if response == nil {
		return &graphql.Response{Errors: e.Errors(ctx, ctx.Err())}
	}
	return response
}

// guarded turns a panic into a response: gqlgen recovers those of resolvers, but not its own.
func (e *Engine) guarded(ctx context.Context, execute func() *graphql.Response) (response *graphql.Response) {
	if err := store.Recovered(func() error {
		response = execute()
		return nil
	}); err != nil {
		return &graphql.Response{Errors: e.Errors(ctx, err)}
	}
	return response
}
