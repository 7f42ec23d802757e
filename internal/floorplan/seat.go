package floorplan

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

const (
	maxSeats      = 5_000
	maxFeatures   = 20
	maxCoordinate = 100_000
)

// place is the part of a seat that a plan decides.
type place struct {
	id, roomID int
	label      string
	kind       rules.SeatKind
	at         Point
	area       string
	features   []string
}

// seatDraft is a seat as it will be, and as it was unless it is new.
type seatDraft struct {
	*place
	was *place
}

func (p *place) equal(other *place) bool {
	return p.kind == other.kind && p.at == other.at && p.area == other.area && slices.Equal(p.features, other.features)
}

// String words the place for the audit log.
func (p *place) String() string {
	return fmt.Sprintf("%q %s at %g,%g in %q with %q", p.label, p.kind, p.at.X, p.at.Y, p.area, p.features)
}

func (s Seat) applyTo(p place) *place {
	p.kind = cmp.Or(s.Kind, p.kind)
	if s.At != nil {
		p.at = *s.At
	}
	if s.Area != nil {
		p.area = *s.Area
	}
	if s.Features != nil {
		p.features = *s.Features
	}
	return &p
}

func (d *draft) addSeats(r *roomDraft, planned []Seat, old []*place) {
	planned = d.soundSeats(planned)
	byLabel := store.ByKey(old, func(p *place) string { return p.label })
	taken := d.claimPositions(planned, old)

	var unplaced []*place
	total := len(old)
	for _, seat := range planned {
		was := byLabel[seat.Label]
		next := seat.applyTo(*cmp.Or(was, &place{label: seat.Label, kind: rules.Reservable}))
		changed := was == nil || !next.equal(was)
		d.outcome.Seats.count(was == nil, changed)
		if changed {
			r.seats = append(r.seats, seatDraft{next, was})
		}
		if was != nil {
			continue
		}
		if seat.At == nil {
			unplaced = append(unplaced, next)
		}
		if total++; total == maxSeats+1 {
			d.flag(seat.Origin, fault.New(fault.InvalidInput, "Room %q would have more than %d seats. Divide it.", r.Name, maxSeats).On("seat"))
		}
	}
	layOut(unplaced, taken, r.Fixtures)
}

// soundSeats flags what is wrong with each seat by itself, and returns one seat for each usable label.
func (d *draft) soundSeats(planned []Seat) []Seat {
	sound := make([]Seat, 0, len(planned))
	labels := make(map[string]bool, len(planned))
	for _, seat := range planned {
		d.flag(seat.Origin, checkText("area", orEmpty(seat.Area)))
		if seat.Features != nil {
			d.flag(seat.Origin, checkFeatures(*seat.Features))
		}
		if seat.Kind != "" && !slices.Contains(seat.Kind.Values(), string(seat.Kind)) {
			d.flag(seat.Origin, fault.New(fault.InvalidInput, "%.60q is not a kind of seat.", seat.Kind).On("kind"))
		}
		if seat.At != nil && !onPlan(seat.At.X, seat.At.Y) {
			d.flag(seat.Origin, fault.New(fault.InvalidInput, "A position lies within %d of the plan's corner.", maxCoordinate).On("position"))
		}
		if d.flag(seat.Origin, checkName("seat", seat.Label)) {
			continue
		}
		if labels[seat.Label] {
			d.flag(seat.Origin, fault.New(fault.InvalidInput, "Seat %q is given twice for this room.", seat.Label).On("seat"))
			continue
		}
		labels[seat.Label] = true
		sound = append(sound, seat)
	}
	return sound
}

func checkFeatures(features []string) *fault.Error {
	if len(features) > maxFeatures {
		return fault.New(fault.InvalidInput, "A seat has at most %d features.", maxFeatures).On("features")
	}
	for _, feature := range features {
		if err := checkName("features", feature); err != nil {
			return err
		}
	}
	return nil
}

func onPlan(coordinates ...float64) bool {
	for _, c := range coordinates {
		if math.IsNaN(c) || math.Abs(c) > maxCoordinate {
			return false
		}
	}
	return true
}

// claimPositions returns the label at each position once the plan is saved, and flags each seat that would
// land on another. Seats may swap places.
func (d *draft) claimPositions(planned []Seat, old []*place) map[Point]string {
	positioned := slices.DeleteFunc(slices.Clone(planned), func(s Seat) bool { return s.At == nil })
	moving := store.ByKey(positioned, func(s Seat) string { return s.Label })
	taken := make(map[Point]string, len(old)+len(positioned))
	for _, p := range old {
		if _, moves := moving[p.label]; !moves {
			taken[p.at] = p.label
		}
	}
	for _, seat := range positioned {
		if other, clash := taken[*seat.At]; clash {
			d.flag(seat.Origin, fault.New(fault.InvalidInput, "Seat %q has the same position as seat %q.", seat.Label, other).On("position"))
		} else {
			taken[*seat.At] = seat.Label
		}
	}
	return taken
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
