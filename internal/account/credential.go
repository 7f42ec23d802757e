package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/store"
)

// digest is what is stored of a secret. Secrets are random and long, so a fast hash is enough.
type digest = [sha256.Size]byte

func hashOf(secret string) []byte {
	hash := sha256.Sum256([]byte(secret))
	return hash[:]
}

// issue stores a credential that expires, and returns its secret. A userID of 0 stands for nobody.
func issue(ctx context.Context, tx *store.Tx, kind credential.Kind, userID int, now time.Time, life time.Duration) (string, error) {
	secret := rand.Text()
	create := tx.Credential.Create().SetKind(kind).SetHash(hashOf(secret)).SetCreatedAt(now).SetExpiresAt(now.Add(life))
	if userID != 0 {
		create.SetUserID(userID)
	}
	return secret, create.Exec(ctx)
}

// findLink returns the link with that code, or nil if there is none or it has expired.
func findLink(ctx context.Context, db *ent.Client, kind credential.Kind, code string, now time.Time) (*ent.Credential, error) {
	return store.Absent(db.Credential.Query().
		Where(credential.Hash(hashOf(code)), credential.KindEQ(kind), credential.ExpiresAtGT(now)).
		Only(ctx))
}

// everyKind lists the credentials that belong to a person.
var everyKind = []credential.Kind{credential.KindSession, credential.KindToken, credential.KindPasswordLink, credential.KindFeed}

// revoke deletes a person's credentials of those kinds.
func revoke(ctx context.Context, tx *store.Tx, userID int, kinds ...credential.Kind) error {
	_, err := tx.Credential.Delete().Where(credential.UserID(userID), credential.KindIn(kinds...)).Exec(ctx)
	return err
}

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
