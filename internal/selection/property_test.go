package selection_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/pick"
	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/selection"
)

// plainRound is the rules of picking at their plainest.
type plainRound struct {
	*department
	picks []*ent.Pick
}

func (m *plainRound) count(match func(*ent.Pick) bool) (live int) {
	for _, p := range m.picks {
		if (p.Status == pick.StatusPending || p.Status == pick.StatusConfirmed) && match(p) {
			live++
		}
	}
	return live
}

func (m *plainRound) placesLeft(topicID int) int {
	capacity := map[int]int{m.machines: 2, m.codes: 1, m.rings: 1}[topicID] - m.count(func(p *ent.Pick) bool { return p.TopicID == topicID })
	if topicID == m.rings {
		return capacity
	}
	return min(capacity, 2-m.count(func(p *ent.Pick) bool { return p.TopicID != m.rings }))
}

func (m *plainRound) take(random *rand.Rand) {
	student, topicID := m.students[random.IntN(len(m.students))], []int{m.machines, m.codes, m.rings}[random.IntN(3)]
	same := func(p *ent.Pick) bool { return p.UserID == student.UserID && p.TopicID == topicID }
	got, err := m.Selection.Pick(m.ctx, student, topicID, "")
	var want fault.Code
	switch {
	case m.count(same) > 0:
	case m.count(func(p *ent.Pick) bool { return p.UserID == student.UserID }) > 0:
		want = fault.AlreadyPicked
	case slices.ContainsFunc(m.picks, func(p *ent.Pick) bool { return same(p) && p.Status == pick.StatusRejected }):
		want = fault.NotAdmitted
	case m.placesLeft(topicID) == 0:
		want = fault.TopicFull
	default:
		require.NoError(m.t, err)
		m.picks = append(m.picks, &ent.Pick{ID: got.ID, UserID: student.UserID, TopicID: topicID, Status: pick.StatusPending})
	}
	require.Equal(m.t, want, fault.CodeOf(err))
}

func (m *plainRound) decide(random *rand.Rand) {
	p := m.picks[max(0, len(m.picks)-1-random.IntN(5))]
	to := []pick.Status{pick.StatusWithdrawn, pick.StatusConfirmed, pick.StatusRejected, pick.StatusCancelled}[random.IntN(4)]
	var got fault.Code
	switch to {
	case pick.StatusWithdrawn:
		got = codeOf(m.Selection.Withdraw(m.ctx, access.Actor{UserID: p.UserID, Role: access.Reader}, p.ID))
	case pick.StatusConfirmed:
		got = codeOf(m.Selection.Confirm(m.ctx, m.admin, p.ID))
	case pick.StatusRejected:
		got = codeOf(m.Selection.Reject(m.ctx, m.admin, p.ID, "No"))
	default:
		got = codeOf(m.Selection.Cancel(m.ctx, m.admin, p.ID, "No"))
	}
	if p.Status == to || p.Status == pick.StatusPending || p.Status == pick.StatusConfirmed && to == pick.StatusCancelled {
		require.Empty(m.t, got)
		p.Status = to
	} else {
		require.Equal(m.t, fault.InvalidState, got, "%s to %s", p.Status, to)
	}
	require.Equal(m.t, p.Status, m.status(p))
}

func TestPicksAgreeWithAPlainModel(t *testing.T) {
	d := newDepartment(t, round.KindFirstCome, 5)
	for seed := range uint64(4) {
		d.open(round.KindFirstCome)
		m, random := &plainRound{department: d}, rand.New(rand.NewPCG(seed, 0))
		for range 80 {
			if len(m.picks) == 0 || random.IntN(5) < 3 {
				m.take(random)
			} else {
				m.decide(random)
			}
			for _, each := range d.topics(d.admin, selection.TopicFilter{}) {
				require.Equal(t, m.placesLeft(each.ID), each.PlacesLeft(), "seed %d", seed)
			}
		}
	}
}
