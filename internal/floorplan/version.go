package floorplan

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// PlanVersion stands for a room's plan. Being a digest of it, it follows every way of changing one, and no booking.
// It is for staff, since it covers the seats' rules.
func PlanVersion(actor access.Actor, seats []*ent.Seat, fixtures []rules.Fixture) (string, error) {
	if err := actor.Require(access.Staff); err != nil {
		return "", err
	}
	return planVersion(store.Column(seats, func(s *ent.Seat) *place {
		return &place{
			id: s.ID, label: s.Label, kind: s.Kind, at: Point{s.X, s.Y},
			area: orEmpty(s.Area), features: s.Features, eligibility: s.Eligibility, retired: s.Retired,
		}
	}), fixtures), nil
}

func planVersion(seats []*place, fixtures []rules.Fixture) string {
	words := []byte(describeFixtures(fixtures))
	for _, seat := range slices.SortedFunc(slices.Values(seats), func(a, b *place) int { return cmp.Compare(a.id, b.id) }) {
		if !seat.retired {
			words = fmt.Appendln(words, seat.id, seat)
		}
	}
	sum := sha256.Sum256(words)
	return hex.EncodeToString(sum[:16])
}
