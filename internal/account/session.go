package account

import (
	"cmp"
	"context"
	"crypto/rand"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// DefaultSessionLife is how long a sign-in lasts unless the operator says otherwise.
const DefaultSessionLife = 30 * 24 * time.Hour

// Session is a sign-in. Its secret goes into the cookie.
type Session struct {
	User      *ent.User
	Secret    string
	ExpiresAt time.Time
	// Device, if set, shows in later attempts that this browser has known the password.
	Device string
}

// SignIn starts a session for anyone who knows an active account's password. Every other attempt fails alike,
// with WrongPassword, until too many for that username from that client bring RateLimited.
func (s *Service) SignIn(ctx context.Context, username, password string, from Client) (*Session, error) {
	if CheckUsername(username) != nil || len(password) > maxPasswordBytes {
		return nil, wrongPassword()
	}
	person, err := s.verify(ctx, UsernameKey(username), from, password)
	if err != nil {
		return nil, err
	}
	return s.startSession(ctx, func(tx *store.Tx, now time.Time) (*ent.User, error) {
		// The password may have been reset, or the account closed, while we were hashing.
		person, err := tx.User.Query().
			Where(user.ID(person.ID), user.Active(true), user.PasswordHash(person.PasswordHash)).
			ForShare().Only(ctx)
		if ent.IsNotFound(err) {
			return nil, wrongPassword()
		}
		return person, err
	})
}

// SignOut ends the session with that secret, if there is one. It leaves API tokens alone.
func (s *Service) SignOut(ctx context.Context, secret string) error {
	_, err := s.db.Credential.Delete().
		Where(credential.Hash(hashOf(secret)), credential.KindEQ(credential.KindSession)).
		Exec(ctx)
	return err
}

// EndSessions signs a person out everywhere, but for the session whose secret is keep. Anyone may for themselves, staff
// for readers, and admins for anyone. It fails with NotFound.
func (s *Service) EndSessions(ctx context.Context, actor access.Actor, userID int, keep string) error {
	if !actor.Sees(userID) {
		return actor.Require(access.Staff)
	}
	return s.write(ctx, func(tx *store.Tx, now time.Time) error {
		person, err := store.Absent(tx.User.Query().Where(user.ID(userID)).ForUpdate().Only(ctx))
		if person == nil {
			return cmp.Or[error](err, noSuchPerson().On("id"))
		}
		if person.Role != access.Reader && person.ID != actor.Self() && !actor.Is(access.Admin) {
			return actor.Require(access.Admin)
		}
		_, err = tx.Credential.Delete().Where(credential.UserID(userID), credential.KindEQ(credential.KindSession), credential.HashNEQ(hashOf(keep))).Exec(ctx)
		if err != nil {
			return err
		}
		return audit.Write(ctx, tx, &audit.Entry{At: now, Action: "user.sign_out", ActorID: actor.UserID, UserID: userID})
	})
}

func (s *Service) verify(ctx context.Context, usernameKey string, from Client, password string) (*ent.User, error) {
	now, err := s.db.Now(ctx)
	if err != nil {
		return nil, err
	}
	person, err := s.db.User.Query().Where(user.UsernameKey(usernameKey), user.Active(true)).Only(ctx)
	if ent.IsNotFound(err) {
		person = &ent.User{}
	} else if err != nil {
		return nil, err
	}
	who := guesser{usernameKey, from.place(person)}
	return person, s.hashing.inTurn(ctx, who.place, func() error {
		// Counting inside the turn lets the throttle's memory grow only as fast as we can hash.
		if err := s.throttle.spend(who, now); err != nil {
			return err
		}
		matches, err := passwordMatches(password, person.PasswordHash)
		if err != nil {
			return err
		}
		if !matches {
			return wrongPassword()
		}
		s.throttle.forgive(who)
		return nil
	})
}

// startSession signs in whomever admit returns, in the same transaction.
func (s *Service) startSession(ctx context.Context, admit func(tx *store.Tx, now time.Time) (*ent.User, error)) (session *Session, err error) {
	err = s.write(ctx, func(tx *store.Tx, now time.Time) error {
		person, err := admit(tx, now)
		if err != nil {
			return err
		}
		secret, err := issue(ctx, tx, credential.KindSession, person.ID, now, s.SessionLife)
		session = &Session{User: person, Secret: secret, ExpiresAt: now.Add(s.SessionLife), Device: deviceOf(person, rand.Text())}
		return err
	})
	if err != nil {
		return nil, err
	}
	return session, nil
}

func wrongPassword() error {
	return fault.New(fault.WrongPassword, "The username or the password is wrong.").On("password")
}
