package selection

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// Ranked is a topic on a student's list, or a student on a supervisor's. Ranks start at 1, and those of a file may tie.
type Ranked struct{ ID, Rank int }

// inOrder ranks ids as they come.
func inOrder(field string, ids []int, most int) ([]Ranked, error) {
	if len(ids) > most {
		return nil, fault.New(fault.InvalidInput, "A list holds at most %d.", most).On(field)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(ids)))) < len(ids) {
		return nil, fault.New(fault.InvalidInput, "Nothing may be on a list twice.").On(field)
	}
	list := make([]Ranked, len(ids))
	for i, id := range ids {
		list[i] = Ranked{id, i + 1}
	}
	return list, nil
}

// SetChoices replaces the actor's list in a ranked round, best first. It fails with NotFound, NotAdmitted, TooEarly,
// WindowClosed, InvalidState or InvalidInput.
func (s *Service) SetChoices(ctx context.Context, actor access.Actor, roundID int, topicIDs []int) error {
	if err := actor.Require(access.Reader); err != nil {
		return err
	}
	own, err := s.records.Get(ctx, actor.Self())
	if err != nil {
		return err
	}
	was := cmp.Or(own, new(record)).choices[roundID]
	return s.submit(ctx, roundID, actor.Self(), func(u *unit) error {
		// The round's rules may have changed since the list was made, which must not stop its student from mending it.
		list, err := inOrder("topicIds", topicIDs, max(u.MaxChoices, len(was)))
		if err := cmp.Or(u.requireStudent(actor), u.listing(), err); err != nil {
			return err
		}
		for _, id := range topicIDs {
			if err := u.requireEligible(actor.Self(), u.topic[id]); err != nil && (u.topic[id] == nil || !lists(was, id)) {
				return err
			}
		}
		if !slices.Equal(list, was) {
			u.concern(was)
			u.setChoices(actor, actor.Self(), list)
		}
		return nil
	})
}

func lists(list []Ranked, id int) bool {
	return slices.ContainsFunc(list, func(each Ranked) bool { return each.ID == id })
}

// setChoices logs only how many there are: their order is the student's secret.
func (u *unit) setChoices(actor access.Actor, student int, list []Ranked) {
	u.lists[student] = list
	u.record(actor, &audit.Entry{Action: "round.choose", UserID: student, To: strconv.Itoa(len(list))})
	u.concern(list)
}

// concern wakes the supervisors of a student's choices.
func (u *unit) concern(list []Ranked) {
	for _, choice := range list {
		if t := u.topic[choice.ID]; t != nil {
			u.concerned[u.supervisor[t.SupervisorID].UserID] = true
		}
	}
}

// RankStudents replaces a supervisor's list, best first, which the stable allocation goes by. Those on it who have not
// listed one of their topics keep their places. Supervisors may until the review closes, and admins until the results
// are published. It fails with NotFound, Forbidden, TooEarly, WindowClosed, InvalidState or InvalidInput.
func (s *Service) RankStudents(ctx context.Context, actor access.Actor, supervisorID int, userIDs []int) error {
	return s.editSupervisor(ctx, actor, access.Reader, supervisorID, func(u *unit, _ *ent.Supervisor) error {
		list, err := inOrder("studentIds", userIDs, maxRank)
		if !actor.Is(access.Admin) {
			err = cmp.Or(u.within(fault.Say("Ranking students"), u.ChooseAt, u.PublishAt), err)
		}
		if err := cmp.Or(u.unallocated(), err); err != nil {
			return err
		}
		// Somebody may have changed their list since the page was read, so anyone will do.
		students, err := loadPeople(ctx, u.tx.Client, userIDs)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(userIDs, func(id int) bool { return students[id] == nil }) {
			return fault.New(fault.NotFound, "There is no such person.").On("studentIds")
		}
		if list, err = u.amongUnseen(ctx, supervisorID, list); err != nil {
			return err
		}
		return u.saveAppraisals(ctx, actor, map[int][]Ranked{supervisorID: list})
	})
}

// amongUnseen adds whom a supervisor has ranked but is not shown, since they are no applicants, where they stood.
func (u *unit) amongUnseen(ctx context.Context, supervisorID int, list []Ranked) ([]Ranked, error) {
	var student int
	var applied bool
	var merged []int
	rest := store.Column(list, func(each Ranked) int { return each.ID })
	var statements pgx.Batch
	statements.Queue(`
		SELECT user_id, EXISTS (SELECT FROM preferences p JOIN topics t ON t.id = topic_id WHERE p.user_id = a.user_id AND t.supervisor_id = $1)
		                AND (SELECT active FROM users WHERE id = a.user_id)
		FROM appraisals a WHERE supervisor_id = $1 ORDER BY rank, id`, supervisorID,
	).Query(func(rows pgx.Rows) error {
		_, err := pgx.ForEachRow(rows, []any{&student, &applied}, func() error {
			if !applied && !lists(list, student) {
				merged = append(merged, student)
			} else if len(rest) > 0 {
				merged, rest = append(merged, rest[0]), rest[1:]
			}
			return nil
		})
		return err
	})
	if err := u.tx.Send(ctx, &statements); err != nil {
		return nil, err
	}
	return inOrder("studentIds", append(merged, rest...), maxRank)
}

func (u *unit) saveAppraisals(ctx context.Context, actor access.Actor, lists map[int][]Ranked) error {
	owners := slices.Sorted(maps.Keys(lists))
	for _, id := range owners {
		u.record(actor, &audit.Entry{Action: "supervisor.rank", UserID: u.supervisor[id].UserID})
	}
	supervisors, students, ranks := flatten(lists)
	var statements pgx.Batch
	statements.Queue(`DELETE FROM appraisals WHERE supervisor_id = ANY($1)`, owners)
	statements.Queue(`INSERT INTO appraisals (supervisor_id, user_id, rank) SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::bigint[])`,
		supervisors, students, ranks)
	return u.tx.Send(ctx, &statements)
}

// The lists of a round, by student and by supervisor.
const (
	choicesSQL    = `SELECT user_id, topic_id, rank FROM preferences WHERE round_id = $1 ORDER BY user_id, rank, id`
	appraisalsSQL = `
		SELECT supervisor_id, a.user_id, rank FROM appraisals a JOIN supervisors s ON s.id = supervisor_id WHERE round_id = $1 ORDER BY rank, a.id`
)

func loadLists(ctx context.Context, tx *store.Tx, query string, roundID int) (map[int][]Ranked, error) {
	lists := map[int][]Ranked{}
	var statements pgx.Batch
	statements.Queue(query, roundID).Query(func(rows pgx.Rows) error {
		var owner int
		var item Ranked
		_, err := pgx.ForEachRow(rows, []any{&owner, &item.ID, &item.Rank}, func() error {
			lists[owner] = append(lists[owner], item)
			return nil
		})
		return err
	})
	return lists, tx.Send(ctx, &statements)
}
