package floorplan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

const (
	maxFeatures   = 20
	maxCoordinate = 100_000
)

// place is the part of a seat that a plan decides.
type place struct {
	id, roomID  int
	label       string
	kind        rules.SeatKind
	at          Point
	area        string
	features    []string
	eligibility rules.Eligibility
	retired     bool
}

// loadSeats returns each room's seats, the retired ones too.
func loadSeats(ctx context.Context, tx *store.Tx, roomIDs ...int) (map[int][]*place, error) {
	seats := map[int][]*place{}
	var statements pgx.Batch
	statements.Queue(`
		SELECT id, room_id, label, kind, x, y, coalesce(area, ''), features, eligibility, retired
		FROM seats WHERE room_id = ANY($1) ORDER BY id`, roomIDs,
	).Query(func(rows pgx.Rows) error {
		for rows.Next() {
			var p place
			if err := rows.Scan(&p.id, &p.roomID, &p.label, (*string)(&p.kind), &p.at.X, &p.at.Y, &p.area, &p.features,
				(*string)(&p.eligibility), &p.retired); err != nil {
				return err
			}
			seats[p.roomID] = append(seats[p.roomID], &p)
		}
		return rows.Err()
	})
	return seats, tx.Send(ctx, &statements)
}

func (p *place) equal(other *place) bool {
	return p.label == other.label && p.kind == other.kind && p.at == other.at && p.area == other.area &&
		slices.Equal(p.features, other.features) && p.eligibility == other.eligibility && p.retired == other.retired
}

// String words the place for the audit log.
func (p *place) String() string {
	words := fmt.Sprintf("%q %s at %g,%g in %q with %q", p.label, p.kind, p.at.X, p.at.Y, p.area, p.features)
	if p.eligibility != "" {
		words += fmt.Sprintf(" for %q", p.eligibility)
	}
	return words
}

func (s Seat) applyTo(p place) *place {
	p.label, p.kind, p.retired = cmp.Or(s.Label, p.label), cmp.Or(s.Kind, p.kind), s.retired
	p.at = *cmp.Or(s.At, &p.at)
	p.area = *cmp.Or(s.Area, &p.area)
	p.features = *cmp.Or(s.Features, &p.features)
	p.eligibility = *cmp.Or(s.Eligibility, &p.eligibility)
	return &p
}

// check returns what is wrong with the seat, apart from its label. Some of the faults may be nil.
func (s Seat) check() []*fault.Error {
	flaws := []*fault.Error{checkText("area", orEmpty(s.Area))}
	if s.Features != nil {
		flaws = append(flaws, checkFeatures(*s.Features))
	}
	if s.Kind != "" && !slices.Contains(s.Kind.Values(), string(s.Kind)) {
		flaws = append(flaws, fault.New(fault.InvalidInput, "%.60q is not a kind of seat.", s.Kind).On("kind"))
	}
	if s.At != nil && !onPlan(s.At.X, s.At.Y) {
		flaws = append(flaws, fault.New(fault.InvalidInput, "A position lies within %d of the plan's corner.", maxCoordinate).On("position"))
	}
	if s.Eligibility != nil {
		flaw, _ := errors.AsType[*fault.Error](s.Eligibility.Validate())
		flaws = append(flaws, flaw)
	}
	return flaws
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
