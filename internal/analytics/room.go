package analytics

import (
	"context"
	"iter"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/closure"
	entroom "github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/ent/schedule"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/place"
	"github.com/carrel-app/carrel/internal/store"
)

// room is a room with the whole history of when each of its seats could be used.
type room struct {
	place.Room
	zone calendar.Zone
	// eras are in order. The first is the time before the room was created.
	eras     []era
	closures []*ent.Closure
	hidden   calendar.Spans
	seats    []*seat
}

// era is the time during which a room had one schedule.
type era struct {
	calendar.Span
	schedule *ent.Schedule
}

// loadPlaces reads the rooms that a query finds, without their history.
func loadPlaces(ctx context.Context, query *ent.RoomQuery) ([]*room, error) {
	rows, err := query.Select(entroom.FieldBuildingID).WithBuilding().Order(entroom.ByID()).All(ctx)
	return store.Column(rows, func(row *ent.Room) *room {
		return &room{Room: place.Room{Room: row}, zone: row.Edges.Building.TimeZone}
	}), err
}

// library is every room, and each seat's.
type library struct {
	rooms map[int]*room
	seats map[int]*seat
}

func loadLibrary(ctx context.Context, tx *store.Tx) (*library, error) {
	rooms, err := loadPlaces(ctx, tx.Room.Query())
	if err != nil {
		return nil, err
	}
	l := &library{store.ByKey(rooms, func(r *room) int { return r.ID }), map[int]*seat{}}
	var roomID int
	var s seat
	return l, each(ctx, tx, `SELECT room_id, id, coalesce(area, '') FROM seats`, nil, []any{&roomID, &s.id, &s.area}, func() {
		if s.room = l.rooms[roomID]; s.room != nil {
			l.seats[s.id] = new(s)
			s.room.seats = append(s.room.seats, l.seats[s.id])
		}
	})
}

// loadHistory must see the same snapshot as loadLibrary did.
func (l *library) loadHistory(ctx context.Context, tx *store.Tx) error {
	closures, err := tx.Closure.Query().Order(closure.ByStartsAt()).All(ctx)
	if err != nil {
		return err
	}
	for _, r := range l.rooms {
		r.closures = slices.DeleteFunc(slices.Clone(closures), func(c *ent.Closure) bool {
			return !r.Closes(c, 0) && !slices.ContainsFunc(c.SeatIds, func(id int) bool { return l.seats[id] != nil && l.seats[id].room == r })
		})
	}
	if err := l.loadEras(ctx, tx); err != nil {
		return err
	}
	return l.loadEvents(ctx, tx)
}

func (l *library) loadEras(ctx context.Context, tx *store.Tx) error {
	schedules, err := tx.Schedule.Query().Order(schedule.ByID()).All(ctx)
	if err != nil {
		return err
	}
	for _, s := range schedules {
		r := l.rooms[s.RoomID]
		if r.eras == nil {
			r.eras = []era{{schedule: s}}
		}
		r.eras[len(r.eras)-1].End = s.Since
		r.eras = append(r.eras, era{calendar.Span{Start: s.Since, End: forever}, s})
	}
	byID := store.ByKey(schedules, func(s *ent.Schedule) int { return s.ID })
	var origin int
	return each(ctx, tx, `SELECT min(schedule_id) FROM report_origins GROUP BY room_id`, nil, []any{&origin}, func() {
		if s := byID[origin]; s != nil {
			l.rooms[s.RoomID].eras[0].schedule = s
		}
	})
}

// openSeats yields each seat, with the parts of a span in which it could be used.
func (r *room) openSeats(span calendar.Span) iter.Seq2[*seat, calendar.Spans] {
	var open calendar.Spans
	for _, e := range r.eras {
		if part := e.Clip(span); !part.Empty() {
			open = append(open, calendar.Schedule{Zone: r.zone, Week: e.schedule.Hours, Exceptions: e.schedule.Exceptions}.Open(part)...)
		}
	}
	open = open.Merged().Less(r.hidden)
	closures := slices.DeleteFunc(slices.Clone(r.closures), func(c *ent.Closure) bool {
		return !span.Overlaps(calendar.Span{Start: c.StartsAt, End: c.EndsAt})
	})
	return func(yield func(*seat, calendar.Spans) bool) {
		for _, s := range r.seats {
			if !yield(s, open.Less(s.absent).Less(r.Closed(closures, s.id))) {
				return
			}
		}
	}
}
