// Package place reads what changes seldom, for the writer and the maps alike: a room's settings, and the
// room that a seat is in.
package place

import (
	"context"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/datedpolicy"
	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Room is a stored room, with its building and its policies. It is true for as long as the room's revision is.
type Room struct {
	*ent.Room
	Rules *rules.Place
}

// Load reads rooms.
func Load(ctx context.Context, tx *store.Tx, ids ...int) ([]*Room, error) {
	rows, err := tx.Room.Query().Where(room.IDIn(ids...)).WithBuilding().WithPolicy().
		WithDatedPolicies(func(q *ent.DatedPolicyQuery) { q.WithPolicy().Order(datedpolicy.ByFirstDay()) }).All(ctx)
	return store.Column(rows, func(row *ent.Room) *Room {
		return &Room{row, &rules.Place{
			Schedule: calendar.Schedule{Zone: row.Edges.Building.TimeZone, Week: row.Hours, Exceptions: row.Exceptions},
			Usual:    row.Edges.Policy.Settings,
			Dated: store.Column(row.Edges.DatedPolicies, func(dated *ent.DatedPolicy) rules.DatedPolicy {
				return rules.DatedPolicy{From: dated.FirstDay, To: dated.LastDay, Policy: dated.Edges.Policy.Settings}
			}),
		}}
	}), err
}

// Zone returns the building's.
func (r *Room) Zone() calendar.Zone { return r.Rules.Schedule.Zone }

// VisibleTo reports whether the room is launched, or the actor is staff.
func (r *Room) VisibleTo(actor access.Actor) bool { return !r.Hidden || actor.Is(access.Staff) }

// Closes reports whether a closure takes a seat of this room.
func (r *Room) Closes(closure *ent.Closure, seatID int) bool {
	return closure.BuildingID == r.BuildingID || closure.RoomID == r.ID || slices.Contains(closure.SeatIds, seatID)
}

// Closed returns the time that closures, in order of start, take from a seat of this room.
func (r *Room) Closed(closures []*ent.Closure, seatID int) (closed calendar.Spans) {
	for _, closure := range closures {
		if span := (calendar.Span{Start: closure.StartsAt, End: closure.EndsAt}); !span.Empty() && r.Closes(closure, seatID) {
			closed = append(closed, span)
		}
	}
	return closed.Merged()
}
