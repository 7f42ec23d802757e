package graph

import (
	"context"
	"time"
)

// rereadAfter is how soon a subscription asks again when the database has failed it.
const rereadAfter = time.Second

// stream sends what read finds after each signal, until ctx ends.
func stream[T any](ctx context.Context, news <-chan struct{}, read func() ([]T, error)) <-chan T {
	out := make(chan T)
	go func() {
		var retry <-chan time.Time
		for {
			select {
			case <-news:
			case <-retry:
			case <-ctx.Done():
				return
			}
			found, err := read()
			if retry = nil; err != nil {
				retry = time.After(rereadAfter)
			}
			for _, each := range found {
				send(ctx, out, each)
			}
		}
	}()
	return out
}

func send[T any](ctx context.Context, out chan<- T, value T) {
	select {
	case out <- value:
	case <-ctx.Done():
	}
}
