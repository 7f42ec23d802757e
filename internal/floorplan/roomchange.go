package floorplan

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// These keep a room cheap: every booking goes through its hours and its dated policies.
const (
	maxStretchesADay = 10
	maxStretches     = 7 * maxStretchesADay
	maxExceptions    = 1_000
	maxDated         = 100
	maxFixtures      = 5_000
)

// The audit actions that writing a room looks for.
const (
	setPolicy     = "room.set_policy"
	setDated      = "room.set_dated_policies"
	setHours      = "room.set_hours"
	setExceptions = "room.set_exceptions"
)

// RoomChange edits a room. A nil field keeps its value, and a list replaces the whole of the stored one.
type RoomChange struct {
	Name   *string
	Floor  *string
	Hidden *bool
	// PolicyID 0 is the standard policy.
	PolicyID   *int
	Dated      *[]DatedPolicy
	Hours      *calendar.Week
	Exceptions *calendar.Exceptions
	Fixtures   *[]rules.Fixture
}

// DatedPolicy stands in for a room's policy from one date to another, both included.
type DatedPolicy struct {
	PolicyID int
	From, To calendar.Date
}

func (c RoomChange) check(policies policySet) *fault.Error {
	switch {
	case c.Name != nil && checkName("name", *c.Name) != nil:
		return checkName("name", *c.Name)
	case c.PolicyID != nil && policies[*c.PolicyID] == nil:
		return fault.New(fault.NotFound, "There is no such policy.").On("policyId")
	case c.Hours != nil && (len(*c.Hours) > maxStretches || slices.ContainsFunc(*c.Hours, offTheWeek)):
		return fault.New(fault.InvalidInput, "A week has at most %d stretches, each with a weekday and times from 00:00 to 23:59.",
			maxStretches).On("openingHours")
	case c.Exceptions != nil && !soundExceptions(*c.Exceptions):
		return fault.New(fault.InvalidInput, "A room has exceptions on at most %d dates, each with at most %d stretches and times from 00:00 to 23:59.",
			maxExceptions, maxStretchesADay).On("hoursExceptions")
	case c.Fixtures != nil && (len(*c.Fixtures) > maxFixtures || slices.ContainsFunc(*c.Fixtures, undrawable)):
		return fault.New(fault.InvalidInput, "A room has at most %d fixtures, each of a known kind, on the plan, with a size and at most %d characters of text.",
			maxFixtures, maxNameLength).On("fixtures")
	case c.Dated != nil:
		if err := checkDated(*c.Dated, policies); err != nil {
			return err.On("datedPolicies")
		}
	}
	return checkText("floor", orEmpty(c.Floor))
}

func offTheWeek(h calendar.Hours) bool {
	return h.Weekday < time.Sunday || h.Weekday > time.Saturday || offTheClock(calendar.Stretch{From: h.Opens, Until: h.Closes})
}

func offTheClock(s calendar.Stretch) bool {
	return min(s.From, s.Until) < 0 || max(s.From, s.Until) > calendar.At(23, 59)
}

func soundExceptions(exceptions calendar.Exceptions) bool {
	for _, stretches := range exceptions {
		if len(stretches) > maxStretchesADay || slices.ContainsFunc(stretches, offTheClock) {
			return false
		}
	}
	return len(exceptions) <= maxExceptions
}

func undrawable(f rules.Fixture) bool {
	return !slices.Contains(f.Kind.Values(), string(f.Kind)) || !onPlan(f.X, f.Y, f.X+f.Width, f.Y+f.Height) ||
		min(f.Width, f.Height) <= 0 || checkText("fixtures", orEmpty(f.Text)) != nil
}

func checkDated(dated []DatedPolicy, policies policySet) *fault.Error {
	if len(dated) > maxDated {
		return fault.New(fault.InvalidInput, "A room has at most %d dated policies.", maxDated)
	}
	dated = byDate(dated)
	for i, each := range dated {
		switch {
		case policies[each.PolicyID] == nil:
			return fault.New(fault.NotFound, "There is no such policy.")
		case each.To < each.From:
			return fault.New(fault.InvalidInput, "The policy from %s ends before it starts.", each.From)
		case i > 0 && each.From <= dated[i-1].To:
			return fault.New(fault.InvalidInput, "Two policies would hold on %s. Give each date one.", each.From)
		}
	}
	return nil
}

func byDate(dated []DatedPolicy) []DatedPolicy {
	return slices.SortedFunc(slices.Values(dated), func(a, b DatedPolicy) int { return cmp.Compare(a.From, b.From) })
}

// applyTo returns the room as changed, and an audit entry for each value that differs.
func (c RoomChange) applyTo(r ent.Room, policies policySet) (*ent.Room, []*audit.Entry) {
	var log []*audit.Entry
	note := func(action, from, to string) {
		if from != to {
			log = append(log, &audit.Entry{Action: action, RoomID: r.ID, From: from, To: to})
		}
	}
	if c.Name != nil {
		note("room.rename", r.Name, *c.Name)
		r.Name = *c.Name
	}
	if c.Floor != nil {
		note("room.set_floor", orEmpty(r.Floor), *c.Floor)
		r.Floor = orNil(*c.Floor)
	}
	if c.Hidden != nil {
		note("room.set_hidden", strconv.FormatBool(r.Hidden), strconv.FormatBool(*c.Hidden))
		r.Hidden = *c.Hidden
	}
	if c.PolicyID != nil {
		policy := policies[*c.PolicyID]
		note(setPolicy, policies[r.PolicyID].Name, policy.Name)
		r.PolicyID = policy.ID
	}
	if c.Dated != nil {
		dated := store.Column(byDate(*c.Dated), func(each DatedPolicy) *ent.DatedPolicy {
			return &ent.DatedPolicy{PolicyID: policies[each.PolicyID].ID, FirstDay: each.From, LastDay: each.To}
		})
		note(setDated, describeDated(r.Edges.DatedPolicies, policies), describeDated(dated, policies))
		r.Edges.DatedPolicies = dated
	}
	if c.Hours != nil {
		note(setHours, describeWeek(r.Hours), describeWeek(*c.Hours))
		r.Hours = *c.Hours
	}
	if c.Exceptions != nil {
		note(setExceptions, describeExceptions(r.Exceptions), describeExceptions(*c.Exceptions))
		r.Exceptions = *c.Exceptions
	}
	if c.Fixtures != nil {
		note("room.set_fixtures", describeFixtures(r.Fixtures), describeFixtures(*c.Fixtures))
		r.Fixtures = *c.Fixtures
	}
	return &r, log
}

func describeDated(dated []*ent.DatedPolicy, policies policySet) string {
	return list(dated, ", ", func(each *ent.DatedPolicy) string {
		return fmt.Sprintf("%q %s to %s", policies[each.PolicyID].Name, each.FirstDay, each.LastDay)
	})
}

func describeWeek(week calendar.Week) string {
	return cmp.Or(list(week, ", ", func(h calendar.Hours) string { return fmt.Sprintf("%.3s %s-%s", h.Weekday, h.Opens, h.Closes) }), "closed")
}

func describeExceptions(exceptions calendar.Exceptions) string {
	return list(slices.Sorted(maps.Keys(exceptions)), ", ", func(date calendar.Date) string {
		open := list(exceptions[date], " ", func(s calendar.Stretch) string { return fmt.Sprintf("%s-%s", s.From, s.Until) })
		return date.String() + " " + cmp.Or(open, "closed")
	})
}

func describeFixtures(fixtures []rules.Fixture) string {
	if len(fixtures) == 0 {
		return ""
	}
	encoded, _ := json.Marshal(fixtures) // Only a number that is not finite can fail, and check refuses those.
	return string(encoded)
}

func list[T any](items []T, separator string, describe func(T) string) string {
	return strings.Join(store.Column(items, describe), separator)
}
