package graph

import (
	"context"
	"slices"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/live"
)

// SeatTap joins a seatChanged operation to whoever runs it. The resolver only says what it wants to follow;
// the runner follows the room, and puts in each change that it wants executed. So one execution can serve
// many subscribers, and an idle one costs no goroutine.
type SeatTap struct {
	// RoomID stays 0 if the operation is some other subscription.
	RoomID  int
	After   *int
	Changes chan *model.SeatChange
}

type tapKey struct{}

// WithSeatTap must precede the dispatch of a subscription.
func WithSeatTap(ctx context.Context) (context.Context, *SeatTap) {
	tap := &SeatTap{Changes: make(chan *model.SeatChange, 1)}
	return context.WithValue(ctx, tapKey{}, tap), tap
}

func (subscription) SeatChanged(ctx context.Context, roomID model.ID, after *int) (_ <-chan *model.SeatChange, err error) {
	tap := ctx.Value(tapKey{}).(*SeatTap)
	tap.After = after
	tap.RoomID, err = roomID.Of(model.RoomKind)
	return tap.Changes, err
}

func (s subscription) FreeSeatsChanged(ctx context.Context, roomIDs []*model.ID) (<-chan *model.Room, error) {
	var keys model.Keys
	ids := slices.Compact(slices.Sorted(slices.Values(keys.All(roomIDs, model.RoomKind))))
	if roomIDs == nil {
		ids, keys.Err = s.Floorplan.VisibleRoomIDs(ctx, access.From(ctx))
	}
	out := make(chan *model.Room)
	for _, id := range ids {
		last := -1
		keys.Fail(keys.Then(func() error {
			return s.Hub.Watch(ctx, access.From(ctx), id, func(room *live.Map) {
				if _, free := room.Counts(); free != last {
					last = free
					send(ctx, out, &model.Room{Map: room})
				}
			})
		}))
	}
	return out, keys.Err
}

func (s subscription) RoomChanged(ctx context.Context, roomID model.ID) (<-chan *model.Room, error) {
	out, last := make(chan *model.Room), -1
	return withID(roomID, model.RoomKind, func(id int) (<-chan *model.Room, error) {
		return out, s.Hub.Watch(ctx, access.From(ctx), id, func(room *live.Map) {
			if last >= 0 && room.Room.Revision != last {
				send(ctx, out, &model.Room{Map: room})
			}
			last = room.Room.Revision
		})
	})
}
