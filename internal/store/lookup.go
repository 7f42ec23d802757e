package store

import (
	"context"
	"maps"
	"slices"
)

// Lookup reads by key, sharing one statement among all who are waiting. It caches nothing: an answer comes
// from a read begun after it was asked for, so callers see every change committed before, on any node.
type Lookup[K comparable, V any] struct{ batcher *Batcher[*question[K, V]] }

type question[K comparable, V any] struct {
	key    K
	answer V
}

// NewLookup returns a lookup that gives fetch each wanted key once.
func NewLookup[K comparable, V any](fetch func(context.Context, []K) (map[K]V, error)) *Lookup[K, V] {
	const maxBatch, maxQueued = 2_000, 100_000
	return &Lookup[K, V]{NewBatcher(maxBatch, maxQueued, func(ctx context.Context, questions []*question[K, V]) error {
		keys := make(map[K]struct{}, len(questions))
		for _, q := range questions {
			keys[q.key] = struct{}{}
		}
		answers, err := fetch(ctx, slices.Collect(maps.Keys(keys)))
		for _, q := range questions {
			q.answer = answers[q.key]
		}
		return err
	})}
}

// Get returns the key's value, or the zero value if it has none. Callers share values, and must not change them.
func (l *Lookup[K, V]) Get(ctx context.Context, key K) (value V, err error) {
	q := &question[K, V]{key: key}
	if err := l.batcher.Do(ctx, q); err != nil {
		return value, err
	}
	return q.answer, nil
}

// Step lets a batcher wait for this lookup's callers.
func (l *Lookup[K, V]) Step() <-chan struct{} { return l.batcher.Step() }

// ByKey indexes rows, in the form that a Lookup's fetch returns.
func ByKey[K comparable, V any](rows []V, key func(V) K) map[K]V {
	indexed := make(map[K]V, len(rows))
	for _, row := range rows {
		indexed[key(row)] = row
	}
	return indexed
}

// Grouped is ByKey for rows that share keys. It keeps their order.
func Grouped[K comparable, V any](rows []V, key func(V) K) map[K][]V {
	groups := map[K][]V{}
	for _, row := range rows {
		groups[key(row)] = append(groups[key(row)], row)
	}
	return groups
}

// NewLists returns a lookup of all the rows that belong to a parent.
func NewLists[V any](parentOf func(V) int, fetch func(ctx context.Context, parents []int) ([]V, error)) *Lookup[int, []V] {
	return NewLookup(func(ctx context.Context, parents []int) (map[int][]V, error) {
		rows, err := fetch(ctx, parents)
		return Grouped(rows, parentOf), err
	})
}
