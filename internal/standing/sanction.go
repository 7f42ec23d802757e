package standing

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Ban blocks a person, until further notice if until is zero, and ends their reservations. Only staff may, and not
// for themselves. It fails with NotFound or InThePast.
func (s *Service) Ban(ctx context.Context, actor access.Actor, userID int, until time.Time, reason string) error {
	until = cmp.Or(until, calendar.Forever())
	return s.sanction(ctx, actor, userID, reason, func(a *amendment) error {
		if !until.After(a.now) {
			return fault.New(fault.InThePast, "That time has passed. Choose a later one.").On("until")
		}
		a.People = []int{userID}
		a.log = append(a.log, &audit.Entry{Action: "standing.ban", UserID: userID, To: until.UTC().Format(time.RFC3339)})
		return a.Sanction.Create().SetUserID(userID).SetKind(rules.Ban).SetAt(a.now).SetUntil(until).SetReason(reason).Exec(ctx)
	})
}

// Unban ends a person's block, whatever caused it: credit under the floor rises to it. It is otherwise as Ban.
func (s *Service) Unban(ctx context.Context, actor access.Actor, userID int, reason string) error {
	return s.sanction(ctx, actor, userID, reason, func(a *amendment) error {
		a.log = append(a.log, &audit.Entry{Action: "standing.unban", UserID: userID})
		return a.Sanction.Create().SetUserID(userID).SetKind(rules.Unban).SetAt(a.now).SetReason(reason).Exec(ctx)
	})
}

func (s *Service) sanction(ctx context.Context, actor access.Actor, userID int, reason string, change func(*amendment) error) error {
	if err := cmp.Or(actor.Require(access.Staff), fault.CheckWords("reason", reason)); err != nil {
		return err
	}
	if userID == actor.Self() {
		return notYourOwn()
	}
	return s.amend(ctx, actor, []int{userID}, reason, func(a *amendment) error {
		if exists, err := a.User.Query().Where(user.ID(userID)).Exist(ctx); !exists {
			return cmp.Or[error](err, fault.New(fault.NotFound, "There is no such person.").On("userId"))
		}
		return change(a)
	})
}

// Reset gives everyone a clean record, as at the end of a term, and tells those who were blocked. Only admins may.
func (s *Service) Reset(ctx context.Context, actor access.Actor, reason string) error {
	if err := cmp.Or(actor.Require(access.Admin), fault.CheckWords("reason", reason)); err != nil {
		return err
	}
	blocked, err := s.blocked(ctx)
	if err != nil {
		return err
	}
	return s.amend(ctx, actor, blocked, reason, func(a *amendment) error {
		a.log = append(a.log, &audit.Entry{Action: "standing.reset"})
		return a.Sanction.Create().SetKind(rules.Reset).SetAt(a.now).SetReason(reason).Exec(ctx)
	})
}

// blocked returns the people who are blocked now.
func (s *Service) blocked(ctx context.Context) ([]int, error) {
	rows, _ := s.db.Pool.Query(ctx, `SELECT id FROM users WHERE blocked_until > (`+store.NowSQL+`)`, s.db.Clock().Pinned())
	people, err := pgx.CollectRows(rows, pgx.RowTo[int])
	if err != nil {
		return nil, err
	}
	standings, err := s.fetchStandings(ctx, people)
	return slices.DeleteFunc(people, func(id int) bool { return err != nil || standings[id].BlockedUntil.IsZero() }), err
}
