package selection

import (
	"context"
	"maps"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/pick"
	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/internal/match"
	"github.com/carrel-app/carrel/internal/store"
)

// market is an allocation to be made, from a round or from files, in terms of ids.
type market struct {
	// The topics and the supervisors have what is still free as their capacity and quota.
	topics      []*ent.Topic
	supervisors []*ent.Supervisor
	students    []*ent.User
	// choices are by student, and appraisals by supervisor. Ids that the market lacks count for nothing.
	choices, appraisals map[int][]Ranked
	seed                string
}

// solver does what all the methods share. It gives, by student, the choice that they get: those who get none are left out.
func (m *market) solver() func(round.Method) map[int]Ranked {
	topicAt := positions(m.topics, func(t *ent.Topic) int { return t.ID })
	supervisorAt := positions(m.supervisors, func(sv *ent.Supervisor) int { return sv.ID })
	studentAt := positions(m.students, func(person *ent.User) int { return person.ID })
	problem := match.Market{
		Topics: store.Column(m.topics, func(t *ent.Topic) match.Topic {
			return match.Topic{Supervisor: supervisorAt[t.SupervisorID], Capacity: t.Capacity}
		}),
		Quotas: store.Column(m.supervisors, func(sv *ent.Supervisor) int { return sv.Quota }),
		Choices: store.Column(m.students, func(person *ent.User) []match.Choice {
			return indexed(m.choices[person.ID], topicAt, func(at, rank int) match.Choice { return match.Choice{Topic: at, Rank: rank} })
		}),
		Rankings: store.Column(m.supervisors, func(sv *ent.Supervisor) []match.Standing {
			return indexed(m.appraisals[sv.ID], studentAt, func(at, rank int) match.Standing { return match.Standing{Student: at, Rank: rank} })
		}),
	}
	drawn := match.Order(m.seed, m.students, func(person *ent.User) string { return person.UsernameKey })
	order := store.Column(drawn, func(person *ent.User) int { return studentAt[person.ID] })

	return func(method round.Method) map[int]Ranked {
		got := make(map[int]Ranked, len(m.students))
		for i, choice := range solverOf(method)(problem, order) {
			if choice != nil {
				got[m.students[i].ID] = Ranked{m.topics[choice.Topic].ID, choice.Rank}
			}
		}
		return got
	}
}

func solverOf(method round.Method) func(match.Market, []int) match.Allocation {
	switch method {
	case round.MethodLottery:
		return match.Lottery
	case round.MethodOptimal:
		return match.Optimal
	default:
		return match.Stable
	}
}

func positions[T any](rows []T, id func(T) int) map[int]int {
	at := make(map[int]int, len(rows))
	for i, row := range rows {
		at[id(row)] = i
	}
	return at
}

func indexed[T any](list []Ranked, positions map[int]int, item func(at, rank int) T) (items []T) {
	for _, each := range list {
		if at, found := positions[each.ID]; found {
			items = append(items, item(at, each.Rank))
		}
	}
	return items
}

// market holds the students who have a list and no topic yet, with the choices that they are eligible for today.
func (b *Board) market(ctx context.Context, tx *store.Tx) (_ *market, err error) {
	m := &market{seed: b.Seed}
	m.topics = store.Column(b.topics, func(t *ent.Topic) *ent.Topic {
		return &ent.Topic{ID: t.ID, SupervisorID: t.SupervisorID, Capacity: t.Capacity - b.taken[t.ID]}
	})
	m.supervisors = store.Column(b.supervisors, func(sv *ent.Supervisor) *ent.Supervisor { return &ent.Supervisor{ID: sv.ID, Quota: b.quotaLeft(sv)} })
	if m.choices, err = loadLists(ctx, tx, choicesSQL, b.ID); err != nil {
		return nil, err
	}
	if m.appraisals, err = loadLists(ctx, tx, appraisalsSQL, b.ID); err != nil {
		return nil, err
	}
	placed, err := tx.Pick.Query().Where(pick.RoundID(b.ID), pick.EndedAtIsNil()).All(ctx)
	if err != nil {
		return nil, err
	}
	for _, p := range placed {
		delete(m.choices, p.UserID)
	}
	ids := slices.Sorted(maps.Keys(m.choices))
	accounts, err := loadPeople(ctx, tx.Client, ids)
	for _, id := range ids {
		if person := accounts[id]; b.isStudent(person) {
			m.students = append(m.students, person)
			open := slices.DeleteFunc(m.choices[id], func(choice Ranked) bool { return !admits(b.topic[choice.ID].Eligibility, person) })
			m.choices[id] = closeGaps(open[:min(len(open), b.MaxChoices)])
		}
	}
	return m, err
}

// closeGaps moves choices up past those that are gone, and keeps ties.
func closeGaps(list []Ranked) []Ranked {
	closed := slices.Clone(list)
	for i, choice := range list {
		if closed[i].Rank = min(choice.Rank, i+1); i > 0 && choice.Rank == list[i-1].Rank {
			closed[i].Rank = closed[i-1].Rank
		}
	}
	return closed
}
