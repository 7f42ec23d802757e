package booking

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// ReserveAny reserves for the actor the free seat that matches a wish and best suits their favourites and their
// history. It fails as Reserve does, with SeatTaken if none is free.
func (s *Service) ReserveAny(ctx context.Context, actor access.Actor, wish Wish, idempotencyKey string) (*ent.Reservation, error) {
	request := Request{StartsAt: wish.StartsAt, EndsAt: wish.EndsAt, IdempotencyKey: idempotencyKey, rooms: []int{wish.RoomID}}
	request.wished = fmt.Sprintf("%d %d %v %q", wish.BuildingID, wish.RoomID, wish.SeatIDs, wish.Features)
	by, err := request.authorise(actor)
	if err := cmp.Or(err, wish.check()); err != nil {
		return nil, err
	}
	if (wish.RoomID == 0) == (wish.BuildingID == 0) {
		return nil, fault.New(fault.InvalidInput, "Name either a room or a building.").On("roomId")
	}
	rooms := request.rooms
	if wish.RoomID == 0 {
		if rooms, err = s.roomsOf(ctx, wish.BuildingID); err != nil {
			return nil, err
		}
	}
	taste, err := s.tastes.Get(ctx, actor.UserID)
	if err != nil {
		return nil, err
	}
	request.rooms = likedAmong(rooms, taste)
	return s.take(ctx, by, request, rules.Reserve, func(u *unit, by agent, p *person, request Request) (*seat, calendar.Span, error) {
		best, span, err := u.bestSeat(by, p, request, wish, taste)
		if err != nil && len(request.rooms) < len(rooms) && u.holdsSeatsOf(rooms) {
			if u.settle(scope{roomSeats: rooms}); !u.incomplete() {
				return u.bestSeat(by, p, request, wish, taste)
			}
		}
		return best, span, err
	})
}

// likedAmong returns the rooms in which a seat can score, or else the first. The rest are locked only if these have none to give.
func likedAmong(rooms []int, taste rules.Taste) []int {
	liked := map[int]bool{}
	for area := range taste.Areas {
		liked[area.RoomID] = true
	}
	if some := slices.DeleteFunc(slices.Clone(rooms), func(id int) bool { return !liked[id] }); len(some) > 0 {
		return some
	}
	return rooms[:min(len(rooms), 1)]
}

func (u *unit) bestSeat(by agent, p *person, request Request, wish Wish, taste rules.Taste) (best *seat, span calendar.Span, err error) {
	wanted := wish.remains(u.now)
	// The period has yet to be checked, and may be centuries long. Admitting a seat asks about its other days.
	seats, err := u.suiting(p, wish, calendar.Span{Start: wanted.Start, End: wanted.Start.Add(time.Nanosecond)})
	if seats = slices.DeleteFunc(seats, func(s *seat) bool { return !s.room.VisibleTo(by.Actor) }); len(seats) == 0 {
		return nil, span, cmp.Or[error](err, fault.New(fault.NotFound, "There is no such room.").On("roomId"))
	}
	score := func(s *seat) int { return taste.Score(s.ID, rules.Area{RoomID: s.RoomID, Name: orEmpty(s.Area)}) }
	slices.SortStableFunc(seats, func(a, b *seat) int { return cmp.Compare(score(b), score(a)) })

	// If none can be had, the refusal that says most is that of the best one that is free, or else of the best.
	var refusal error
	for s := range distinctChances(seats, wanted) {
		if span, err = admitReservation(u, by, s, p, request); err == nil {
			return s, span, nil
		}
		refusal = cmp.Or(refusal, err)
	}
	if refusal == nil {
		if _, refusal = admitReservation(u, by, seats[0], p, request); fault.CodeOf(refusal) == fault.SeatTaken {
			refusal = fault.New(fault.SeatTaken, "No such seat is free for all of that time. Try a shorter time, or join the waitlist.")
		}
	}
	return nil, span, cmp.Or[error](refusal, fault.New(fault.SeatTaken, "No such seat is free."))
}

// distinctChances yields the seats that are free, but only the first of those that are under the same rules:
// whoever is refused that one would be refused them all.
func distinctChances(seats []*seat, span calendar.Span) iter.Seq[*seat] {
	return func(yield func(*seat) bool) {
		var tried []*seat
		for _, s := range seats {
			alike := func(other *seat) bool { return other.room == s.room && other.Eligibility == s.Eligibility }
			if slices.ContainsFunc(tried, alike) || !s.freeFor(span) {
				continue
			}
			if tried = append(tried, s); !yield(s) {
				return
			}
		}
	}
}

// reservable returns the room's loaded seats that can be reserved, in order of id.
func (r *room) reservable() []*seat {
	seats := slices.DeleteFunc(slices.Clone(r.seats), func(s *seat) bool { return s.Kind != rules.Reservable || s.Retired })
	slices.SortFunc(seats, func(a, b *seat) int { return cmp.Compare(a.ID, b.ID) })
	return seats
}

// fetchTastes reads people's favourites and their latest stays.
func (s *Service) fetchTastes(ctx context.Context, people []int) (map[int]rules.Taste, error) {
	tastes := make(map[int]rules.Taste, len(people))
	for _, id := range people {
		tastes[id] = rules.Taste{Stays: map[int]int{}, Areas: map[rules.Area]int{}}
	}
	var person, seatID int
	var area rules.Area
	var favourite bool
	var statements pgx.Batch
	statements.Queue(store.PlanByKey)
	statements.Queue(`
		SELECT person, seat_id, room_id, coalesce(area, ''), favourite FROM unnest($1::bigint[]) AS person, LATERAL (
			(SELECT seat_id, false FROM reservations WHERE user_id = person AND checked_in_at IS NOT NULL ORDER BY ends_at DESC LIMIT 50)
			UNION ALL SELECT seat_id, true FROM user_favourites WHERE user_id = person
		) AS liked (seat_id, favourite) JOIN seats ON seats.id = seat_id`, people,
	).Query(func(rows pgx.Rows) error {
		_, err := pgx.ForEachRow(rows, []any{&person, &seatID, &area.RoomID, &area.Name, &favourite}, func() error {
			taste := tastes[person]
			if taste.Areas[area]++; favourite {
				taste.Favourites = append(taste.Favourites, seatID)
			} else {
				taste.Stays[seatID]++
			}
			tastes[person] = taste
			return nil
		})
		return err
	})
	return tastes, s.db.Pool.SendBatch(ctx, &statements).Close()
}

func orEmpty(text *string) string {
	if text == nil {
		return ""
	}
	return *text
}
