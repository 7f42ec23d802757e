package booking

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/store"
)

// scope names what a transaction locks and loads. Ids may repeat.
type scope struct {
	// rooms are locked. So is the room of each seat, named here or not.
	rooms []int
	// wholeRooms are loaded with every seat and every live reservation.
	wholeRooms   []int
	seats        []int
	people       []int
	reservations []int
	requests     []requestKey
}

// requestKey finds the reservation that an earlier request made.
type requestKey struct {
	person int
	key    string
}

func (s *scope) add(other scope) {
	s.rooms = append(s.rooms, other.rooms...)
	s.wholeRooms = append(s.wholeRooms, other.wholeRooms...)
	s.seats = append(s.seats, other.seats...)
	s.people = append(s.people, other.people...)
	s.reservations = append(s.reservations, other.reservations...)
	s.requests = append(s.requests, other.requests...)
}

// addHolders adds the seat and the holder of each named reservation. Nothing is locked yet, so this is a
// guess, which the unit checks.
func (s *scope) addHolders(ctx context.Context, db *store.DB) error {
	if len(s.reservations) == 0 {
		return nil
	}
	rows, _ := db.Pool.Query(ctx, `SELECT seat_id, user_id FROM reservations WHERE id = ANY($1)`, int64s(s.reservations))
	var seat, person int
	_, err := pgx.ForEachRow(rows, []any{&seat, &person}, func() error {
		s.seats, s.people = append(s.seats, seat), append(s.people, person)
		return nil
	})
	return err
}

// int64s returns the ids in the type that pgx encodes without reflection.
func int64s(ids ...[]int) []int64 {
	return store.Column(slices.Concat(ids...), func(id int) int64 { return int64(id) })
}

func setOf(ids []int) map[int]bool {
	set := make(map[int]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return set
}
