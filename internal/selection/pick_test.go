package selection_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent/pick"
	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/selection"
)

func TestAFirstComeRound(t *testing.T) {
	d := newDepartment(t, round.KindFirstCome, 4)
	s := d.Selection
	d.Jump(*at("07:59"))
	assert.Equal(t, fault.TooEarly, d.refusal(0, d.codes))
	d.Jump(*at("08:00"))

	first, err := s.Pick(d.ctx, d.students[0], d.codes, "key")
	require.NoError(t, err)
	assert.Equal(t, first.ID, d.pick(0, d.codes).ID, "sent again")
	assert.Equal(t, fault.IdempotencyMismatch, codeOf(s.Pick(d.ctx, d.students[0], d.rings, "key")))
	assert.Equal(t, fault.AlreadyPicked, d.refusal(0, d.rings))
	assert.Equal(t, fault.TopicFull, d.refusal(1, d.codes))
	assert.Equal(t, fault.NotAdmitted, codeOf(s.Pick(d.ctx, d.noether, d.machines, "")))
	second := d.pick(1, d.machines)
	assert.Equal(t, fault.TopicFull, d.refusal(2, d.machines), "the topic has a place, and its supervisor has none")

	assert.Equal(t, fault.NotFound, codeOf(s.Reject(d.ctx, d.noether, first.ID, "Not mine")))
	require.Empty(t, codeOf(s.Reject(d.ctx, d.turing, first.ID, "No number theory")))
	assert.Equal(t, 1, d.left(d.codes))
	again, err := s.Pick(d.ctx, d.students[0], d.codes, "key")
	require.NoError(t, err)
	assert.Equal(t, pick.StatusRejected, again.Status, "a late retry takes no new place")
	assert.Equal(t, fault.NotAdmitted, d.refusal(0, d.codes))
	unanswered := d.pick(0, d.rings)
	require.Empty(t, codeOf(s.Confirm(d.ctx, d.turing, second.ID)))
	assert.Equal(t, fault.InvalidState, codeOf(s.Withdraw(d.ctx, d.students[1], second.ID)))

	d.sweepAt("11:59")
	assert.Equal(t, fault.TooEarly, d.refusal(2, d.codes))
	assert.Equal(t, pick.StatusPending, d.status(unanswered))
	d.sweepAt("12:00")
	assert.Equal(t, pick.StatusConfirmed, d.status(unanswered))

	d.change(selection.RoundChange{ConfirmUnanswered: new(false)})
	leftover := d.pick(2, d.codes)
	d.sweepAt("13:59")
	assert.Equal(t, pick.StatusPending, d.status(leftover))
	d.Jump(*at("14:00"))
	assert.Equal(t, fault.InvalidState, codeOf(s.Confirm(d.ctx, d.turing, leftover.ID)), "too late, though no sweeper has run")
	assert.Equal(t, pick.StatusExpired, d.status(leftover))
	assert.Equal(t, fault.WindowClosed, d.refusal(3, d.codes))

	assert.Equal(t, []rules.NoticeKind{rules.PickRejected, rules.PickConfirmed}, d.told(d.students[0]))
	assert.Equal(t, []rules.NoticeKind{rules.PickExpired}, d.told(d.students[2]))
	assert.Equal(t, []rules.NoticeKind{rules.PickReceived}, d.told(d.noether))
	assert.Equal(t, []string{
		"pick.create >PENDING", "pick.create >PENDING", "pick.reject PENDING>REJECTED", "pick.create >PENDING",
		"pick.confirm PENDING>CONFIRMED", "pick.confirm PENDING>CONFIRMED", "pick.create >PENDING", "pick.expire PENDING>EXPIRED",
	}, d.logged("pick."))
}

func TestNobodyIsOverQuotaAcrossTwoNodes(t *testing.T) {
	d := newDepartment(t, round.KindFirstCome, 60)
	d.load(selection.Supervisors, "supervisor,quota", "turing,12", "noether,20")
	d.load(selection.Topics, "topic,supervisor,capacity", "Machines,turing,10", "Codes,turing,10", "Rings,noether,5")
	nodes := []*apptest.Library{d.Library, d.Peer()}
	var rush sync.WaitGroup
	for i, student := range d.students {
		for j, node := range nodes {
			rush.Go(func() {
				code := codeOf(node.Selection.Pick(d.ctx, student, []int{d.machines, d.codes, d.rings}[(i+j)%3], ""))
				assert.Contains(t, []fault.Code{"", fault.TopicFull, fault.AlreadyPicked}, code)
			})
		}
	}
	rush.Wait()
	count := func(topicIDs ...int) int { return d.DB.Pick.Query().Where(pick.TopicIDIn(topicIDs...)).CountX(d.ctx) }
	assert.Equal(t, 12, count(d.machines, d.codes))
	assert.Equal(t, 5, count(d.rings))
	assert.LessOrEqual(t, max(count(d.machines), count(d.codes)), 10)
	assert.Len(t, d.DB.Pick.Query().GroupBy(pick.FieldUserID).IntsX(d.ctx), 17)
}

func TestTheDatabaseRefusesAPlaceTooMany(t *testing.T) {
	d := newDepartment(t, round.KindFirstCome, 3)
	d.pick(0, d.codes)
	insert := func(student, topicID int) error {
		return d.DB.Pick.Create().SetRoundID(d.round).SetTopicID(topicID).SetUserID(d.students[student].UserID).
			SetStatus(pick.StatusPending).SetOrigin(pick.OriginPicked).SetReason("").SetIdempotencyKey("").SetCreatedAt(d.Now()).Exec(d.ctx)
	}
	assert.ErrorContains(t, insert(1, d.codes), "topic_within_capacity")
	assert.ErrorContains(t, insert(0, d.rings), "pick_round_id_user_id")
	require.NoError(t, insert(1, d.machines))
	assert.ErrorContains(t, insert(2, d.machines), "supervisor_within_quota")
	_, err := d.DB.Pool.Exec(d.ctx, `UPDATE topics SET supervisor_id = (SELECT supervisor_id FROM topics WHERE id = $1)`, d.rings)
	assert.ErrorContains(t, err, "supervisor_within_quota")
}

func TestAnAdminPlacesWithinQuotas(t *testing.T) {
	d := newDepartment(t, round.KindFirstCome, 3)
	s, turing := d.Selection, d.view(d.turing).OwnGrant().ID
	moved := d.pick(0, d.codes)
	d.pick(1, d.machines)
	require.Empty(t, codeOf(s.Place(d.ctx, d.admin, d.machines, d.students[0].UserID, "Agreed")), "a move within one full quota")
	assert.Equal(t, pick.StatusCancelled, d.status(moved))
	held := d.pick(2, d.rings)
	assert.Equal(t, fault.TopicFull, codeOf(s.Place(d.ctx, d.admin, d.codes, d.students[2].UserID, "Agreed")))
	assert.Equal(t, pick.StatusPending, d.status(held), "a refused move loses nothing")

	assert.Equal(t, fault.InvalidInput, fault.CodeOf(s.SetQuota(d.ctx, d.admin, turing, 1)))
	assert.Equal(t, fault.InvalidInput, fault.CodeOf(s.UpdateTopic(d.ctx, d.admin, d.rings, selection.TopicChange{SupervisorID: &turing})))
	assert.Equal(t, fault.InvalidState, fault.CodeOf(s.DeleteTopic(d.ctx, d.admin, d.rings)))
	require.NoError(t, s.SetQuota(d.ctx, d.admin, turing, 3))
	require.NoError(t, s.UpdateTopic(d.ctx, d.admin, d.rings, selection.TopicChange{SupervisorID: &turing}))
	assert.Zero(t, d.left(d.codes))
	assert.Equal(t, []string{"supervisor.quota 2>3"}, d.logged("supervisor.quota"))
	assert.Equal(t, []string{"pick.place >CONFIRMED"}, d.logged("pick.place"))

	require.NoError(t, s.DeleteRound(d.ctx, d.admin, d.round))
	assert.Nil(t, d.view(d.admin))
}

func TestASupervisorOffersTopicsInTheirWindow(t *testing.T) {
	d := newDepartment(t, round.KindRanked, 0)
	s := d.Selection
	offer := func(title string) fault.Code {
		return codeOf(s.CreateTopic(d.ctx, d.noether, d.round, selection.TopicChange{Title: &title}))
	}
	assert.Equal(t, fault.WindowClosed, offer("Fields"))
	assert.Equal(t, fault.WindowClosed, fault.CodeOf(s.UpdateTopic(d.ctx, d.noether, d.rings, selection.TopicChange{Title: new("Fields")})))
	assert.NoError(t, s.UpdateTopic(d.ctx, d.noether, d.rings, selection.TopicChange{Title: new("Rings"), Capacity: new(2)}))

	d.change(selection.RoundChange{ChooseAt: at("09:00")})
	assert.Empty(t, offer("Fields"))
	assert.Equal(t, fault.AlreadyExists, offer(" ｆｉｅｌｄｓ"))
	for _, bad := range []string{" ", "a\x00b", strings.Repeat("长", 201)} {
		assert.Equal(t, fault.InvalidInput, offer(bad))
	}
	assert.Equal(t, fault.InvalidInput, fault.CodeOf(s.UpdateRound(d.ctx, d.admin, d.round, selection.RoundChange{ReviewAt: at("08:30")})))
}
