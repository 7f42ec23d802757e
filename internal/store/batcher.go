package store

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/carrel-app/carrel/internal/fault"
)

// batchTimeout bounds a batch, which belongs to no single caller's context.
const batchTimeout = 30 * time.Second

// Batcher runs whatever is waiting as one batch, and one batch at a time. On a quiet node a lone caller
// waits for nothing, and batches grow with the load. A batch always begins after each of its calls did.
type Batcher[T any] struct {
	run                 func(context.Context, []T) error
	maxBatch, maxQueued int
	earlier             []Step

	mu     sync.Mutex
	queue  []*group[T]
	queued int
	// lastDone belongs to the newest group, and is nil unless drain is running.
	lastDone chan struct{}
}

type group[T any] struct {
	items []T
	done  chan struct{}
	err   error
}

// NewBatcher returns a batcher that hands run up to maxBatch items, and lets maxQueued wait.
func NewBatcher[T any](maxBatch, maxQueued int, run func(context.Context, []T) error) *Batcher[T] {
	return &Batcher[T]{run: run, maxBatch: maxBatch, maxQueued: maxQueued}
}

// Do returns the error of the batch that ran item, or Busy if the queue is full. If ctx ends first the item
// still runs, so the caller may read it only after a nil error.
func (b *Batcher[T]) Do(ctx context.Context, item T) error {
	joined := b.join(item)
	if joined == nil {
		return fault.New(fault.Busy, "The server is busy. Try again in a moment.").After(time.Second)
	}
	select {
	case <-joined.done:
		return joined.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Queued counts the items that wait for their batch to begin.
func (b *Batcher[T]) Queued() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.queued
}

func (b *Batcher[T]) join(item T) *group[T] {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.queued >= b.maxQueued {
		return nil
	}
	if len(b.queue) == 0 || len(b.queue[len(b.queue)-1].items) == b.maxBatch {
		b.queue = append(b.queue, &group[T]{done: make(chan struct{})})
	}
	last := b.queue[len(b.queue)-1]
	last.items = append(last.items, item)
	b.queued++
	if b.lastDone == nil {
		go b.drain()
	}
	b.lastDone = last.done
	return last
}

func (b *Batcher[T]) drain() {
	for next := b.take(); next != nil; next = b.take() {
		ctx, cancel := context.WithTimeout(context.Background(), batchTimeout)
		next.err = Recovered(func() error { return b.run(ctx, next.items) })
		cancel()
		close(next.done)
	}
}

func (b *Batcher[T]) take() *group[T] {
	// Callers come in crowds, woken by one batch of the step before. Without this the first would run alone.
	runtime.Gosched()
	b.gather()
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.queue) == 0 {
		b.lastDone = nil
		return nil
	}
	next := b.queue[0]
	b.queue[0], b.queue = nil, b.queue[1:]
	b.queued -= len(next.items)
	return next
}

// Recovered turns a panic into an error, so that a bug fails its request and not the server.
func Recovered(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = Panic(cause)
		}
	}()
	return work()
}

// ErrPanic marks the errors that Panic makes. Their text is for the log alone.
var ErrPanic = errors.New("panic")

// Panic makes an error of what recover returned, with the stack.
func Panic(cause any) error { return fmt.Errorf("%w: %v\n%s", ErrPanic, cause, debug.Stack()) }
