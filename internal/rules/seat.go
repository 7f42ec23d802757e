package rules

// SeatKind is how a seat is taken.
type SeatKind string

// The kinds of seat.
const (
	Reservable SeatKind = "RESERVABLE"
	WalkIn     SeatKind = "WALK_IN"
	Assigned   SeatKind = "ASSIGNED"
)

// Values lists the kinds for the database schema.
func (SeatKind) Values() []string { return names(Reservable, WalkIn, Assigned) }

// SeatStatus is what a seat is doing now.
type SeatStatus string

// The statuses of a seat.
const (
	SeatFree         SeatStatus = "FREE"
	SeatReserved     SeatStatus = "RESERVED"
	SeatOccupied     SeatStatus = "OCCUPIED"
	SeatAway         SeatStatus = "AWAY"
	SeatOutOfService SeatStatus = "OUT_OF_SERVICE"
	SeatRetired      SeatStatus = "RETIRED"
)

// Values lists the statuses for the database schema.
func (SeatStatus) Values() []string {
	return names(SeatFree, SeatReserved, SeatOccupied, SeatAway, SeatOutOfService, SeatRetired)
}

// SeatShows returns the status of a seat that is in service, given that of the reservation whose hold
// covers now, or None.
func SeatShows(holder Status) SeatStatus {
	switch holder {
	case Offered, Pending:
		return SeatReserved
	case CheckedIn:
		return SeatOccupied
	case Away:
		return SeatAway
	default:
		return SeatFree
	}
}
