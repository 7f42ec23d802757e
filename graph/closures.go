package graph

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/closure"
	"github.com/carrel-app/carrel/internal/store"
)

func (q query) Closures(ctx context.Context, includeEnded bool, first *int, after *string) (*model.ClosureConnection, error) {
	return model.Paginate(first, after, model.NewClosure, func(page store.Page) (store.Paged[*ent.Closure], error) {
		return q.Services.Closures.List(ctx, access.From(ctx), includeEnded, page)
	})
}

// visibleClosure is nil for a closure that closes only what the viewer cannot see.
func (s *Services) visibleClosure(ctx context.Context, id int) (*model.Closure, error) {
	row, err := s.Closures.Get(ctx, id)
	if row == nil || row.BuildingID != 0 {
		return optional(row, model.NewClosure), err
	}
	rooms := []int{row.RoomID}
	for _, seat := range row.SeatIds {
		room, err := s.Hub.RoomOf(ctx, seat)
		if err != nil {
			return nil, err
		}
		rooms = append(rooms, room)
	}
	seen, err := gather(ctx, rooms, s.visibleRoom)
	if len(seen) == 0 {
		return nil, err
	}
	return model.NewClosure(row), err
}

func (r roomResolver) Closures(ctx context.Context, room *model.Room) ([]*model.Closure, error) {
	rows, err := r.Services.Closures.InRoom(ctx, room.Room)
	if err != nil {
		return nil, err
	}
	return afford(ctx, store.Column(rows, model.NewClosure))
}

func (r closureResolver) Building(ctx context.Context, closed *model.Closure) (*model.Building, error) {
	return r.building(ctx, closed.BuildingID)
}

func (r closureResolver) Room(ctx context.Context, closed *model.Closure) (*model.Room, error) {
	return r.visibleRoom(ctx, closed.RoomID)
}

func (r closureResolver) Seats(ctx context.Context, closed *model.Closure) ([]*model.Seat, error) {
	if len(closed.SeatIds) == 0 {
		return nil, nil
	}
	return gather(ctx, closed.SeatIds, r.visibleSeat)
}

func closureRequest(input model.ClosureCreateInput) (closure.Request, error) {
	var keys model.Keys
	wanted := closure.Request{
		BuildingID: keys.Optional(input.BuildingID, model.BuildingKind), RoomID: keys.Optional(input.RoomID, model.RoomKind),
		SeatIDs: keys.All(input.SeatIds, model.SeatKind), Span: calendar.Span{Start: input.StartsAt, End: input.EndsAt}, Reason: input.Reason,
	}
	return wanted, keys.Err
}

func (q query) ClosurePreview(ctx context.Context, input model.ClosureCreateInput) (*model.ClosurePreview, error) {
	wanted, err := closureRequest(input)
	if err != nil {
		return nil, err
	}
	affected, err := q.Services.Closures.Preview(ctx, access.From(ctx), wanted)
	return model.Answer(store.Column(affected, func(each booking.Affected) *model.AffectedReservation {
		shown := &model.AffectedReservation{Reservation: model.NewReservation(each.Reservation)}
		if !each.Kept.Empty() {
			shown.Kept = &each.Kept
		}
		return shown
	}), err)
}

func (m mutation) ClosureCreate(ctx context.Context, input model.ClosureCreateInput) (*model.ClosurePayload, error) {
	wanted, err := closureRequest(input)
	if err != nil {
		return nil, err
	}
	row, err := m.Closures.Create(ctx, access.From(ctx), wanted)
	return model.Answer(optional(row, model.NewClosure), err)
}

func (m mutation) SeatTakeOutOfService(ctx context.Context, input model.ReasonInput) (*model.ClosurePayload, error) {
	return change(input.ID, model.SeatKind, model.NewClosure, func(seat int) (*ent.Closure, error) {
		return m.Closures.Create(ctx, access.From(ctx), closure.Request{SeatIDs: []int{seat}, Reason: input.Reason})
	})
}

func (m mutation) ClosureUpdate(ctx context.Context, input model.ClosureUpdateInput) (*model.ClosurePayload, error) {
	return change(input.ID, model.ClosureKind, model.NewClosure, func(id int) (*ent.Closure, error) {
		return m.Closures.Update(ctx, access.From(ctx), id, input.StartsAt, input.EndsAt, input.Reason)
	})
}

func (m mutation) ClosureLift(ctx context.Context, input model.ReasonInput) (*model.ClosurePayload, error) {
	return change(input.ID, model.ClosureKind, model.NewClosure, func(id int) (*ent.Closure, error) {
		return m.Closures.Lift(ctx, access.From(ctx), id, input.Reason)
	})
}
