package selection_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/carrel-app/carrel/ent/pick"
	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/people"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/selection"
)

func (d *department) setActive(who access.Actor, active bool) {
	require.Empty(d.t, codeOf(d.People.Update(d.ctx, d.admin, who.UserID, people.Change{Active: &active})))
	require.NoError(d.t, d.Selection.Sweep(d.ctx))
}

func TestDeactivatingFreesPlacesUntilTheRoundCloses(t *testing.T) {
	d := newDepartment(t, round.KindFirstCome, 2)
	gone := d.pick(0, d.rings)
	d.setActive(d.students[0], false)
	assert.Equal(t, pick.StatusCancelled, d.status(gone))

	d.setActive(d.noether, false)
	assert.Equal(t, fault.TopicFull, d.refusal(1, d.rings))
	d.setActive(d.noether, true)
	graduate := d.pick(1, d.rings)

	d.sweepAt("14:00")
	d.setActive(d.students[1], false)
	assert.Equal(t, pick.StatusConfirmed, d.status(graduate))
}

func TestOnlyAnAdminResetsASupervisorsPassword(t *testing.T) {
	d := newDepartment(t, round.KindRanked, 1)
	clerk := d.AddPerson("clerk", access.Staff)
	assert.Equal(t, fault.Forbidden, codeOf(d.Accounts.PasswordCode(d.ctx, clerk, "noether")))
	assert.Empty(t, codeOf(d.Accounts.PasswordCode(d.ctx, d.admin, "noether")))
	assert.Empty(t, codeOf(d.Accounts.PasswordCode(d.ctx, clerk, "reader1")))
}

// traces counts the rows of a round's tables that name a person.
func (d *department) traces(who access.Actor) (count int) {
	require.NoError(d.t, d.DB.Pool.QueryRow(d.ctx, `
		SELECT count(*) FROM (SELECT user_id FROM picks UNION ALL SELECT user_id FROM preferences UNION ALL SELECT user_id FROM appraisals
		UNION ALL SELECT user_id FROM interests UNION ALL SELECT user_id FROM supervisors) AS named WHERE user_id = $1`, who.UserID).Scan(&count))
	return count
}

func TestExportingErasingAndForgetting(t *testing.T) {
	d := newDepartment(t, round.KindRanked, 2)
	s, erased, forgotten := d.Selection, d.students[0], d.students[1]
	for i, topicID := range []int{d.rings, d.codes} {
		d.choose(i, topicID)
		require.NoError(t, s.SetInterests(d.ctx, d.students[i], d.round, []string{"algebra"}))
	}
	d.load(selection.Rankings, "supervisor,rank,student", "noether,1,reader1", "turing,1,reader2")
	d.Jump(*at("12:00"))
	require.NoError(t, s.Publish(d.ctx, d.admin, d.round, round.MethodLottery, ""))

	exported := func(who access.Actor, path string) string {
		data, err := d.People.Export(d.ctx, who, who.UserID)
		require.NoError(t, err)
		return gjson.Get(data, path+"|@ugly").Raw
	}
	assert.Equal(t, `["Rings","Rings","algebra",1]`, exported(erased, "[picks.0.topic,topicChoices.0.topic,interests.0.keywords.0,rankedBySupervisors.0.rank]"))
	assert.Equal(t, `["Machines","Codes"]`, exported(d.turing, "supervising.0.topics"))

	for _, who := range []access.Actor{erased, d.turing} {
		require.NoError(t, d.People.Erase(d.ctx, d.admin, who.UserID))
		assert.Zero(t, d.traces(who))
	}
	assert.Equal(t, "supervisor,rank,student\n", d.export(selection.Rankings))
	d.sweepAt("12:01")
	assert.Equal(t, []int{1, 0}, []int{d.left(d.rings), d.left(d.machines)})
	assert.Contains(t, d.export(selection.Results), "reader2,,Codes,,,CONFIRMED")

	require.NoError(t, d.People.SetRetention(d.ctx, d.admin, 1))
	tracesAt := func(clock string) int {
		d.Jump(*at(clock))
		require.NoError(t, d.People.Forget(d.ctx))
		return d.traces(forgotten)
	}
	assert.Equal(t, 3, tracesAt("2027-04-01 14:00"), "the month counts from the round's close")
	assert.Zero(t, tracesAt("2027-04-02 14:00"))
}

func TestAGroupThatAnOpenRoundNamesKeepsItsName(t *testing.T) {
	d := newDepartment(t, round.KindRanked, 2)
	require.Empty(t, codeOf(d.People.UpdateGroup(d.ctx, d.admin, "finalists", people.GroupChange{Add: []int{d.students[0].UserID}})))
	d.change(selection.RoundChange{Eligibility: new(rules.Eligibility(`"finalists" in groups`))})
	assert.True(t, d.view(d.students[0]).IsStudent())
	assert.Nil(t, d.view(d.students[1]))
	assert.Contains(t, d.export(selection.Results), "reader1,,,,,UNPLACED")

	assert.Equal(t, fault.InvalidState, fault.CodeOf(d.People.DeleteGroup(d.ctx, d.admin, "finalists")))
	d.Jump(*at("14:00"))
	assert.NoError(t, d.People.DeleteGroup(d.ctx, d.admin, "finalists"))
}
