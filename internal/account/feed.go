package account

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/store"
)

// CreateFeed returns the secret of a new calendar feed of the actor's, and ends their earlier one. It opens nothing else.
func (s *Service) CreateFeed(ctx context.Context, actor access.Actor) (string, error) {
	secret := rand.Text()
	return secret, s.replaceFeed(ctx, actor, "feed.create", func(tx *store.Tx, now time.Time) error {
		return tx.Credential.Create().SetKind(credential.KindFeed).SetUserID(actor.UserID).SetHash(hashOf(secret)).SetCreatedAt(now).Exec(ctx)
	})
}

// RevokeFeed ends the actor's calendar feed, if they have one.
func (s *Service) RevokeFeed(ctx context.Context, actor access.Actor) error {
	return s.replaceFeed(ctx, actor, "feed.revoke", func(*store.Tx, time.Time) error { return nil })
}

func (s *Service) replaceFeed(ctx context.Context, actor access.Actor, action string, create func(*store.Tx, time.Time) error) error {
	if err := actor.Require(access.Reader); err != nil {
		return err
	}
	return s.write(ctx, func(tx *store.Tx, now time.Time) error {
		if _, err := tx.User.Query().Where(user.ID(actor.UserID)).ForUpdate().OnlyID(ctx); err != nil {
			return err
		}
		if err := revoke(ctx, tx, actor.UserID, credential.KindFeed); err != nil {
			return err
		}
		if err := create(tx, now); err != nil {
			return err
		}
		return audit.Write(ctx, tx, &audit.Entry{At: now, Action: action, ActorID: actor.UserID, UserID: actor.UserID})
	})
}

// FeedOwner returns the active person whose calendar feed has that secret, or nil.
func (s *Service) FeedOwner(ctx context.Context, secret string) (*ent.User, error) {
	return store.Absent(s.db.Credential.Query().Where(credential.Hash(hashOf(secret)), credential.KindEQ(credential.KindFeed)).
		QueryUser().Where(user.Active(true)).Only(ctx))
}
