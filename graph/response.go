package graph

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/99designs/gqlgen/graphql"
	"golang.org/x/sync/errgroup"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/analytics"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/live"
)

// maxFields bounds a response by the real lengths of its long lists, which a document's cost can only assume.
const maxFields = 1_000_000

// response is what the resolvers of one response share, so that it shows each room at a single version.
type response struct {
	rooms   once[*model.Room]
	rounds  once[*model.Round]
	holders once[map[int]*ent.Reservation]
	usual   once[[]analytics.UsualHour]
	fields  atomic.Int64
	reports atomic.Int64
}

type responseKey struct{}

// BeginResponse must precede each response, and each field of a mutation. A map that is given stands for its room.
func BeginResponse(ctx context.Context, known *live.Map) context.Context {
	r := new(response)
	if known != nil {
		_, _ = r.rooms.get(known.Room.ID, func() (*model.Room, error) { return &model.Room{Map: known}, nil })
	}
	return context.WithValue(ctx, responseKey{}, r)
}

func responseOf(ctx context.Context) *response { return ctx.Value(responseKey{}).(*response) }

// afford returns a list if the response has room for the selected fields of all its items.
func afford[T any](ctx context.Context, list []T) ([]T, error) {
	if err := spend(ctx, len(list)); err != nil {
		return nil, err
	}
	return list, nil
}

// spend counts each selected field that many times against the response's limit.
func spend(ctx context.Context, times int) error {
	fields := times * max(1, len(graphql.CollectFieldsCtx(ctx, nil)))
	if responseOf(ctx).fields.Add(int64(fields)) > maxFields {
		return fault.New(fault.TooComplex, "The answer would hold more than %d fields. Ask for less at a time.", maxFields)
	}
	return nil
}

// gather finds the things that some ids name, leaving out those that are not found. Asked for together, they
// share their reads.
func gather[T any](ctx context.Context, ids []int, find func(context.Context, int) (*T, error)) ([]*T, error) {
	found, err := afford(ctx, make([]*T, len(ids)))
	if err != nil {
		return nil, err
	}
	var reads errgroup.Group
	for i, id := range ids {
		reads.Go(func() (err error) {
			found[i], err = find(ctx, id)
			return err
		})
	}
	if err := reads.Wait(); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(found, func(each *T) bool { return each == nil }), nil
}

// once loads each key at most once.
type once[V any] struct{ loads sync.Map }

func (o *once[V]) get(key int, load func() (V, error)) (V, error) {
	found, ok := o.loads.Load(key)
	if !ok {
		found, _ = o.loads.LoadOrStore(key, sync.OnceValues(load))
	}
	return found.(func() (V, error))()
}
