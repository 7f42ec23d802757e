package graph

import (
	"context"

	"github.com/carrel-app/carrel/graph/model"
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
