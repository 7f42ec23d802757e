package floorplan

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

const maxSeats = 5_000

// seatDraft is a seat as it will be, and as it was unless it is new.
type seatDraft struct {
	*place
	was *place
	// positioned says that the plan gives its position.
	positioned bool
	origin     int
}

func (s seatDraft) changed() bool { return s.was == nil || !s.equal(s.was) }

// arrives reports whether the seat is new, or comes back.
func (s seatDraft) arrives() bool { return !s.retired && (s.was == nil || s.was.retired) }

func (s seatDraft) entry() *audit.Entry {
	entry := &audit.Entry{Action: "seat.create", RoomID: s.roomID, SeatID: s.id, To: s.String()}
	if s.was == nil {
		return entry
	}
	entry.From = s.was.String()
	switch {
	case s.retired && !s.was.retired:
		entry.Action = "seat.retire"
	case s.arrives():
		entry.Action = "seat.restore"
	default:
		entry.Action = "seat.update"
	}
	return entry
}

// fate is what becomes of the seats that a plan leaves out.
type fate bool

const (
	keepOthers   fate = false
	retireOthers fate = true
)

func (d *draft) addSeats(r *roomDraft, planned []Seat, old []*place, others fate) {
	named := d.matchSeats(planned, old)
	seats := append(d.otherSeats(named, old, others), named...)
	inUse := slices.DeleteFunc(slices.Clone(seats), func(s seatDraft) bool { return s.retired })
	if len(inUse) > maxSeats {
		d.flag(inUse[maxSeats].origin, fault.New(fault.InvalidInput, "Room %q would have more than %d seats. Divide it.", r.Name, maxSeats).On("seat"))
	}
	d.position(inUse, r.Fixtures)

	for _, seat := range named {
		d.outcome.Seats.count(seat.was == nil, seat.changed())
	}
	for _, seat := range seats {
		if seat.changed() {
			r.seats = append(r.seats, seat)
		}
	}
}

// matchSeats flags what is wrong with each seat by itself, and returns one draft for each usable label.
func (d *draft) matchSeats(planned []Seat, old []*place) []seatDraft {
	byID := store.ByKey(old, func(p *place) int { return p.id })
	byLabel := store.ByKey(old, func(p *place) string { return p.label })
	// A seat that is named by its id leaves its label to whichever seat asks for it.
	for _, seat := range planned {
		if was := byID[seat.ID]; was != nil {
			delete(byLabel, was.label)
		}
	}

	named := make([]seatDraft, 0, len(planned))
	labels, matched := make(map[string]bool, len(planned)), make(map[*place]bool, len(planned))
	for _, seat := range planned {
		for _, flaw := range seat.check() {
			d.flag(seat.Origin, flaw)
		}
		was := byID[seat.ID]
		if seat.ID == 0 {
			was = byLabel[seat.Label]
		} else if was == nil {
			d.flag(seat.Origin, fault.New(fault.NotFound, "This room has no such seat.").On("id"))
			continue
		}
		next := seat.applyTo(*cmp.Or(was, &place{kind: rules.Reservable}))
		if (was == nil || next.label != was.label) && d.flag(seat.Origin, checkName("seat", next.label)) {
			continue
		}
		if labels[next.label] || matched[was] {
			d.flag(seat.Origin, fault.New(fault.InvalidInput, "Seat %q is given twice for this room.", next.label).On("seat"))
			continue
		}
		labels[next.label], matched[was] = true, was != nil
		named = append(named, seatDraft{next, was, seat.At != nil, seat.Origin})
	}
	return named
}

// otherSeats returns the stored seats that the plan leaves out. A retired one gives up a label that is wanted,
// or a room could never be renumbered.
func (d *draft) otherSeats(named []seatDraft, old []*place, others fate) []seatDraft {
	namedIDs := store.ByKey(named, func(s seatDraft) int { return s.id })
	wanted := store.ByKey(named, func(s seatDraft) string { return s.label })
	held := store.ByKey(old, func(p *place) string { return p.label })
	var seats []seatDraft
	for _, was := range old {
		if namedIDs[was.id].place != nil {
			continue
		}
		next := *was
		next.retired = was.retired || others == retireOthers
		if rival, clash := wanted[was.label]; clash && !next.retired {
			d.flag(rival.origin, fault.New(fault.AlreadyExists, "This room has a seat %q already. Choose another label.", was.label).On("seat"))
		} else if clash {
			for held[next.label] != nil || wanted[next.label].place != nil {
				next.label = fmt.Sprintf("%s #%d", next.label, was.id)
			}
		}
		seats = append(seats, seatDraft{place: &next, was: was})
	}
	return seats
}

// position flags each seat that would land on another, and finds a place for those that have none. Seats may
// swap places. One that comes back has its old place again, if that is free.
func (d *draft) position(seats []seatDraft, fixtures []rules.Fixture) {
	taken := make(map[Point]string, len(seats))
	for _, seat := range seats {
		if !seat.positioned && !seat.arrives() {
			taken[seat.at] = seat.label
		}
	}
	for _, seat := range seats {
		if other, clash := taken[seat.at]; seat.positioned && clash {
			d.flag(seat.origin, fault.New(fault.InvalidInput, "Seat %q has the same position as seat %q.", seat.label, other).On("position"))
		} else if seat.positioned {
			taken[seat.at] = seat.label
		}
	}
	var unplaced []*place
	for _, seat := range seats {
		if seat.positioned || !seat.arrives() {
			continue
		}
		if _, clash := taken[seat.at]; clash || seat.was == nil {
			unplaced = append(unplaced, seat.place)
		} else {
			taken[seat.at] = seat.label
		}
	}
	layOut(unplaced, taken, fixtures)
}

// layOut puts seats on a grid of about a screen's shape, an aisle below everything else in the room.
func layOut(seats []*place, taken map[Point]string, fixtures []rules.Fixture) {
	bottom := -1.0
	for at := range taken {
		bottom = max(bottom, at.Y)
	}
	for _, fixture := range fixtures {
		bottom = max(bottom, fixture.Y+fixture.Height)
	}
	columns := 10 * int(math.Ceil(math.Sqrt(float64(len(seats)))/10))
	for i, seat := range seats {
		seat.at = Point{X: float64(1 + i%columns), Y: math.Ceil(bottom) + float64(2+i/columns)}
	}
}
