package account

import (
	"cmp"
	"context"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/ent/supervisor"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

const passwordLinkLife = 3 * 24 * time.Hour

// PasswordCode returns a code for SetPassword that lasts three days, and ends the person's earlier one. Staff
// may ask for readers who supervise no theses, and admins for anyone. It fails with NotFound, or InvalidState for a
// deactivated account.
func (s *Service) PasswordCode(ctx context.Context, actor access.Actor, username string) (code string, err error) {
	if err := actor.Require(access.Staff); err != nil {
		return "", err
	}
	if err := CheckUsername(username); err != nil {
		return "", err
	}
	err = s.write(ctx, func(tx *store.Tx, now time.Time) error {
		person, err := store.Absent(tx.User.Query().Where(user.UsernameKey(UsernameKey(username))).ForUpdate().Only(ctx))
		if err != nil {
			return err
		}
		if refusal := requireActive(person, username); refusal != nil {
			return refusal.On("username")
		}
		if !actor.Is(access.Admin) {
			if err := requirePlainReader(ctx, tx, person); err != nil {
				return err
			}
		}
		if err := revoke(ctx, tx, person.ID, credential.KindPasswordLink); err != nil {
			return err
		}
		if code, err = issue(ctx, tx, credential.KindPasswordLink, person.ID, now, passwordLinkLife); err != nil {
			return err
		}
		return audit.Write(ctx, tx, &audit.Entry{At: now, Action: "user.password_link", ActorID: actor.UserID, UserID: person.ID})
	})
	return code, err
}

// requirePlainReader keeps staff from taking an account that may do what they may not.
func requirePlainReader(ctx context.Context, tx *store.Tx, person *ent.User) error {
	supervises, err := tx.Supervisor.Query().Where(supervisor.UserID(person.ID)).Exist(ctx)
	if supervises || person.Role != access.Reader {
		return fault.New(fault.Forbidden, "Only an admin may reset this person's password.")
	}
	return err
}

// SetPassword spends the code of a link: it ends the person's sessions and other links, though not their API tokens, and
// starts a new one. It fails with LinkExpired, or with InvalidInput, which leaves the code good.
func (s *Service) SetPassword(ctx context.Context, code, password string) (*Session, error) {
	link, err := s.goodLink(ctx, credential.KindPasswordLink, code)
	if err != nil {
		return nil, err
	}
	hash, err := s.hashNew(ctx, password)
	if err != nil {
		return nil, err
	}
	return s.startSession(ctx, func(tx *store.Tx, now time.Time) (*ent.User, error) {
		person, err := spendLink(ctx, tx, link, hash)
		if ent.IsNotFound(err) {
			return nil, deadLink()
		}
		if err != nil {
			return nil, err
		}
		return person, audit.Write(ctx, tx, &audit.Entry{At: now, Action: "user.password_set", ActorID: person.ID, UserID: person.ID})
	})
}

// spendLink fails with ent's not-found error if the link or its owner has gone. It locks the person before
// their credentials, as everything else does.
func spendLink(ctx context.Context, tx *store.Tx, link *ent.Credential, passwordHash string) (*ent.User, error) {
	person, err := tx.User.UpdateOneID(link.UserID).Where(user.Active(true)).SetPasswordHash(passwordHash).Save(ctx)
	if err != nil {
		return nil, err
	}
	if err := tx.Credential.DeleteOne(link).Exec(ctx); err != nil {
		return nil, err
	}
	return person, revoke(ctx, tx, person.ID, credential.KindSession, credential.KindPasswordLink)
}

// goodLink fails with LinkExpired unless there is a link with that code.
func (s *Service) goodLink(ctx context.Context, kind credential.Kind, code string) (*ent.Credential, error) {
	now, err := s.db.Now(ctx)
	if err != nil {
		return nil, err
	}
	link, err := findLink(ctx, s.db.Client, kind, code, now)
	if link == nil {
		return nil, cmp.Or(err, deadLink())
	}
	return link, nil
}

func deadLink() error {
	return fault.New(fault.LinkExpired, "This link has been used or has expired. Ask for a new one.").On("code")
}
