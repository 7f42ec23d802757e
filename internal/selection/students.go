package selection

import (
	"cmp"
	"context"
	"fmt"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/pick"
	"github.com/carrel-app/carrel/ent/predicate"
	"github.com/carrel-app/carrel/ent/topic"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/store"
)

// PickFilter narrows a list of picks. Its zero fields do not.
type PickFilter struct {
	Statuses             []pick.Status
	SupervisorID, UserID int
}

// Picks returns a page of a round's picks, newest first: all for admins, and for a supervisor those of their own topics.
func (s *Service) Picks(ctx context.Context, v *View, filter PickFilter, page store.Page) (found store.Paged[*ent.Pick], err error) {
	if own := v.OwnGrant(); own != nil && !v.actor.Is(access.Admin) {
		filter.SupervisorID = cmp.Or(filter.SupervisorID, own.ID)
	}
	if err := v.requireManages(v.actor, filter.SupervisorID); err != nil {
		return found, err
	}
	query := s.db.Pick.Query().Where(pick.RoundID(v.ID))
	if len(filter.Statuses) > 0 {
		query.Where(among(pick.FieldStatus, store.Column(filter.Statuses, pick.Status.String)))
	}
	if filter.SupervisorID != 0 {
		query.Where(pick.HasTopicWith(topic.SupervisorID(filter.SupervisorID)))
	}
	if filter.UserID != 0 {
		query.Where(pick.UserID(filter.UserID))
	}
	rows, err := query.Modify(page.Select).All(ctx)
	return store.Cut(page, rows), err
}

// FindPick returns a pick to its student, its supervisor and admins. For anyone else it is nil.
func (s *Service) FindPick(ctx context.Context, actor access.Actor, id int) (*ent.Pick, error) {
	p, err := s.picks.Get(ctx, id)
	if p == nil {
		return nil, err
	}
	if v, err := s.Round(ctx, actor, p.RoundID); v == nil || !v.shows(actor, p) {
		return nil, err
	}
	return p, nil
}

// StudentOf returns a pick's student to whoever was given the pick, or nil for one who was erased.
func (s *Service) StudentOf(ctx context.Context, p *ent.Pick) (*ent.User, error) {
	return s.people.Get(ctx, p.UserID)
}

// unplacedSQL selects the active people who have had a list or a pick in a round, and hold no place.
func unplacedSQL(roundID int) string {
	return fmt.Sprintf(`
		((SELECT DISTINCT user_id FROM preferences WHERE round_id = %d) UNION SELECT user_id FROM picks WHERE round_id = %[1]d AND user_id IS NOT NULL)
		EXCEPT (SELECT user_id FROM picks WHERE ended_at IS NULL AND round_id = %[1]d UNION ALL SELECT id FROM users WHERE NOT active)`, roundID)
}

func unplaced(roundID int) predicate.User {
	return store.Holds(`id = ANY(ARRAY(` + unplacedSQL(roundID) + `))`)
}

// Unplaced returns, to admins, a page of those who have had a list or a pick in the round and hold no place.
func (s *Service) Unplaced(ctx context.Context, v *View, page store.Page) (found store.Paged[*ent.User], err error) {
	if err := v.actor.Require(access.Admin); err != nil {
		return found, err
	}
	rows, err := s.db.User.Query().Where(unplaced(v.ID)).Modify(page.Select).All(ctx)
	return store.Cut(page, rows), err
}

// Tally is a round in figures.
type Tally struct {
	// Places is within the supervisors' quotas, and Listed counts the students who have a list.
	Supervisors, Topics, Places, Listed, Pending, Confirmed, Unplaced int
}

// Tally counts a round, for admins.
func (s *Service) Tally(ctx context.Context, v *View) (*Tally, error) {
	if err := v.actor.Require(access.Admin); err != nil {
		return nil, err
	}
	tally := &Tally{Supervisors: len(v.supervisors), Topics: len(v.topics)}
	for _, sv := range v.supervisors {
		capacity := 0
		for _, t := range v.offered[sv.ID] {
			capacity += t.Capacity
		}
		tally.Places += min(capacity, v.load[sv.ID]+v.quotaLeft(sv))
	}
	err := s.db.Pool.QueryRow(ctx, `
		SELECT (SELECT count(*) FROM (SELECT DISTINCT user_id FROM preferences WHERE round_id = $1) AS listed),
		       (SELECT count(*) FROM (`+unplacedSQL(v.ID)+`) AS unplaced),
		       count(*) FILTER (WHERE status = 'PENDING'), count(*) FILTER (WHERE status = 'CONFIRMED')
		FROM picks WHERE round_id = $1`, v.ID).Scan(&tally.Listed, &tally.Unplaced, &tally.Pending, &tally.Confirmed)
	return tally, err
}

// Applicant is a student who has listed some of a supervisor's topics. How highly is not said: it must be safe to be honest.
type Applicant struct {
	Student  *ent.User
	TopicIDs []int
	// Rank is where the supervisor has put them, or nil.
	Rank *int
}

// Applicants returns them to that supervisor and admins: those ranked first, and the rest by username.
func (s *Service) Applicants(ctx context.Context, sv *Supervisor) ([]*Applicant, error) {
	if err := sv.View.requireManages(sv.View.actor, sv.ID); err != nil {
		return nil, err
	}
	return s.applicants.Get(ctx, sv.ID)
}

func (s *Service) fetchApplicants(ctx context.Context, supervisorIDs []int) (map[int][]*Applicant, error) {
	found := map[int][]*Applicant{}
	rows, _ := s.db.Pool.Query(ctx, `
		SELECT t.supervisor_id, u.id, u.username, u.name, u.email, array_agg(t.id ORDER BY t.id), a.rank
		FROM topics t JOIN preferences p ON p.topic_id = t.id JOIN users u ON u.id = p.user_id AND u.active
		LEFT JOIN appraisals a ON a.supervisor_id = t.supervisor_id AND a.user_id = u.id
		WHERE t.supervisor_id = ANY($1) GROUP BY t.supervisor_id, u.id, a.rank ORDER BY a.rank, u.username_key`, supervisorIDs)
	defer rows.Close()
	for rows.Next() {
		owner, a := 0, &Applicant{Student: new(ent.User)}
		if err := rows.Scan(&owner, &a.Student.ID, &a.Student.Username, &a.Student.Name, &a.Student.Email, &a.TopicIDs, &a.Rank); err != nil {
			return nil, err
		}
		found[owner] = append(found[owner], a)
	}
	return found, rows.Err()
}
