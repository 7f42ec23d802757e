package model

import (
	"maps"
	"slices"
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

func (r *Room) Hidden() bool { return r.Room.Hidden }

func (r *Room) DatedPolicies() []DatedPolicy {
	return store.Column(r.Room.Edges.DatedPolicies, func(dated *ent.DatedPolicy) DatedPolicy {
		return DatedPolicy{dated.FirstDay, dated.LastDay, NewPolicy(dated.Edges.Policy)}
	})
}

func (r *Room) PolicyOn(date calendar.Date) *Policy {
	if at := r.Room.Rules.DatedOn(date); at >= 0 {
		return NewPolicy(r.Room.Edges.DatedPolicies[at].Edges.Policy)
	}
	return r.Policy()
}

func (r *Room) HoursExceptions() []HoursException {
	return store.Column(slices.Sorted(maps.Keys(r.Room.Exceptions)), func(date calendar.Date) HoursException {
		return HoursException{date, r.Room.Exceptions[date]}
	})
}

func (r *Room) OpenIntervals(date calendar.Date) []calendar.Span {
	return r.Room.Rules.Schedule.Open(r.Room.Zone().Day(date))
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

// DatedPolicy stands in for a room's usual policy.
type DatedPolicy struct {
	From, To calendar.Date
	Policy   *Policy
}

// HoursException is a date with hours of its own, as output and as input.
type HoursException struct {
	Date  calendar.Date
	Hours []calendar.Stretch
}

// Closure is a stored closure.
type Closure struct{ *ent.Closure }

// NewClosure wraps a row.
func NewClosure(stored *ent.Closure) *Closure { return &Closure{stored} }

func (c *Closure) ID() ID { return ID{ClosureKind, c.Closure.ID} }

// Seat is a seat on one version of its room's map.
type Seat struct {
	*ent.Seat
	Room *Room
}

func (s *Seat) ID() ID { return ID{SeatKind, s.Seat.ID} }

func (s *Seat) Busy(date calendar.Date) []calendar.Span {
	day := s.Room.Room.Zone().Day(date)
	busy := s.Holds.Overlapping(day)
	// An assigned seat stays held through a closure.
	for _, closed := range s.Closed.Less(busy).Overlapping(day) {
		busy = busy.With(closed)
	}
	return busy
}

// SeatChange is a seat as a change left it.
type SeatChange struct{ Seat *Seat }

func (c *SeatChange) Version() int  { return c.Seat.Version }
func (c *SeatChange) At() time.Time { return c.Seat.ChangedAt }
