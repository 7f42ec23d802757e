package live

import (
	"context"
	"time"
)

const (
	// everyone is the inbox that each poke and each audit signals.
	everyone = -1
	// everyoneRest keeps a rush of bookings from becoming a rush of reads.
	everyoneRest = 250 * time.Millisecond
)

// AttendAll returns a channel that signals, until ctx ends: at once, when anyone's records may have changed, and
// at each audit, which covers lost pokes and whatever lapses by the clock.
func (h *Hub) AttendAll(ctx context.Context) <-chan struct{} {
	news, paced := h.Attend(ctx, everyone), make(chan struct{})
	go func() {
		for ctx.Err() == nil {
			select {
			case paced <- struct{}{}:
				await(ctx, time.After(everyoneRest))
				await(ctx, news)
			case <-ctx.Done():
			}
		}
	}()
	return paced
}

func await[T any](ctx context.Context, signal <-chan T) {
	select {
	case <-signal:
	case <-ctx.Done():
	}
}
