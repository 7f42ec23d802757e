package floorplan

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

const (
	// maxStretches keeps hours cheap: every booking reads its room's whole week.
	maxStretches = 70
	maxFixtures  = 5_000
)

// RoomChange edits a room. A nil field keeps its value.
type RoomChange struct {
	// PolicyID 0 is the standard policy.
	PolicyID *int
	Hours    *calendar.Week
	Floor    *string
	Fixtures *[]rules.Fixture
}

// UpdateRoom edits a room for an admin. Reservations outside new hours are cut or ended, without penalty.
// It fails with NotFound or InvalidInput.
func (s *Service) UpdateRoom(ctx context.Context, actor access.Actor, id int, change RoomChange) error {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	return s.booking.Rearrange(ctx, actor, booking.Edit{Rooms: []int{id}, Apply: func(tx *store.Tx) (none booking.Edited, err error) {
		stored, err := tx.Room.Get(ctx, id)
		if ent.IsNotFound(err) {
			return none, fault.New(fault.NotFound, "There is no such room.").On("id")
		} else if err != nil {
			return none, err
		}
		policies, err := loadPolicies(ctx, tx)
		if err != nil {
			return none, err
		}
		if err := change.check(policies); err != nil {
			return none, err
		}
		edited, log := change.applyTo(*stored, policies)
		if len(log) == 0 {
			return none, nil
		}
		if err := updateRoom(ctx, tx, edited); err != nil {
			return none, err
		}
		return booking.Edited{Rooms: []int{id}}, record(ctx, tx, actor, log...)
	}})
}

func (c RoomChange) check(policies policySet) *fault.Error {
	if c.PolicyID != nil && policies[*c.PolicyID] == nil {
		return fault.New(fault.NotFound, "There is no such policy.").On("policyId")
	}
	if c.Hours != nil && (len(*c.Hours) > maxStretches || slices.ContainsFunc(*c.Hours, offTheClock)) {
		return fault.New(fault.InvalidInput, "A week has at most %d stretches, each with a weekday and times from 00:00 to 23:59.",
			maxStretches).On("openingHours")
	}
	if c.Fixtures != nil && (len(*c.Fixtures) > maxFixtures || slices.ContainsFunc(*c.Fixtures, undrawable)) {
		return fault.New(fault.InvalidInput, "A room has at most %d fixtures, each on the plan, with a size and at most %d characters of text.",
			maxFixtures, maxNameLength).On("fixtures")
	}
	return checkText("floor", orEmpty(c.Floor))
}

func offTheClock(h calendar.Hours) bool {
	return h.Weekday < time.Sunday || h.Weekday > time.Saturday ||
		min(h.Opens, h.Closes) < 0 || max(h.Opens, h.Closes) > calendar.At(23, 59)
}

func undrawable(f rules.Fixture) bool {
	return !onPlan(f.X, f.Y, f.X+f.Width, f.Y+f.Height) || min(f.Width, f.Height) <= 0 || checkText("fixtures", orEmpty(f.Text)) != nil
}

// applyTo returns the room as changed, and an audit entry for each value that differs.
func (c RoomChange) applyTo(r ent.Room, policies policySet) (*ent.Room, []*audit.Entry) {
	var log []*audit.Entry
	note := func(action, from, to string) {
		if from != to {
			log = append(log, &audit.Entry{Action: action, RoomID: r.ID, From: from, To: to})
		}
	}
	if c.PolicyID != nil {
		policy := policies[*c.PolicyID]
		note("room.set_policy", policies[r.PolicyID].Name, policy.Name)
		r.PolicyID = policy.ID
	}
	if c.Hours != nil {
		note("room.set_hours", describeWeek(r.Hours), describeWeek(*c.Hours))
		r.Hours = *c.Hours
	}
	if c.Floor != nil {
		note("room.set_floor", orEmpty(r.Floor), *c.Floor)
		r.Floor = orNil(*c.Floor)
	}
	if c.Fixtures != nil {
		note("room.set_fixtures", describeFixtures(r.Fixtures), describeFixtures(*c.Fixtures))
		r.Fixtures = *c.Fixtures
	}
	return &r, log
}

func describeWeek(week calendar.Week) string {
	if len(week) == 0 {
		return "closed"
	}
	return strings.Join(store.Column(week, func(h calendar.Hours) string {
		return fmt.Sprintf("%.3s %s-%s", h.Weekday, h.Opens, h.Closes)
	}), ", ")
}

func describeFixtures(fixtures []rules.Fixture) string {
	if len(fixtures) == 0 {
		return ""
	}
	encoded, _ := json.Marshal(fixtures) // Only a number that is not finite can fail, and check refuses those.
	return string(encoded)
}

func updateRoom(ctx context.Context, tx *store.Tx, r *ent.Room) error {
	update := tx.Room.UpdateOneID(r.ID).SetPolicyID(r.PolicyID).SetHours(r.Hours).SetFixtures(r.Fixtures).SetNillableFloor(r.Floor)
	if r.Floor == nil {
		update.ClearFloor()
	}
	return update.Exec(ctx)
}
