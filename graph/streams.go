package graph

import (
	"context"
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/store"
)

// rereadAfter is how soon a subscription asks again when the database has failed it.
const rereadAfter = time.Second

func (s subscription) ReservationChanged(ctx context.Context) (<-chan *model.Reservation, error) {
	actor := access.From(ctx)
	news := s.Hub.Attend(ctx, actor.Self())
	_, seen, err := s.Booking.ChangedSince(ctx, actor, -1)
	if err != nil {
		return nil, err
	}
	return stream(ctx, news, func() (_ []*model.Reservation, err error) {
		var rows []*ent.Reservation
		rows, seen, err = s.Booking.ChangedSince(ctx, actor, seen)
		return store.Column(rows, model.NewReservation), err
	}), nil
}

func (s subscription) NoticeAdded(ctx context.Context) (<-chan *model.Notice, error) {
	actor := access.From(ctx)
	if err := actor.Require(access.Reader); err != nil {
		return nil, err
	}
	news, seen := s.Hub.Attend(ctx, actor.Self()), 0
	latest, err := s.Notices.Notices(ctx, actor, actor.Self(), false, store.Page{Size: 1})
	if err != nil {
		return nil, err
	}
	if len(latest.Rows) > 0 {
		seen = latest.Rows[0].ID
	}
	return stream(ctx, news, func() ([]*model.Notice, error) {
		rows, err := s.Notices.Since(ctx, actor, seen)
		if len(rows) > 0 {
			seen = rows[len(rows)-1].ID
		}
		return store.Column(rows, model.NewNotice), err
	}), nil
}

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
