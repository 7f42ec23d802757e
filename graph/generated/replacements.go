// Package generated is gqlgen's executor. Only this file is written by hand: `go generate` puts what it holds in
// the place of two of gqlgen's helpers, which would take a third of the time for a list of seats.
package generated

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
)

// noDeferrals replaces graphql.NewDeferredGroup, which works out the path of every object. The engine refuses @defer.
var noDeferrals graphql.DeferredGroup

// marshalList replaces graphql.MarshalSliceConcurrently, which starts a goroutine for every item and so
// grows a stack for every seat of a room. Here each worker goes on to the next item: where none has to wait, the first
// few do the whole list, and where they do wait, all the workers share their lookups.
func marshalList(ctx context.Context, length, workers int, _ bool, marshal func(context.Context, int) graphql.Marshaler) graphql.Array {
	items := make(graphql.Array, length)
	var taken atomic.Int64
	work := func() {
		for i := int(taken.Add(1)) - 1; i < length && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
			items[i] = marshalItem(ctx, i, marshal)
		}
	}
	var others sync.WaitGroup
	for range min(length, workers) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	// A request that ended meanwhile gets one error, and not one for each item that is left.
	if err := ctx.Err(); err != nil {
		graphql.AddError(ctx, err)
		return slices.Repeat(graphql.Array{graphql.Null}, length)
	}
	return items
}

func marshalItem(ctx context.Context, i int, marshal func(context.Context, int) graphql.Marshaler) (item graphql.Marshaler) {
	ctx = graphql.WithFieldContext(ctx, &graphql.FieldContext{Index: &i})
	defer func() {
		if cause := recover(); cause != nil {
			graphql.AddError(ctx, graphql.Recover(ctx, cause))
			item = graphql.Null
		}
	}()
	return marshal(ctx, i)
}
