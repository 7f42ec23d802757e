package account

import (
	"context"
	"crypto/rand"
	"time"

	entsql "entgo.io/ent/dialect/sql"
	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// tokenPrefix lets people and secret scanners recognise a leaked token.
const tokenPrefix = "carrel_"

// CreateTokens returns a new API token for each username, in order. Tokens do not expire. Only admins may call
// it. It creates none if any name is invalid (InvalidInput), unknown (NotFound) or deactivated (InvalidState).
func (s *Service) CreateTokens(ctx context.Context, actor access.Actor, usernames []string) ([]string, error) {
	if err := actor.Require(access.Admin); err != nil {
		return nil, err
	}
	for i, username := range usernames {
		if err := CheckUsername(username); err != nil {
			return nil, fault.New(fault.InvalidInput, "Name %d: %v", i+1, err).On("usernames")
		}
	}
	tokens := store.Column(usernames, func(string) string { return tokenPrefix + rand.Text() })
	hashes := store.Column(tokens, hashOf)
	err := s.write(ctx, func(tx *store.Tx, now time.Time) error {
		owners, err := activeIDs(ctx, tx, usernames)
		if err != nil {
			return err
		}
		var statements pgx.Batch
		statements.Queue(`
			INSERT INTO credentials (user_id, hash, kind, created_at)
			SELECT *, 'token', $3::timestamptz FROM unnest($1::bigint[], $2::bytea[])`, owners, hashes, now)
		audit.Queue(&statements, store.Column(owners, func(owner int) *audit.Entry {
			return &audit.Entry{At: now, Action: "token.create", ActorID: actor.UserID, UserID: owner}
		}))
		return tx.Send(ctx, &statements)
	})
	if err != nil {
		return nil, err
	}
	return tokens, nil
}

// activeIDs returns the id of each username, in order.
func activeIDs(ctx context.Context, tx *store.Tx, usernames []string) ([]int, error) {
	keys := store.Column(usernames, UsernameKey)
	people, err := tx.User.Query().
		// One array, since a statement takes at most 65,535 parameters.
		Where(func(query *entsql.Selector) { query.Where(entsql.ExprP("username_key = ANY($1)", keys)) }).
		Select(user.FieldUsernameKey, user.FieldActive).
		All(ctx)
	if err != nil {
		return nil, err
	}
	byKey := store.ByKey(people, func(person *ent.User) string { return person.UsernameKey })
	ids := make([]int, len(keys))
	for i, key := range keys {
		if refusal := requireActive(byKey[key], usernames[i]); refusal != nil {
			return nil, refusal.On("usernames")
		}
		ids[i] = byKey[key].ID
	}
	return ids, nil
}
