package model

import (
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Building is a stored building.
type Building struct{ *ent.Building }

// NewBuilding wraps a row.
func NewBuilding(stored *ent.Building) *Building { return &Building{stored} }

func (b *Building) ID() ID           { return ID{BuildingKind, b.Building.ID} }
func (b *Building) TimeZone() string { return b.Building.TimeZone.String() }

// Room is a room at one version.
type Room struct{ *live.Map }

func (r *Room) ID() ID                         { return ID{RoomKind, r.Room.ID} }
func (r *Room) Name() string                   { return r.Room.Name }
func (r *Room) Floor() *string                 { return r.Room.Floor }
func (r *Room) Building() *Building            { return NewBuilding(r.Room.Edges.Building) }
func (r *Room) Policy() *Policy                { return NewPolicy(r.Room.Edges.Policy) }
func (r *Room) OpeningHours() []calendar.Hours { return r.Room.Hours }
func (r *Room) Fixtures() []rules.Fixture      { return r.Room.Fixtures }

func (r *Room) OpenIntervals(date calendar.Date) []calendar.Span {
	schedule := r.Room.Rules.Schedule
	return schedule.Open(schedule.Zone.Day(date))
}

func (r *Room) SeatCount() int {
	seats, _ := r.Counts()
	return seats
}

func (r *Room) FreeSeatCount() int {
	_, free := r.Counts()
	return free
}

// Wrap returns some of the room's seats, and never nil: a null list means that the viewer may not see it.
func (r *Room) Wrap(seats []*ent.Seat) []*Seat {
	return store.Column(seats, func(seat *ent.Seat) *Seat { return &Seat{seat, r} })
}

// Seat is a seat on one version of its room's map.
type Seat struct {
	*ent.Seat
	Room *Room
}

func (s *Seat) ID() ID { return ID{SeatKind, s.Seat.ID} }

func (s *Seat) Busy(date calendar.Date) []calendar.Span {
	return s.Holds.Overlapping(s.Room.Room.Edges.Building.TimeZone.Day(date))
}

// SeatChange is a seat as a change left it.
type SeatChange struct{ Seat *Seat }

func (c *SeatChange) Version() int  { return c.Seat.Version }
func (c *SeatChange) At() time.Time { return c.Seat.ChangedAt }
