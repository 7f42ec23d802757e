package graph

import (
	"context"

	"github.com/carrel-app/carrel/graph/model"
)

// optional wraps a row that may be absent.
func optional[Row, Model any](row *Row, wrap func(*Row) *Model) *Model {
	if row == nil {
		return nil
	}
	return wrap(row)
}

// withID runs an action on the row that an id of that kind names.
func withID[T any](id model.ID, kind model.Kind, action func(key int) (T, error)) (result T, err error) {
	key, err := id.Of(kind)
	if err != nil {
		return result, err
	}
	return action(key)
}

// change runs a mutation of the row that an id names, and wraps its result.
func change[Row, Model any](id model.ID, kind model.Kind, wrap func(*Row) *Model, action func(key int) (*Row, error)) (*model.Payload[*Model], error) {
	row, err := withID(id, kind, action)
	return model.Answer(optional(row, wrap), err)
}

// done runs a mutation of the row that an id names, which has nothing to show.
func done(id model.ID, kind model.Kind, action func(key int) error) (*model.DonePayload, error) {
	return model.Answer(withID(id, kind, func(key int) (bool, error) { return true, action(key) }))
}

// then answers a mutation that has succeeded by reading its result afresh.
func then[T any](err error, read func() (T, error)) (*model.Payload[T], error) {
	var result T
	if err == nil {
		result, err = read()
	}
	return model.Answer(result, err)
}

// edit runs a mutation of what an id names, and reads that afresh. badInput is the failure to read its other ids.
func edit[T any](ctx context.Context, id model.ID, kind model.Kind, read func(context.Context, int) (T, error), badInput error, action func(key int) error) (*model.Payload[T], error) {
	keys := model.Keys{Err: badInput}
	key := keys.Of(id, kind)
	return then(keys.Then(func() error { return action(key) }), func() (T, error) { return read(ctx, key) })
}
