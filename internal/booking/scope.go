package booking

import (
	"slices"

	"github.com/carrel-app/carrel/internal/store"
)

// scope names what a transaction locks and loads. Ids may repeat.
type scope struct {
	// rooms are locked. The writer adds the room of each seat.
	rooms []int
	// wholeRooms are loaded with every seat, and they and wholeSeats with every live reservation.
	wholeRooms []int
	wholeSeats []int
	// roomSeats are loaded with every seat, and lines with everyone who waits for them.
	roomSeats, lines []int
	seats            []int
	people           []int
	reservations     []int
	requests         []requestKey
	// newIDs is how many reservations may be made.
	newIDs int
	// ledgers loads the ledger of each of the people, and not only of those who may be blocked.
	ledgers bool
	// onlyLooking takes no locks, for a unit that will not be saved.
	onlyLooking bool
}

// requestKey finds the reservation that an earlier request made.
type requestKey struct {
	person int
	key    string
}

func (s *scope) add(other scope) {
	s.rooms = append(s.rooms, other.rooms...)
	s.wholeRooms = append(s.wholeRooms, other.wholeRooms...)
	s.wholeSeats = append(s.wholeSeats, other.wholeSeats...)
	s.roomSeats = append(s.roomSeats, other.roomSeats...)
	s.lines = append(s.lines, other.lines...)
	s.newIDs += other.newIDs
	s.ledgers = s.ledgers || other.ledgers
	s.seats = append(s.seats, other.seats...)
	s.people = append(s.people, other.people...)
	s.reservations = append(s.reservations, other.reservations...)
	s.requests = append(s.requests, other.requests...)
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
