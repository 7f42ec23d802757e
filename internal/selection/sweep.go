package selection

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent/pick"
	"github.com/carrel-app/carrel/ent/predicate"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// dueSQL finds the rounds in which the clock or a change to an account has left something to do.
const dueSQL = `
	SELECT id FROM rounds r, (` + store.NowSQL + `) AS clock (now) WHERE
	   now >= publish_at AND EXISTS (SELECT FROM picks WHERE round_id = r.id AND status = 'PENDING' AND (origin = 'PICKED' OR now >= r.closes_at))
	OR now < closes_at AND (
		   EXISTS (SELECT FROM picks WHERE round_id = r.id AND ended_at IS NULL AND (SELECT active FROM users WHERE id = user_id) IS NOT TRUE)
		OR EXISTS (SELECT FROM supervisors WHERE round_id = r.id AND absent = ((SELECT active FROM users WHERE id = user_id) IS TRUE)))`

// Sweep answers the picks that are overdue. In rounds that have not closed, it also returns the places of students
// who were deactivated or erased, and closes the topics of such supervisors. Several nodes may run it at once.
func (s *Service) Sweep(ctx context.Context) error {
	var due []int
	var statements pgx.Batch
	statements.Queue(store.PlanByKey)
	statements.Queue(dueSQL, s.db.Clock().Pinned()).Query(func(rows pgx.Rows) (err error) {
		due, err = pgx.CollectRows(rows, pgx.RowTo[int])
		return err
	})
	err := s.db.Pool.SendBatch(ctx, &statements).Close()
	for _, id := range due {
		err = errors.Join(err, s.edit(ctx, id, func(u *unit) error { return u.followAccounts(ctx) }))
	}
	return err
}

// settle answers, as the round says, the picks whose supervisors have run out of time.
func (u *unit) settle(ctx context.Context) error {
	if u.Now.Before(u.PublishAt) {
		return nil
	}
	overdue := []predicate.Pick{pick.StatusEQ(pick.StatusPending)}
	if u.Now.Before(u.ClosesAt) {
		overdue = append(overdue, pick.OriginEQ(pick.OriginPicked))
	}
	rows, err := u.loadPicks(ctx, overdue...)
	for _, p := range rows {
		switch {
		case p.Status != pick.StatusPending:
		case u.ConfirmUnanswered:
			u.confirm(access.Actor{}, p)
		default:
			u.move(access.Actor{}, "pick.expire", p, pick.StatusExpired, "")
			u.tellStudent(p, rules.PickExpired)
		}
	}
	return err
}

func (u *unit) followAccounts(ctx context.Context) error {
	if u.Phase() == Closed {
		return nil
	}
	gone, err := u.loadPicks(ctx, pick.EndedAtIsNil(), pick.Or(pick.UserIDIsNil(), pick.HasUserWith(user.Active(false))))
	if err != nil {
		return err
	}
	for _, p := range gone {
		if p.EndedAt == nil {
			u.move(access.Actor{}, "pick.cancel", p, pick.StatusCancelled, "")
			u.tellSupervisor(p, rules.PickWithdrawn)
		}
	}
	accounts, err := loadPeople(ctx, u.tx.Client, slices.Collect(maps.Keys(u.grant)))
	if err != nil {
		return err
	}
	for _, sv := range u.supervisors {
		absent := accounts[sv.UserID] == nil || !accounts[sv.UserID].Active
		if absent == sv.Absent {
			continue
		}
		entry := &audit.Entry{Action: "supervisor.resume", UserID: sv.UserID}
		if absent {
			entry.Action = "supervisor.suspend"
		}
		u.revised = true
		u.record(access.Actor{}, entry)
		if err := u.tx.Supervisor.UpdateOneID(sv.ID).SetAbsent(absent).Exec(ctx); err != nil {
			return err
		}
	}
	return nil
}
