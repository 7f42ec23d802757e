package closure

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/carrel-app/carrel/ent"
	entclosure "github.com/carrel-app/carrel/ent/closure"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
)

// maxMerged keeps a merge, which locks its rooms, short.
const maxMerged = 2_000

// Merged says what Merge did, or would do.
type Merged struct {
	Created, Updated, Unchanged int
	// Affected counts the reservations that are cut or ended.
	Affected int
}

// Merge makes sure of many closures at once, for an admin, or with dryRun only says what that would do. A closure
// with the place, start and reason of a stored one is that one, and gives it its end. Unlike Create, it takes what
// is past too, which reports then count as closed. It fails with InvalidInput, NotFound or Busy.
func (s *Service) Merge(ctx context.Context, actor access.Actor, requests []Request, dryRun bool) (merged Merged, err error) {
	if err := actor.Require(access.Admin); err != nil {
		return merged, err
	}
	foreseen, err := roomsOf(ctx, s.db.Client, requests)
	if err != nil {
		return merged, err
	}
	edit := booking.Edit{Rooms: foreseen, Apply: func(tx *store.Tx) (none booking.Edited, err error) {
		if rooms, err := roomsOf(ctx, tx.Client, requests); err != nil || !slices.Equal(rooms, foreseen) {
			return none, cmp.Or(err, roomsChanged())
		}
		if merged, err = merge(ctx, tx, actor, requests); err != nil || merged.Created+merged.Updated == 0 {
			return none, err
		}
		return booking.Edited{Rooms: foreseen}, nil
	}}
	if !dryRun {
		err = s.booking.Rearrange(ctx, actor, edit)
		return merged, err
	}
	affected, err := s.booking.Preview(ctx, actor, edit)
	merged.Affected = len(affected)
	return merged, err
}

func roomsOf(ctx context.Context, client *ent.Client, requests []Request) (rooms []int, err error) {
	seen := map[string]bool{}
	for _, r := range requests {
		if err := r.check(); err != nil {
			return nil, err
		}
		if place := fmt.Sprint(r.target()); !seen[place] {
			reached, err := r.target().resolve(ctx, client)
			if err != nil {
				return nil, err
			}
			seen[place], rooms = true, append(rooms, reached.rooms...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(rooms))), nil
}

func merge(ctx context.Context, tx *store.Tx, actor access.Actor, requests []Request) (merged Merged, err error) {
	stored, err := tx.Closure.Query().Order(entclosure.ByID()).All(ctx)
	if err != nil {
		return merged, err
	}
	// Files tell time to the second.
	byStart := store.Grouped(stored, func(c *ent.Closure) int64 { return c.StartsAt.Unix() })
	listed := map[int]bool{}
	var log []*audit.Entry
	for _, r := range requests {
		start, end := r.Span.Start.Unix(), cmp.Or(r.Span.End, calendar.Forever())
		alike := slices.DeleteFunc(slices.Clone(byStart[start]), func(c *ent.Closure) bool { return !r.names(c) })
		if same := slices.IndexFunc(alike, func(c *ent.Closure) bool { return c.EndsAt.Unix() == end.Unix() }); same >= 0 {
			listed[alike[same].ID] = true
			merged.Unchanged++
			continue
		}
		if len(log) == maxMerged {
			return merged, sheet.BadFile("An import adds or changes at most %d closures. Divide the file.", maxMerged)
		}
		// Another row may speak of the same closure, and one that closes more seats is not this row's to change.
		alike = slices.DeleteFunc(alike, func(c *ent.Closure) bool { return listed[c.ID] || len(c.SeatIds) != len(r.target().seatIDs) })
		entry := &audit.Entry{Action: "closure.create", RoomID: r.RoomID, Reason: r.Reason}
		var saved *ent.Closure
		if len(alike) > 0 {
			entry.Action, entry.From = "closure.update", describe(alike[0])
			saved, err = tx.Closure.UpdateOneID(alike[0].ID).SetEndsAt(end).Save(ctx)
			byStart[start] = slices.DeleteFunc(byStart[start], func(c *ent.Closure) bool { return c == alike[0] })
			merged.Updated++
		} else {
			saved, err = r.target().create(ctx, tx, calendar.Span{Start: r.Span.Start, End: end}, r.Reason)
			merged.Created++
		}
		if err != nil {
			return merged, err
		}
		entry.To, listed[saved.ID] = describe(saved), true
		byStart[start], log = append(byStart[start], saved), append(log, entry)
	}
	return merged, audit.Record(ctx, tx, actor, log...)
}

// names reports whether a closure has the request's place and reason. A file has a row for each room of a closure of seats.
func (r Request) names(c *ent.Closure) bool {
	return c.BuildingID == r.BuildingID && c.RoomID == r.RoomID && sheet.Tidy(c.Reason) == r.Reason &&
		!slices.ContainsFunc(r.SeatIDs, func(id int) bool { return !slices.Contains(c.SeatIds, id) })
}
