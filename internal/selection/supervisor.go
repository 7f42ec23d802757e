package selection

import (
	"cmp"
	"context"
	"strconv"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// Appoint lets a person offer topics in a round, and returns the grant's id. Only admins may. It fails with
// NotFound, AlreadyExists, InvalidInput or InvalidState.
func (s *Service) Appoint(ctx context.Context, actor access.Actor, roundID, userID, quota int) (id int, err error) {
	err = s.administer(ctx, actor, roundID, func(u *unit) error {
		if err := u.meet(ctx, userID); err != nil {
			return err
		}
		person := u.people[userID]
		switch {
		case person == nil:
			return noPerson()
		case u.grant[userID] != nil:
			return fault.New(fault.AlreadyExists, "%q is a supervisor in this round already.", person.Username).On("userId")
		}
		sv := &ent.Supervisor{UserID: userID, Quota: quota}
		if err := u.checkSupervisor(sv); err != nil {
			return err
		}
		err := u.saveSupervisors(ctx, actor, sv)
		id = sv.ID
		return err
	})
	return id, err
}

// SetQuota changes how many students a supervisor takes. Only admins may. It fails with NotFound or InvalidInput.
func (s *Service) SetQuota(ctx context.Context, actor access.Actor, id, quota int) error {
	return s.editSupervisor(ctx, actor, access.Admin, id, func(u *unit, sv *ent.Supervisor) error {
		changed := *sv
		changed.Quota = quota
		if err := u.checkSupervisor(&changed); err != nil || quota == sv.Quota {
			return err
		}
		return u.saveSupervisors(ctx, actor, &changed)
	})
}

// Dismiss ends the grant of a supervisor who has no topics. Only admins may. It fails with NotFound or InvalidState.
func (s *Service) Dismiss(ctx context.Context, actor access.Actor, id int) error {
	return s.editSupervisor(ctx, actor, access.Admin, id, func(u *unit, sv *ent.Supervisor) error {
		if u.offered[id] != nil {
			return fault.New(fault.InvalidState, "This supervisor still has topics. Delete them, or give them to another.")
		}
		u.revised = true
		u.record(actor, &audit.Entry{Action: "supervisor.remove", UserID: sv.UserID})
		return u.tx.Supervisor.DeleteOneID(id).Exec(ctx)
	})
}

// editSupervisor is for that supervisor and for admins, if they have the role.
func (s *Service) editSupervisor(ctx context.Context, actor access.Actor, role access.Role, id int, work func(*unit, *ent.Supervisor) error) error {
	roundID, err := locate(ctx, actor, s.supervisorRounds.Get, id, noSupervisor)
	if err := cmp.Or(actor.Require(role), err); err != nil {
		return err
	}
	return s.edit(ctx, roundID, func(u *unit) error {
		if u.supervisor[id] == nil {
			return noSupervisor()
		}
		if err := u.requireManages(actor, id); err != nil {
			return err
		}
		return work(u, u.supervisor[id])
	})
}

// checkSupervisor takes one who is stored, or a new one whose person has been met.
func (u *unit) checkSupervisor(sv *ent.Supervisor) error {
	switch person := u.people[sv.UserID]; {
	case sv.ID == 0 && !person.Active:
		return deactivated(person).On("userId")
	case sv.ID == 0 && u.holding(sv.UserID) != nil:
		return fault.New(fault.InvalidState, "%q has a topic in this round, and cannot also supervise in it.", person.Username).On("userId")
	case sv.Quota >= 0 && sv.Quota < u.load[sv.ID]:
		return fault.New(fault.InvalidInput, "The quota cannot be below the number of students that the supervisor has: %d.", u.load[sv.ID]).On("quota")
	default:
		return checkRange("quota", sv.Quota, 0, maxPlaces)
	}
}

// saveSupervisors writes new and changed ones, and fills in the ids.
func (u *unit) saveSupervisors(ctx context.Context, actor access.Actor, all ...*ent.Supervisor) error {
	var statements pgx.Batch
	total := len(u.supervisors)
	for _, sv := range all {
		u.revised = true
		entry := &audit.Entry{Action: "supervisor.add", UserID: sv.UserID, To: strconv.Itoa(sv.Quota)}
		if was := u.supervisor[sv.ID]; was != nil {
			entry.Action, entry.From = "supervisor.quota", strconv.Itoa(was.Quota)
			statements.Queue(`UPDATE supervisors SET quota = $2 WHERE id = $1`, sv.ID, sv.Quota)
		} else {
			total++
			statements.Queue(`INSERT INTO supervisors (round_id, user_id, quota) VALUES ($1, $2, $3) RETURNING id`, u.ID, sv.UserID, sv.Quota).
				QueryRow(func(row pgx.Row) error { return row.Scan(&sv.ID) })
			if u.Now.Before(u.ChooseAt) {
				u.tell(sv.UserID, rules.SupervisorAppointed, rules.Facts{Until: u.ChooseAt})
			}
		}
		u.record(actor, entry)
	}
	if total > maxSupervisors {
		return fault.New(fault.InvalidInput, "A round has at most %d supervisors.", maxSupervisors)
	}
	return u.tx.Send(ctx, &statements)
}
