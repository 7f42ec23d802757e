package booking

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Entry is what a person wants of a draw.
type Entry struct {
	// RoomID says which draw: the one for the period's day, in which that room takes part.
	RoomID int
	Period calendar.Span
	// SeatIDs are best first. With none, any seat of the room would do; or with AnyRoom, failing that, of the draw.
	SeatIDs []int
	AnyRoom bool
	// AutoAccept is for their place on the waitlist, if they are left out.
	AutoAccept bool
}

// Enter makes or replaces the actor's one entry in a draw, and returns its day. It fails with InvalidState if there
// is no such draw or it has closed, with TooEarly, or as reserving would at the release.
func (s *Service) Enter(ctx context.Context, actor access.Actor, entry Entry) (calendar.Date, error) {
	if len(entry.SeatIDs) > rules.MaxChoices {
		return 0, cmp.Or[error](actor.Require(access.Reader), fault.New(fault.InvalidInput, "Rank at most %d seats.", rules.MaxChoices).On("seatIds"))
	}
	var date calendar.Date
	dayOf := func(r *room) calendar.Date { return r.Zone().Date(entry.Period.Start) }
	err := s.atDraw(ctx, actor, entry.RoomID, entry.SeatIDs, dayOf, func(u *unit, room *room, draw rules.Draw) error {
		p := u.people[actor.UserID]
		if err := u.admitEntry(room, p, draw, entry); err != nil {
			return err
		}
		date = draw.Day
		u.rare.Queue(`INSERT INTO draws (building_id, day, closes_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, draw.BuildingID, int(draw.Day), draw.ClosesAt)
		u.rare.Queue(`
			INSERT INTO draw_entries (draw_id, user_id, pseudonym, room_id, any_room, seat_ids, starts_at, ends_at, auto_accept)
			VALUES (`+drawID+`, $4, $5, $6, $7, $8, $9, $10, $11)
			ON CONFLICT (draw_id, user_id) DO UPDATE SET (room_id, any_room, seat_ids, starts_at, ends_at, auto_accept) = ($6, $7, $8, $9, $10, $11)`,
			draw.BuildingID, int(draw.Day), draw.ClosesAt, p.id, u.signer.Pseudonym(draw, p.id),
			room.id, entry.AnyRoom, store.JSON(entry.SeatIDs), entry.Period.Start, entry.Period.End, entry.AutoAccept)
		u.log = append(u.log, &audit.Entry{At: u.now, ActorID: p.id, Action: "draw.enter", RoomID: room.id, UserID: p.id, To: draw.Day.String()})
		return nil
	})
	return date, err
}

// Withdraw takes the actor's entry, if they have one, out of a room's draw for a day. It fails as Enter does.
func (s *Service) Withdraw(ctx context.Context, actor access.Actor, roomID int, date calendar.Date) error {
	return s.atDraw(ctx, actor, roomID, nil, func(*room) calendar.Date { return date }, func(u *unit, _ *room, draw rules.Draw) error {
		u.rare.Queue(`DELETE FROM draw_entries WHERE draw_id = `+drawID+` AND user_id = $4`, draw.BuildingID, int(draw.Day), draw.ClosesAt, actor.UserID)
		u.log = append(u.log, &audit.Entry{At: u.now, ActorID: actor.UserID, Action: "draw.withdraw", RoomID: roomID, UserID: actor.UserID, From: date.String()})
		return nil
	})
}

const drawID = `(SELECT id FROM draws WHERE (building_id, day, closes_at) = ($1, $2, $3))`

// atDraw runs a command while a draw takes entries. It locks all the building's rooms, so that a booking made just
// after the close sees every entry made just before it.
func (s *Service) atDraw(ctx context.Context, actor access.Actor, roomID int, seats []int, day func(*room) calendar.Date, apply func(*unit, *room, rules.Draw) error) error {
	if err := actor.Require(access.Reader); err != nil {
		return err
	}
	if _, err := s.attempts.Spend(ctx, actor.UserID); err != nil {
		return err
	}
	rooms, err := s.neighbours.Get(ctx, roomID)
	if err != nil {
		return err
	}
	return s.writer.submit(ctx, scope{rooms: slices.Clone(rooms), seats: seats, people: []int{actor.UserID}}, func(u *unit) error {
		room := u.rooms[roomID]
		if room == nil || !room.VisibleTo(access.AnyReader()) || u.people[actor.UserID] == nil {
			return fault.New(fault.NotFound, "There is no such room.").On("roomId")
		}
		date := day(room)
		switch window := room.Rules.DrawWindow(date); {
		case window.Empty():
			return fault.New(fault.InvalidState, "This room has no draw for %s. Reserve a seat instead.", date)
		case u.now.Before(window.Start):
			return fault.New(fault.TooEarly, "The draw for %s takes entries from %s.", date, room.Zone().Stamp(window.Start)).Until(window.Start)
		case !u.now.Before(window.End):
			return fault.New(fault.InvalidState, "The draw for %s has closed. Reserve a seat, or join the waitlist.", date)
		default:
			return apply(u, room, rules.Draw{BuildingID: room.BuildingID, Day: date, ClosesAt: window.End})
		}
	})
}

// admitEntry refuses now what the draw would refuse for any reason but other people's luck.
func (u *unit) admitEntry(room *room, p *person, draw rules.Draw, entry Entry) error {
	rulesThen := room.Rules.On(draw.Day)
	span, err := rulesThen.Period(entry.Period, draw.ClosesAt)
	if err := cmp.Or(u.unblocked(room, p), err); err != nil {
		return err
	}
	if err := p.hasRoomFor(rulesThen, span, draw.ClosesAt); err != nil {
		return err
	}
	for _, id := range entry.SeatIDs {
		s, err := u.find(agent{Actor: access.AnyReader()}, id)
		switch {
		case err != nil:
			return fault.New(fault.CodeOf(err), "%s", err).On("seatIds")
		case !s.room.takesPart(draw):
			return fault.New(fault.InvalidInput, "Seat %s is not in this draw.", s.Label).On("seatIds")
		case s.Kind != rules.Reservable:
			return wrongKind(s)
		case !p.eligible(s, span):
			return fault.New(fault.NotEligible, "Seat %s is kept for other readers. Choose another.", s.Label).On("seatIds")
		}
	}
	return nil
}

func (r *room) takesPart(draw rules.Draw) bool {
	window := r.Rules.DrawWindow(draw.Day)
	return r.BuildingID == draw.BuildingID && !window.Empty() && window.End.Equal(draw.ClosesAt)
}

// drawn refuses time on a day whose draw has closed and is not yet committed. It holds for the whole
// building, since a room may have changed its policy after people entered for it.
func (u *unit) drawn(r *room, span calendar.Span) error {
	for _, draw := range u.undrawn {
		if r.BuildingID == draw.BuildingID && r.Zone().Day(draw.Day).Overlaps(span) {
			return fault.New(fault.NotReleased, "The draw for %s is being made. Try again in a moment.", draw.Day).Until(u.now.Add(2 * time.Second))
		}
	}
	return nil
}

// fetchNeighbours returns, for each room, all the rooms of its building.
func (s *Service) fetchNeighbours(ctx context.Context, roomIDs []int) (map[int][]int, error) {
	neighbours := map[int][]int{}
	rows, _ := s.db.Pool.Query(ctx, `
		SELECT id, ARRAY(SELECT id FROM rooms AS other WHERE other.building_id = rooms.building_id ORDER BY id) FROM rooms WHERE id = ANY($1)`, roomIDs)
	var id int
	var ids []int
	_, err := pgx.ForEachRow(rows, []any{&id, &ids}, func() error {
		neighbours[id] = slices.Clone(ids)
		return nil
	})
	return neighbours, err
}
