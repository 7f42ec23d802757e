package people

import (
	"context"
	"strings"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// Change gives some details of a person. What is nil stays as it is.
type Change = account.Change

// Create adds a person, who has no password yet. Only admins may. It fails with InvalidInput or AlreadyExists.
func (s *Service) Create(ctx context.Context, actor access.Actor, change Change) (*ent.User, error) {
	return s.accounts.Create(ctx, actor, change, "")
}

// Update changes a person, for an admin; anyone may change their own language. Deactivating someone ends their
// reservations, sign-ins and tokens. It fails with NotFound, InvalidInput, AlreadyExists, or InvalidState if no
// admin would remain.
func (s *Service) Update(ctx context.Context, actor access.Actor, id int, change Change) (person *ent.User, err error) {
	needed := access.Admin
	if id == actor.Self() && change == (Change{Language: change.Language}) {
		needed = access.Reader
	}
	if err := actor.Require(needed); err != nil {
		return nil, err
	}
	// With the admins locked, two of them cannot each step down while relying on the other.
	var admins []int
	if change.Role != nil || change.Active != nil {
		if admins, err = otherAdmins(s.db.Client, id).IDs(ctx); err != nil {
			return nil, err
		}
	}
	err = s.booking.Rearrange(ctx, actor, booking.Edit{People: append(admins, id), Apply: func(tx *store.Tx) (edited booking.Edited, err error) {
		if person, err = update(ctx, tx, actor, id, change, admins); err == nil && !person.Active {
			edited = booking.Edited{People: []int{id}, Reason: account.Deactivated}
		}
		return edited, err
	}})
	if err != nil {
		return nil, err
	}
	return person, nil
}

func otherAdmins(db *ent.Client, id int) *ent.UserQuery {
	return db.User.Query().Where(user.RoleEQ(access.Admin), user.Active(true), user.IDNEQ(id))
}

func update(ctx context.Context, tx *store.Tx, actor access.Actor, id int, change Change, lockedAdmins []int) (*ent.User, error) {
	was, err := find(ctx, tx, id)
	if err != nil {
		return nil, err
	}
	next, err := change.Apply(*was)
	if err != nil {
		return nil, err
	}
	changed := account.Differences(was, next)
	if changed == nil {
		return was, nil
	}
	if account.IsAdmin(was) && !account.IsAdmin(next) {
		switch relieved, err := otherAdmins(tx.Client, id).Where(user.IDIn(lockedAdmins...)).Exist(ctx); {
		case err != nil:
			return nil, err
		case !relieved && next.Active:
			return nil, lastAdmin("role")
		case !relieved:
			return nil, lastAdmin("active")
		}
	}
	if next, err = account.Save(ctx, tx, was, next); err != nil {
		return nil, err
	}
	return next, audit.Record(ctx, tx, actor, updateEntry(was, next, changed))
}

func lastAdmin(field string) error {
	return fault.New(fault.InvalidState, "This is the last admin. Make someone else an admin first.").On(field)
}

// updateEntry names the details that changed, and not their values: the log outlives the person.
func updateEntry(was, next *ent.User, changed []string) *audit.Entry {
	action := "user.update"
	if was.Active && !next.Active {
		action = "user.deactivate"
	} else if !was.Active && next.Active {
		action = "user.reactivate"
	}
	return &audit.Entry{
		Action: action, UserID: was.ID, From: string(was.Role), To: string(next.Role),
		Reason: "Changed: " + strings.Join(changed, ", ") + ".",
	}
}
