package live

import (
	"context"
	"slices"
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
func (h *Hub) AttendAll(ctx context.Context) <-chan struct{} { return h.attendPaced(ctx, everyone) }

// AttendRound is AttendAll for what changes in one round of topic selection.
func (h *Hub) AttendRound(ctx context.Context, roundID int) <-chan struct{} {
	return h.attendPaced(ctx, roundInbox(roundID))
}

// PokeRound pokes those people, and then whoever attends to the round.
func (h *Hub) PokeRound(roundID int, people []int) {
	h.Poke(append(slices.Clip(people), roundInbox(roundID)))
}

// roundInbox lies below everyone, where no person's id does.
func roundInbox(roundID int) int { return everyone - roundID }

// pokeShared signals the inboxes that are no one person's.
func (in *inboxes) pokeShared() {
	in.mu.Lock()
	defer in.mu.Unlock()
	for id, box := range in.byPerson {
		if id <= everyone {
			box.signal()
		}
	}
}

func (h *Hub) attendPaced(ctx context.Context, inbox int) <-chan struct{} {
	news, paced := h.Attend(ctx, inbox), make(chan struct{})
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
