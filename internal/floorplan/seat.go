package floorplan

import (
	"cmp"
	"context"
	"slices"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/sheet"
)

// RoomPlan is a room's whole plan.
type RoomPlan struct {
	Seats []Seat
	// Fixtures may be nil, which keeps them.
	Fixtures *[]rules.Fixture
	// Version is the PlanVersion that this plan was made from. With nil it replaces whatever is stored.
	Version *string
}

// SaveRoomPlan stores a room's whole plan for an admin, or none of it. The seats that it leaves out are retired,
// and their reservations end without penalty. It fails with NotFound or InvalidInput, or with InvalidState if the
// stored plan is no longer the one that it was made from.
func (s *Service) SaveRoomPlan(ctx context.Context, actor access.Actor, roomID int, plan RoomPlan) error {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	seats := slices.Clone(plan.Seats)
	for i := range seats {
		seats[i].Label, seats[i].Origin = sheet.Tidy(seats[i].Label), i+1
	}
	return s.editRoom(ctx, actor, roomID, "roomId", RoomChange{Fixtures: plan.Fixtures}, func(d *draft, r *roomDraft, old []*place) error {
		if plan.Version != nil && *plan.Version != planVersion(old, r.oldFixtures) {
			return fault.New(fault.InvalidState, "Someone else has changed this plan since you opened it. Nothing was saved.").On("planVersion")
		}
		if d.addSeats(r, seats, old, retireOthers); d.flaws == nil {
			return nil
		}
		return fault.New(d.flaws[0].Fault.Code, "Entry %d of the plan: %s", d.flaws[0].Origin, d.flaws.summary()).On("seats")
	})
}

// UpdateSeat edits, retires or brings back one seat, for an admin; a nil retired leaves it as it is. It fails
// with NotFound, InvalidInput or AlreadyExists.
func (s *Service) UpdateSeat(ctx context.Context, actor access.Actor, id int, change Seat, retired *bool) error {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	seat, err := s.db.Seat.Get(ctx, id)
	if err != nil {
		return missing(err, fault.Say("seat"), "id")
	}
	return s.editRoom(ctx, actor, seat.RoomID, "id", RoomChange{}, func(d *draft, r *roomDraft, old []*place) error {
		wasRetired := slices.ContainsFunc(old, func(p *place) bool { return p.id == id && p.retired })
		change.ID, change.Label, change.retired = id, sheet.Tidy(change.Label), *cmp.Or(retired, &wasRetired)
		if d.addSeats(r, []Seat{change}, old, keepOthers); d.flaws == nil {
			return nil
		}
		flaw := d.flaws[0].Fault
		if flaw.Field == "seat" { // As an import's column is named.
			return flaw.On("label")
		}
		return flaw
	})
}
