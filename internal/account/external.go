package account

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// External is a person as their identity provider vouches for them.
type External struct {
	Issuer, Subject       string
	Username, Name, Email string
	access.Grant
}

// SignInExternal starts a session for the account that is bound to that issuer and subject. Failing one, it binds
// the reader of that username, or with enrol makes one. It fails with AlreadyExists if the username is that of staff, an
// admin or another subject; with InvalidState for a deactivated account; and with NotFound or InvalidInput.
func (s *Service) SignInExternal(ctx context.Context, who External, enrol bool) (*Session, error) {
	return s.startSession(ctx, func(tx *store.Tx, now time.Time) (*ent.User, error) {
		person, err := who.lock(ctx, tx)
		if err == nil && person == nil {
			person, err = who.adopt(ctx, tx, enrol, now)
		}
		if err != nil {
			return nil, err
		}
		if refusal := requireActive(person, person.Username); refusal != nil {
			return nil, refusal
		}
		return who.update(ctx, tx, person, now)
	})
}

// bindWithin keeps whoever finds a browser signed in from leaving themselves a way back, which would outlast a new password.
const bindWithin = 10 * time.Minute

// Bind lets a session's person sign in as that identity from now on, whatever their role. It fails with Unauthenticated
// unless the session has just begun, and with AlreadyExists if the identity is someone else's, or they have one.
func (s *Service) Bind(ctx context.Context, session Identity, who External) error {
	actor := session.Actor
	if err := actor.Require(access.Reader); err != nil {
		return err
	}
	return s.write(ctx, func(tx *store.Tx, now time.Time) error {
		fresh, err := tx.Credential.Query().
			Where(credential.ID(session.CredentialID), credential.KindEQ(credential.KindSession), credential.CreatedAtGT(now.Add(-bindWithin))).
			Exist(ctx)
		if !fresh {
			return cmp.Or[error](err, fault.New(fault.Unauthenticated, "Linking needs a fresh sign-in."))
		}
		switch owner, err := who.lock(ctx, tx); {
		case err != nil || owner != nil && owner.ID == actor.UserID:
			return err
		case owner != nil:
			return fault.New(fault.AlreadyExists, "That sign-in belongs to another account.")
		}
		person, err := tx.User.Query().Where(user.ID(actor.UserID)).ForUpdate().Only(ctx)
		if err != nil || person.Issuer == who.Issuer {
			return cmp.Or[error](err, fault.New(fault.AlreadyExists, "This account is linked already. An admin can unlink it."))
		}
		_, err = who.bind(ctx, tx, actor.UserID, now)
		return err
	})
}

// Unbind parts an account from its identity, for an admin, and ends its credentials and any role that the provider gave.
// A reader is bound again by username at their next sign-in. It fails with NotFound.
func (s *Service) Unbind(ctx context.Context, actor access.Actor, id int) error {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	return s.write(ctx, func(tx *store.Tx, now time.Time) error {
		person, err := store.Absent(tx.User.Query().Where(user.ID(id)).ForUpdate().Only(ctx))
		if person == nil {
			return cmp.Or[error](err, noSuchPerson().On("id"))
		}
		update := tx.User.UpdateOneID(id).ClearIssuer().ClearSubject().ClearGranted()
		if person.Role == person.Granted.Role {
			update.SetRole(access.Reader)
		}
		if err := cmp.Or(update.Exec(ctx), revoke(ctx, tx, id, everyKind...)); err != nil {
			return err
		}
		return audit.Write(ctx, tx, &audit.Entry{At: now, Action: "user.unlink", ActorID: actor.UserID, UserID: id})
	})
}

// lock returns the account that is bound to the identity, or nil. Two first sign-ins at once take turns.
func (e External) lock(ctx context.Context, tx *store.Tx) (*ent.User, error) {
	if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock(hashtext('carrel.subject'), hashtext($1))`, e.Subject); err != nil {
		return nil, err
	}
	return store.Absent(tx.User.Query().Where(user.Issuer(e.Issuer), user.Subject(e.Subject)).ForUpdate().Only(ctx))
}

func (e External) adopt(ctx context.Context, tx *store.Tx, enrol bool, now time.Time) (*ent.User, error) {
	wanted, err := draft(Change{Username: &e.Username})
	if err != nil {
		return nil, err
	}
	person, err := store.Absent(tx.User.Query().Where(user.UsernameKey(wanted.UsernameKey)).ForUpdate().Only(ctx))
	switch {
	case err != nil:
	case person == nil && !enrol:
		err = nobodyNamed(e.Username)
	case person == nil:
		person, err = createUser(ctx, tx, access.Actor{}, wanted, now)
	case person.Role != access.Reader || person.Issuer == e.Issuer:
		// Many providers let people choose their username, or give a leaver's to someone new.
		err = fault.New(fault.AlreadyExists, "There is already an account named %q.", e.Username)
	}
	if err != nil {
		return nil, err
	}
	return e.bind(ctx, tx, person.ID, now)
}

func (e External) bind(ctx context.Context, tx *store.Tx, id int, now time.Time) (*ent.User, error) {
	person, err := tx.User.UpdateOneID(id).SetIssuer(e.Issuer).SetSubject(e.Subject).Save(ctx)
	if err != nil {
		return nil, err
	}
	return person, audit.Write(ctx, tx, &audit.Entry{At: now, Action: "user.link", ActorID: id, UserID: id})
}

// update follows what has changed at the provider since the last sign-in, and leaves alone what the roster or an
// admin gave.
func (e External) update(ctx context.Context, tx *store.Tx, was *ent.User, now time.Time) (*ent.User, error) {
	kept := slices.DeleteFunc(slices.Clone(was.Groups), func(group string) bool {
		return slices.Contains(was.Granted.Groups, group) && !slices.Contains(e.Groups, group)
	})
	// More groups than an account holds must not keep their owner out.
	for _, group := range e.Groups {
		if !slices.Contains(kept, group) && CheckGroups(append(kept, group)) == nil {
			kept = append(kept, group)
		}
	}
	change := Change{Groups: &kept}
	if e.Role != "" && e.Role != was.Granted.Role && (e.Role.Includes(was.Role) || was.Role == was.Granted.Role) {
		change.Role = &e.Role
	}
	if was.Name == nil && CheckName(e.Name) == nil {
		change.Name = &e.Name
	}
	if was.Email == nil && CheckEmail(e.Email) == nil {
		change.Email = &e.Email
	}
	next, err := change.Apply(*was)
	if err != nil {
		return nil, err
	}
	changed := Differences(was, next)
	if changed == nil && was.Granted.Role == e.Role && slices.Equal(was.Granted.Groups, e.Groups) {
		return was, nil
	}
	update := tx.User.UpdateOneID(was.ID).SetGranted(e.Grant)
	if !was.Role.Includes(next.Role) {
		// Staff may set any reader's password, and must not rise with them.
		update.ClearPasswordHash()
		if err := revoke(ctx, tx, was.ID, credential.KindSession); err != nil {
			return nil, err
		}
	}
	if err := update.Exec(ctx); err != nil || changed == nil {
		return was, err
	}
	if next, err = Save(ctx, tx, was, next); err != nil {
		return nil, err
	}
	return next, audit.Write(ctx, tx, &audit.Entry{
		At: now, Action: "user.update", UserID: was.ID, From: string(was.Role), To: string(next.Role),
		Reason: "The identity provider changed: " + strings.Join(changed, ", ") + ".",
	})
}
