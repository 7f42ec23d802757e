package selection_test

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent/notice"
	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/match"
	"github.com/carrel-app/carrel/internal/recommend"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/selection"
	"github.com/carrel-app/carrel/internal/store"
)

func TestARankedRound(t *testing.T) {
	d := newDepartment(t, round.KindRanked, 4)
	s, noether := d.Selection, d.view(d.noether).OwnGrant()
	d.choose(0, d.rings, d.codes)
	d.choose(1, d.rings)
	d.choose(2, d.rings)
	assert.Equal(t, fault.InvalidInput, fault.CodeOf(s.SetChoices(d.ctx, d.students[3], d.round, []int{d.codes, d.codes})))
	assert.Equal(t, fault.InvalidState, d.refusal(3, d.codes))

	d.Jump(*at("10:00"))
	assert.Equal(t, fault.WindowClosed, fault.CodeOf(s.SetChoices(d.ctx, d.students[3], d.round, []int{d.codes})))
	require.NoError(t, s.RankStudents(d.ctx, d.noether, noether.ID, []int{d.students[0].UserID}))
	applicants, err := s.Applicants(d.ctx, noether)
	require.NoError(t, err)
	assert.Equal(t, []*int{new(1), nil, nil}, store.Column(applicants, func(a *selection.Applicant) *int { return a.Rank }))

	previews, err := s.Preview(d.ctx, d.view(d.admin))
	require.NoError(t, err)
	assert.Equal(t, &selection.Preview{Method: round.MethodStable, Placed: 1, Unplaced: 2, RankSum: 1, ByRank: []int{1}, Digest: previews[0].Digest}, previews[0])
	assert.Equal(t, &selection.Preview{Method: round.MethodOptimal, Placed: 2, Unplaced: 1, RankSum: 3, ByRank: []int{1, 1}, Digest: previews[2].Digest}, previews[2])
	assert.Equal(t, fault.TooEarly, fault.CodeOf(s.Publish(d.ctx, d.admin, d.round, round.MethodStable, "")))
	announced := d.view(d.students[0])
	assert.Nil(t, announced.RevealedSeed())

	require.NoError(t, s.Advance(d.ctx, d.admin, d.round, selection.Publishing))
	var twice sync.WaitGroup
	for _, node := range []*apptest.Library{d.Library, d.Peer()} {
		twice.Go(func() { assert.NoError(t, node.Selection.Publish(d.ctx, d.admin, d.round, round.MethodStable, "")) })
	}
	twice.Wait()
	assert.Equal(t, fault.InvalidState, fault.CodeOf(s.Publish(d.ctx, d.admin, d.round, round.MethodOptimal, "")))
	assert.Equal(t, fault.InvalidState, fault.CodeOf(s.UpdateRound(d.ctx, d.admin, d.round, selection.RoundChange{PublishAt: at("13:00")})))
	assert.Equal(t, announced.SeedHash(), match.Commitment(*d.view(d.students[0]).RevealedSeed()))
	assert.Equal(t, []rules.NoticeKind{rules.TopicAssigned}, d.told(d.students[0]))
	assert.Equal(t, []rules.NoticeKind{rules.NotPlaced}, d.told(d.students[1]))
	assert.Equal(t, []rules.NoticeKind{rules.StudentsAssigned}, d.told(d.noether))

	d.pick(1, d.machines)
	assert.Equal(t, `student,name,topic,supervisor,supervisor_name,status,origin,rank
reader1,,Rings,noether,,CONFIRMED,ALLOCATED,1
reader2,,Machines,turing,,PENDING,LEFTOVER,
reader3,,,,,UNPLACED,,
`, d.export(selection.Results))
	tally, err := s.Tally(d.ctx, d.view(d.admin))
	require.NoError(t, err)
	assert.Equal(t, &selection.Tally{Supervisors: 2, Topics: 3, Places: 3, Listed: 3, Pending: 1, Confirmed: 1, Unplaced: 1}, tally)
}

func TestAnAllocationRespectsWhatChangedAfterTheListsWereMade(t *testing.T) {
	d := newDepartment(t, round.KindRanked, 3)
	s := d.Selection
	d.choose(0, d.machines)
	d.choose(1, d.rings, d.machines)
	d.choose(2, d.codes, d.rings, d.machines)
	require.Empty(t, codeOf(s.Place(d.ctx, d.admin, d.rings, d.students[0].UserID, "Agreed in the summer")))
	require.NoError(t, s.DeleteTopic(d.ctx, d.admin, d.codes))
	d.load(selection.Topics, "topic,supervisor,eligibility", `Machines,turing,username == 'reader3'`)
	d.choose(1, d.rings)
	assert.Equal(t, fault.NotAdmitted, fault.CodeOf(s.SetChoices(d.ctx, d.students[1], d.round, []int{d.machines})))

	d.Jump(*at("12:00"))
	require.NoError(t, s.Publish(d.ctx, d.admin, d.round, round.MethodOptimal, ""))
	assert.Contains(t, d.export(selection.Results), `
reader1,,Rings,noether,,CONFIRMED,PLACED,
reader2,,,,,UNPLACED,,
reader3,,Machines,turing,,CONFIRMED,ALLOCATED,2
`)
	assert.Equal(t, []rules.NoticeKind{rules.TopicRemoved, rules.TopicAssigned}, d.told(d.students[2]))
}

func TestOnlyWhatWasPreviewedIsPublished(t *testing.T) {
	d := newDepartment(t, round.KindRanked, 1)
	d.choose(0, d.rings, d.codes)
	d.Jump(*at("12:00"))
	preview := func() string {
		previews, err := d.Selection.Preview(d.ctx, d.view(d.admin))
		require.NoError(t, err)
		return previews[0].Digest
	}
	seen := preview()
	require.NoError(t, d.Selection.UpdateTopic(d.ctx, d.noether, d.rings, selection.TopicChange{Capacity: new(0)}))
	assert.Equal(t, fault.InvalidState, fault.CodeOf(d.Selection.Publish(d.ctx, d.admin, d.round, round.MethodStable, seen)))
	require.NoError(t, d.Selection.Publish(d.ctx, d.admin, d.round, round.MethodStable, preview()))

	given := d.DB.Pick.Query().OnlyX(d.ctx)
	assert.Equal(t, []*int{new(2), new(2), nil}, store.Column([]access.Actor{d.students[0], d.admin, d.turing}, func(who access.Actor) *int {
		return selection.RankOf(who, given)
	}))
}

func TestLibraryStaffLearnNothingOfARoundFromTheLog(t *testing.T) {
	d := newDepartment(t, round.KindRanked, 1)
	d.choose(0, d.rings, d.codes)
	d.choose(0, d.rings, d.codes)
	require.Empty(t, codeOf(d.Selection.Place(d.ctx, d.admin, d.rings, d.students[0].UserID, "Agreed")))
	assert.Equal(t, []string{"round.choose >2"}, d.logged("round.choose"))

	reasons := func(who access.Actor) string {
		found, err := audit.Search(d.ctx, d.DB, who, audit.Filter{}, store.Page{Size: 100})
		require.NoError(t, err)
		return fmt.Sprint(store.Column(found.Rows, func(e *audit.Entry) string { return e.Reason }))
	}
	assert.Contains(t, reasons(d.admin), "Theses")
	assert.NotContains(t, reasons(d.AddPerson("clerk", access.Staff)), "Theses")
}

func TestLibraryStaffLearnNothingOfARoundFromNotices(t *testing.T) {
	d := newDepartment(t, round.KindFirstCome, 1)
	student, clerk, page := d.students[0], d.AddPerson("clerk", access.Staff), store.Page{Size: 100}
	require.Empty(t, codeOf(d.Selection.Reject(d.ctx, d.noether, d.pick(0, d.rings).ID, "You failed Algebra twice")))
	d.DB.Notice.Update().Where(notice.UserID(student.UserID)).SetFailedAt(d.Now()).ExecX(d.ctx)
	id := d.DB.Notice.Query().Where(notice.UserID(student.UserID)).OnlyIDX(d.ctx)

	for who, sees := range map[access.Actor]int{student: 1, d.admin: 1, clerk: 0} {
		one, oneErr := d.Notices.Notice(d.ctx, who, id)
		all, allErr := d.Notices.Notices(d.ctx, who, student.UserID, false, page)
		unread, unreadErr := d.Notices.Notices(d.ctx, who, student.UserID, true, page)
		count, countErr := d.Notices.Unread(d.ctx, who, student.UserID)
		require.NoError(t, errors.Join(oneErr, allErr, unreadErr, countErr))
		assert.Equal(t, []any{sees == 1, sees, sees, sees}, []any{one != nil, len(all.Rows), len(unread.Rows), count})
		if who != student {
			failed, err := d.Notices.Undelivered(d.ctx, who, page)
			require.NoError(t, err)
			assert.Len(t, failed.Rows, sees)
		}
	}
}

func TestAListCanBeMendedAfterTheRulesChange(t *testing.T) {
	d := newDepartment(t, round.KindRanked, 1)
	d.choose(0, d.machines, d.codes, d.rings)
	d.change(selection.RoundChange{MaxChoices: new(1)})
	d.load(selection.Topics, "topic,supervisor,eligibility", `Machines,turing,false`, `Codes,turing,false`)
	d.choose(0, d.codes, d.rings)

	d.Jump(*at("12:00"))
	require.NoError(t, d.Selection.Publish(d.ctx, d.admin, d.round, round.MethodOptimal, ""))
	assert.Contains(t, d.export(selection.Results), "reader1,,Rings,noether,,CONFIRMED,ALLOCATED,1")
}

func TestRankingApplicantsKeepsThePlacesOfOthers(t *testing.T) {
	d := newDepartment(t, round.KindRanked, 4)
	d.load(selection.Rankings, "supervisor,rank,student", "noether,1,reader4", "noether,2,reader1", "noether,3,reader2", "noether,4,reader3")
	for _, applicant := range []int{0, 2, 3} {
		d.choose(applicant, d.rings)
	}
	d.setActive(d.students[3], false)
	require.NoError(t, d.Selection.RankStudents(d.ctx, d.noether, d.view(d.noether).OwnGrant().ID, []int{d.students[2].UserID, d.students[0].UserID}))
	assert.Contains(t, d.export(selection.Rankings), "noether,1,reader4\nnoether,2,reader3\nnoether,3,reader2\nnoether,4,reader1\n")
}

func TestAHandoverNamesBothSupervisorsAndTellsTheStudents(t *testing.T) {
	d := newDepartment(t, round.KindRanked, 1)
	require.Empty(t, codeOf(d.Selection.Place(d.ctx, d.admin, d.codes, d.students[0].UserID, "Agreed")))
	require.NoError(t, d.Selection.UpdateTopic(d.ctx, d.admin, d.codes, selection.TopicChange{SupervisorID: &d.view(d.noether).OwnGrant().ID}))
	assert.Subset(t, d.logged("topic."), []string{"topic.hand_over >", "topic.take_over >"})
	assert.Equal(t, []rules.NoticeKind{rules.StudentsAssigned}, d.told(d.noether))
	assert.Equal(t, []rules.NoticeKind{rules.TopicAssigned, rules.SupervisorChanged}, d.told(d.students[0]))
}

func TestAHandoverSaysNothingToAStudentWhosePickHasJustExpired(t *testing.T) {
	d := newDepartment(t, round.KindFirstCome, 2)
	d.change(selection.RoundChange{ConfirmUnanswered: new(false)})
	require.Empty(t, codeOf(d.Selection.Confirm(d.ctx, d.turing, d.pick(0, d.machines).ID)))
	d.pick(1, d.machines)
	successor := d.view(d.noether).OwnGrant().ID
	d.Jump(*at("12:00"))
	require.NoError(t, d.Selection.UpdateTopic(d.ctx, d.admin, d.machines, selection.TopicChange{SupervisorID: &successor}))
	assert.Equal(t, []rules.NoticeKind{rules.PickConfirmed, rules.SupervisorChanged}, d.told(d.students[0]))
	assert.Equal(t, []rules.NoticeKind{rules.PickExpired}, d.told(d.students[1]))
}

func TestATopicThatRejectedAStudentIsNotRecommendedToThem(t *testing.T) {
	d := newDepartment(t, round.KindFirstCome, 1)
	require.Empty(t, codeOf(d.Selection.Reject(d.ctx, d.noether, d.pick(0, d.rings).ID, "No")))
	require.Empty(t, codeOf(d.Selection.Withdraw(d.ctx, d.students[0], d.pick(0, d.codes).ID)))
	found, err := d.Selection.Recommend(d.ctx, d.view(d.students[0]), 10)
	require.NoError(t, err)
	assert.Equal(t, []string{"Machines"}, store.Column(found, func(r *selection.Recommendation) string { return r.Topic.Title }))
}

func TestSearchAndRecommendations(t *testing.T) {
	d := newDepartment(t, round.KindRanked, 3)
	s, student := d.Selection, d.students[0]
	for text, want := range map[string][]string{"algebra": {"Rings"}, "密码": {"Codes"}, "noether": {"Rings"}, "zoology": {}} {
		assert.Equal(t, want, titles(d.topics(student, selection.TopicFilter{Text: text})), text)
	}
	d.DB.User.UpdateOneID(d.noether.UserID).SetName("Germain").ExecX(d.ctx)
	d.Jump(d.Now().Add(time.Minute))
	assert.Equal(t, []string{"Rings"}, titles(d.topics(student, selection.TopicFilter{Text: "germain"})))
	rest, err := s.Topics(d.ctx, d.view(student), selection.TopicFilter{}, store.Page{Size: 1, After: d.machines})
	require.NoError(t, err)
	assert.Equal(t, []string{"Codes"}, titles(rest.Rows))
	assert.True(t, rest.More)

	suggested := func() []*selection.Recommendation {
		found, err := s.Recommend(d.ctx, d.view(student), 10)
		require.NoError(t, err)
		return found
	}
	require.NoError(t, s.SetInterests(d.ctx, student, d.round, []string{"algebra", " Algebra", ""}))
	best := suggested()[0]
	assert.Equal(t, []any{"Rings", recommend.MatchesKeyword, "algebra"}, []any{best.Topic.Title, best.Reason, best.Keyword})

	require.NoError(t, s.SetInterests(d.ctx, student, d.round, nil))
	d.choose(1, d.codes, d.rings)
	d.choose(2, d.codes, d.rings)
	d.choose(0, d.codes)
	require.NoError(t, s.Learn(d.ctx))
	best = suggested()[0]
	require.Equal(t, recommend.LikeChoice, best.Reason)
	assert.Equal(t, []string{"Rings", "Codes"}, titles([]*selection.Topic{best.Topic, best.Like}))

	require.Empty(t, codeOf(s.Place(d.ctx, d.admin, d.rings, d.students[1].UserID, "Agreed")))
	d.load(selection.Topics, "topic,supervisor,eligibility", `Machines,turing,'honours' in groups`)
	assert.Empty(t, suggested(), "one is theirs, one is full, and one is kept for others")
	assert.Equal(t, []string{"Codes"}, titles(d.topics(student, selection.TopicFilter{Open: true})))
}
