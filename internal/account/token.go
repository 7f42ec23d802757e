package account

import (
	"cmp"
	"context"
	"crypto/rand"
	"strings"
	"time"

	entsql "entgo.io/ent/dialect/sql"
	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/building"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// tokenPrefix lets people and secret scanners recognise a leaked token.
const tokenPrefix = "carrel_"

// NewToken describes an API token. The zero value acts as its creator, and does not expire.
type NewToken struct {
	Name string
	// UserID is the owner, or 0 for the actor. A device's token needs an admin.
	UserID int
	// Scope is Full if empty. Gate and Kiosk serve a building, and the other devices a room.
	Scope              access.Scope
	BuildingID, RoomID int
	ExpiresAt          *time.Time
}

// CreateToken returns a new API token and its secret, which cannot be read again. Only admins may call it. It
// fails with InvalidInput, NotFound, or InvalidState for an owner who could not use it.
func (s *Service) CreateToken(ctx context.Context, actor access.Actor, input NewToken) (token *ent.Credential, secret string, err error) {
	if err := actor.Require(access.Admin); err != nil {
		return nil, "", err
	}
	err = s.write(ctx, func(tx *store.Tx, now time.Time) error {
		// The lock keeps a deactivation from overlooking the new token.
		owner, err := tx.User.Query().Where(user.ID(cmp.Or(input.UserID, actor.UserID))).ForShare().Only(ctx)
		if ent.IsNotFound(err) {
			return noSuchPerson().On("userId")
		}
		if err != nil {
			return err
		}
		if refusal := input.refuseOwner(owner, owner.Username); refusal != nil {
			return refusal.On("userId")
		}
		secrets, err := input.issue(ctx, tx, actor, []int{owner.ID}, now)
		if err != nil {
			return err
		}
		secret = secrets[0]
		token, err = tx.Credential.Query().Where(credential.Hash(hashOf(secret))).Only(ctx)
		return err
	})
	if err != nil {
		return nil, "", err
	}
	return token, secret, nil
}

// CreateTokens is CreateTokensLike for tokens that have all their owners' rights, and do not expire.
func (s *Service) CreateTokens(ctx context.Context, actor access.Actor, usernames []string) ([]string, error) {
	return s.CreateTokensLike(ctx, actor, NewToken{}, usernames)
}

// CreateTokensLike returns the secret of a new API token for each username, in order; the model's UserID is not
// used. Only admins may call it. It fails as CreateToken does, and then creates none.
func (s *Service) CreateTokensLike(ctx context.Context, actor access.Actor, model NewToken, usernames []string) (secrets []string, err error) {
	if err := actor.Require(access.Admin); err != nil {
		return nil, err
	}
	for i, username := range usernames {
		if err := CheckUsername(username); err != nil {
			return nil, fault.New(fault.InvalidInput, "Name %d: %v", i+1, err).On("usernames")
		}
	}
	err = s.write(ctx, func(tx *store.Tx, now time.Time) error {
		owners, err := model.ownerIDs(ctx, tx, usernames)
		if err == nil {
			secrets, err = model.issue(ctx, tx, actor, owners, now)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return secrets, nil
}

func (t NewToken) scope() access.Scope { return cmp.Or(t.Scope, access.Full) }

// issue checks the token, and stores one like it for each owner.
func (t NewToken) issue(ctx context.Context, tx *store.Tx, actor access.Actor, owners []int, now time.Time) ([]string, error) {
	name := strings.TrimSpace(t.Name)
	if t.ExpiresAt != nil && !t.ExpiresAt.After(now) {
		return nil, fault.New(fault.InvalidInput, "A token must expire in the future.").On("expiresAt")
	}
	if err := cmp.Or(checkLine("name", name), CheckChoice("scope", t.scope()), t.checkPlace(ctx, tx)); err != nil {
		return nil, err
	}
	secrets := store.Column(owners, func(int) string { return tokenPrefix + rand.Text() })
	var statements pgx.Batch
	statements.Queue(`
		INSERT INTO credentials (user_id, hash, kind, name, scope, place_id, created_at, expires_at)
		SELECT *, 'token', nullif($3, ''), $4::text, nullif($5::bigint, 0), $6::timestamptz, $7::timestamptz
		FROM unnest($1::bigint[], $2::bytea[])`,
		owners, store.Column(secrets, hashOf), name, string(t.scope()), cmp.Or(t.BuildingID, t.RoomID), now, t.ExpiresAt)
	audit.Queue(&statements, store.Column(owners, func(owner int) *audit.Entry {
		return &audit.Entry{At: now, Action: "token.create", ActorID: actor.UserID, UserID: owner, RoomID: t.RoomID, To: string(t.scope())}
	}))
	return secrets, tx.Send(ctx, &statements)
}

func (t NewToken) checkPlace(ctx context.Context, tx *store.Tx) error {
	check := func(thing fault.Phrase, field string, id int, needed bool, exists func(context.Context) (bool, error)) error {
		switch {
		case !needed && id == 0:
			return nil
		case !needed:
			return fault.New(fault.InvalidInput, "A %s token takes no %s.", t.scope(), thing).On(field)
		case id == 0:
			return fault.New(fault.InvalidInput, "A %s token needs a %s.", t.scope(), thing).On(field)
		}
		if found, err := exists(ctx); found || err != nil {
			return err
		}
		return fault.New(fault.NotFound, "There is no such %s.", thing).On(field)
	}
	return cmp.Or(
		check(fault.Say("building"), "buildingId", t.BuildingID, t.Scope.ServesBuilding(), tx.Building.Query().Where(building.ID(t.BuildingID)).Exist),
		check(fault.Say("room"), "roomId", t.RoomID, t.Scope.ServesRoom(), tx.Room.Query().Where(room.ID(t.RoomID)).Exist),
	)
}

// refuseOwner explains why the person found under that name could not use the token, if so.
func (t NewToken) refuseOwner(person *ent.User, username string) *fault.Error {
	refusal := requireActive(person, username)
	if refusal == nil && t.scope() != access.Full && person.Role != access.Admin {
		return fault.New(fault.InvalidState, "A device's token belongs to an admin, and %q is not one.", username)
	}
	return refusal
}

// ownerIDs returns the id of each username, in order.
func (t NewToken) ownerIDs(ctx context.Context, tx *store.Tx, usernames []string) ([]int, error) {
	keys := store.Column(usernames, UsernameKey)
	people, err := tx.User.Query().
		// One array, since a statement takes at most 65,535 parameters.
		Where(func(query *entsql.Selector) { query.Where(entsql.ExprP("username_key = ANY($1)", keys)) }).
		Select(user.FieldUsernameKey, user.FieldActive, user.FieldRole).
		All(ctx)
	if err != nil {
		return nil, err
	}
	byKey := store.ByKey(people, func(person *ent.User) string { return person.UsernameKey })
	ids := make([]int, len(keys))
	for i, key := range keys {
		if refusal := t.refuseOwner(byKey[key], usernames[i]); refusal != nil {
			return nil, refusal.On("usernames")
		}
		ids[i] = byKey[key].ID
	}
	return ids, nil
}
