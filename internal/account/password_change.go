package account

import (
	"context"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// signedIn stands in for a guesser's network. Only someone who is signed in to an account can guess this way, so
// the account has one allowance, wherever they are.
const signedIn = "signed in"

// ChangePassword replaces the actor's own password. It ends their password links, and their sessions but for the
// one whose secret is keep; API tokens stay. It fails with InvalidInput, WrongPassword or RateLimited.
func (s *Service) ChangePassword(ctx context.Context, actor access.Actor, keep, current, password string) error {
	if err := actor.Require(access.Reader); err != nil {
		return err
	}
	if err := checkPassword(password); err != nil {
		return err
	}
	person, err := s.confirm(ctx, actor, current)
	if err != nil {
		return err
	}
	hash, err := s.hashNew(ctx, password)
	if err != nil {
		return err
	}
	return s.write(ctx, func(tx *store.Tx, now time.Time) error {
		// The password may have been reset, or the account closed, while we were hashing.
		err := tx.User.UpdateOneID(person.ID).Where(user.Active(true), user.PasswordHash(person.PasswordHash)).SetPasswordHash(hash).Exec(ctx)
		if ent.IsNotFound(err) {
			return wrongCurrentPassword()
		}
		if err != nil {
			return err
		}
		_, err = tx.Credential.Delete().
			Where(credential.UserID(person.ID), credential.KindIn(credential.KindSession, credential.KindPasswordLink), credential.HashNEQ(hashOf(keep))).
			Exec(ctx)
		if err != nil {
			return err
		}
		return audit.Write(ctx, tx, &audit.Entry{At: now, Action: "user.password_set", ActorID: person.ID, UserID: person.ID})
	})
}

// confirm returns the actor's account, if that is its password.
func (s *Service) confirm(ctx context.Context, actor access.Actor, password string) (*ent.User, error) {
	if len(password) > maxPasswordBytes {
		return nil, wrongCurrentPassword()
	}
	person, err := s.db.User.Get(ctx, actor.Self())
	if err != nil {
		return nil, err
	}
	person, err = s.verify(ctx, person.UsernameKey, Client{Address: signedIn}, password)
	if fault.CodeOf(err) == fault.WrongPassword {
		return nil, wrongCurrentPassword()
	}
	return person, err
}

func wrongCurrentPassword() error {
	return fault.New(fault.WrongPassword, "The current password is wrong.").On("currentPassword")
}
