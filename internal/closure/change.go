package closure

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/building"
	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// target is the place of a closure.
type target struct {
	buildingID, roomID int
	seatIDs            []int
}

// reach is the rooms that a target touches, and its seats if it names any.
type reach struct {
	rooms []int
	seats []*ent.Seat
}

// resolve fails with NotFound. In a transaction it keeps a building from gaining a room, since the foreign key's
// check waits for the lock.
func (t target) resolve(ctx context.Context, client *ent.Client) (r reach, err error) {
	switch {
	case t.buildingID != 0:
		if _, err := client.Building.Query().Where(building.ID(t.buildingID)).ForUpdate().OnlyID(ctx); ent.IsNotFound(err) {
			return r, fault.New(fault.NotFound, "There is no such building.").On("buildingId")
		} else if err != nil {
			return r, err
		}
		r.rooms, err = client.Room.Query().Where(room.BuildingID(t.buildingID)).Order(room.ByID()).IDs(ctx)
	case t.roomID != 0:
		if r.rooms, err = client.Room.Query().Where(room.ID(t.roomID)).IDs(ctx); err == nil && len(r.rooms) == 0 {
			return r, fault.New(fault.NotFound, "There is no such room.").On("roomId")
		}
	default:
		r.seats, err = client.Seat.Query().Where(seat.IDIn(t.seatIDs...)).Order(seat.ByRoomID(), seat.ByID()).Select(seat.FieldRoomID).All(ctx)
		if err == nil && len(r.seats) < len(t.seatIDs) {
			return r, fault.New(fault.NotFound, "One of these seats does not exist.").On("seatIds")
		}
		r.rooms = slices.Compact(store.Column(r.seats, func(s *ent.Seat) int { return s.RoomID }))
	}
	return r, err
}

// change is one write to a closure, made while its rooms are locked.
type change struct {
	actor  access.Actor
	where  target
	locked []int
	write  func(tx *store.Tx, now time.Time) (*outcome, error)
	done   *outcome
}

// outcome is a closure as a change left it, and what the audit log says of that. With no action, nothing changed.
type outcome struct {
	closure             *ent.Closure
	action, was, reason string
}

func (s *Service) prepare(ctx context.Context, actor access.Actor, where target, write func(*store.Tx, time.Time) (*outcome, error)) (*change, error) {
	foreseen, err := where.resolve(ctx, s.db.Client)
	return &change{actor: actor, where: where, locked: foreseen.rooms, write: write}, err
}

func (s *Service) commit(ctx context.Context, c *change) (*ent.Closure, error) {
	if err := s.booking.Rearrange(ctx, c.actor, c.edit(ctx)); err != nil {
		return nil, err
	}
	return c.done.closure, nil
}

// edit lists whole rooms even for a closure of seats: a room's followers must hear that its closures changed.
func (c *change) edit(ctx context.Context) booking.Edit {
	return booking.Edit{Rooms: c.locked, Apply: func(tx *store.Tx) (none booking.Edited, err error) {
		reached, err := c.where.resolve(ctx, tx.Client)
		if err != nil {
			return none, err
		}
		if !slices.Equal(reached.rooms, c.locked) {
			return none, roomsChanged()
		}
		now, err := tx.Now(ctx)
		if err != nil {
			return none, err
		}
		if c.done, err = c.write(tx, now); err != nil || c.done.action == "" {
			return none, err
		}
		return booking.Edited{Rooms: reached.rooms, Reason: c.done.closure.Reason}, audit.Write(ctx, tx, c.entries(reached.seats, now)...)
	}}
}

func roomsChanged() error {
	return fault.New(fault.Busy, "Someone else changed this building's rooms just now. Nothing was saved: try again.")
}

// entries has one for each seat of a closure of seats, so that a search by seat finds it.
func (c *change) entries(seats []*ent.Seat, now time.Time) []*audit.Entry {
	became := describe(c.done.closure)
	entry := func(roomID, seatID int) *audit.Entry {
		return &audit.Entry{
			At: now, ActorID: c.actor.UserID, Action: c.done.action, RoomID: roomID, SeatID: seatID,
			From: c.done.was, To: became, Reason: c.done.reason,
		}
	}
	if len(seats) == 0 {
		return []*audit.Entry{entry(c.where.roomID, 0)}
	}
	return store.Column(seats, func(s *ent.Seat) *audit.Entry { return entry(s.RoomID, s.ID) })
}

// describe words all that can change of a closure.
func describe(c *ent.Closure) string {
	end := c.EndsAt.UTC().Format(time.RFC3339Nano)
	if c.EndsAt.Equal(calendar.Forever()) {
		end = "lifted"
	}
	return fmt.Sprintf("closure %d from %s until %s: %s", c.ID, c.StartsAt.UTC().Format(time.RFC3339Nano), end, c.Reason)
}
