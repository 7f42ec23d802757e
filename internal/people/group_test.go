package people_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/people"
	"github.com/carrel-app/carrel/internal/rules"
)

func (l *library) groups() []people.Group {
	l.t.Helper()
	groups, err := l.Groups(l.t.Context(), operator)
	require.NoError(l.t, err)
	return groups
}

func TestALifeOfAGroup(t *testing.T) {
	l := newLibrary(t)
	ctx, ada, bob, cy := t.Context(), l.add("ada", access.Reader, "art"), l.add("bob", access.Reader), l.add("cy", access.Reader)
	for range 2 {
		group, err := l.UpdateGroup(ctx, operator, " law ", people.GroupChange{Add: []int{ada.UserID, bob.UserID, bob.UserID}, Remove: []int{cy.UserID}})
		require.NoError(t, err)
		assert.Equal(t, people.Group{Name: "law", Size: 2}, group)
	}
	assert.Equal(t, []people.Group{{Name: "art", Size: 1}, {Name: "law", Size: 2}}, l.groups())
	assert.Equal(t, []string{"user.create", "user.update"}, l.actions(bob))

	group, err := l.UpdateGroup(ctx, operator, "law", people.GroupChange{Rename: new("法学"), Add: []int{cy.UserID}, Remove: []int{bob.UserID}})
	require.NoError(t, err)
	assert.Equal(t, people.Group{Name: "法学", Size: 2}, group)
	assert.Equal(t, []string{"art", "法学"}, l.db.User.GetX(ctx, ada.UserID).Groups)
	assert.Empty(t, l.db.User.GetX(ctx, bob.UserID).Groups)

	require.NoError(t, l.DeleteGroup(ctx, operator, "法学"))
	assert.Equal(t, []people.Group{{Name: "art", Size: 1}}, l.groups())
	requireFault(t, l.DeleteGroup(ctx, operator, "法学"), fault.NotFound, "name")
}

func TestBadGroupChanges(t *testing.T) {
	l := newLibrary(t)
	ada := []int{l.add("ada", access.Reader, "art", "law").UserID}
	refuses := func(name string, change people.GroupChange, code fault.Code, field string) {
		t.Helper()
		requireFault(t, errOf(l.UpdateGroup(t.Context(), operator, name, change)), code, field)
	}
	refuses(" ", people.GroupChange{Add: ada}, fault.InvalidInput, "name")
	refuses("law", people.GroupChange{Rename: new("")}, fault.InvalidInput, "rename")
	refuses("law", people.GroupChange{Rename: new("art")}, fault.AlreadyExists, "rename")
	refuses("law", people.GroupChange{Add: ada, Remove: ada}, fault.InvalidInput, "remove")
	refuses("law", people.GroupChange{Add: []int{999}}, fault.NotFound, "add")
	refuses("music", people.GroupChange{Remove: ada}, fault.NotFound, "name")
}

func TestAGroupThatARuleNamesStays(t *testing.T) {
	l := newLibrary(t)
	ctx := t.Context()
	l.add("ada", access.Reader, "law", "art", "lawn", "music")
	policy := l.db.RoomPolicy.Query().FirstX(ctx)
	policy.Settings.Eligibility = `"law" in groups`
	policy.Update().SetSettings(policy.Settings).ExecX(ctx)
	for seat, rule := range map[int]rules.Eligibility{1: `any(groups, # in ['art', 'lawns'])`, 2: `attributes.faculty == "music"`} {
		l.db.Seat.UpdateOneID(seat).SetEligibility(rule).ExecX(ctx)
	}
	for _, name := range []string{"law", "art"} {
		requireFault(t, l.DeleteGroup(ctx, operator, name), fault.InvalidState, "name")
		requireFault(t, errOf(l.UpdateGroup(ctx, operator, name, people.GroupChange{Rename: new("other")})), fault.InvalidState, "name")
		assert.NoError(t, errOf(l.UpdateGroup(ctx, operator, name, people.GroupChange{Add: []int{l.add(name, access.Reader).UserID}})))
	}
	assert.NoError(t, l.DeleteGroup(ctx, operator, "lawn"))
	assert.NoError(t, l.DeleteGroup(ctx, operator, "music"))
}
