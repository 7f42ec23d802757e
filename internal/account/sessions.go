package account

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/store"
)

// Credentials returns a person's sign-ins and calendar feed that are in force, newest first, to them and to staff.
// For anyone else there are none.
func (s *Service) Credentials(ctx context.Context, actor access.Actor, userID int, kind credential.Kind) ([]*ent.Credential, error) {
	if !actor.Sees(userID) {
		return nil, nil
	}
	all, err := s.credentials.Get(ctx, userID)
	return slices.DeleteFunc(slices.Clone(all), func(c *ent.Credential) bool { return c.Kind != kind }), err
}

func (s *Service) fetchCredentials(ctx context.Context, people []int) ([]*ent.Credential, error) {
	now, err := s.db.Now(ctx)
	if err != nil {
		return nil, err
	}
	return s.db.Credential.Query().Order(ent.Desc(credential.FieldID)).Where(
		credential.UserIDIn(people...), credential.KindIn(credential.KindSession, credential.KindFeed),
		credential.Or(credential.ExpiresAtIsNil(), credential.ExpiresAtGT(now)),
	).All(ctx)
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
