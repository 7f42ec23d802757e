package account

import (
	"context"
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// Tokens returns a page of a person's API tokens, or of everyone's for 0, newest first and with their owners.
// Only admins may call it.
func (s *Service) Tokens(ctx context.Context, actor access.Actor, userID int, page store.Page) (store.Paged[*ent.Credential], error) {
	if err := actor.Require(access.Admin); err != nil {
		return store.Paged[*ent.Credential]{}, err
	}
	query := tokens(s.db.Client)
	if userID != 0 {
		query.Where(credential.UserID(userID))
	}
	rows, err := query.WithUser().Modify(page.Select).All(ctx)
	found := store.Cut(page, rows)
	// An owner may have been erased between the two reads.
	found.Rows = slices.DeleteFunc(found.Rows, func(token *ent.Credential) bool { return token.Edges.User == nil })
	return found, err
}

// Token returns an API token to an admin. For anyone else it is nil, as if there were none.
func (s *Service) Token(ctx context.Context, actor access.Actor, id int) (*ent.Credential, error) {
	if !actor.Is(access.Admin) {
		return nil, nil
	}
	return store.Absent(tokens(s.db.Client).Where(credential.ID(id)).Only(ctx))
}

// RevokeToken ends an API token at once. Only admins may. It fails with NotFound.
func (s *Service) RevokeToken(ctx context.Context, actor access.Actor, id int) error {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	return s.write(ctx, func(tx *store.Tx, now time.Time) error {
		token, err := tokens(tx.Client).Where(credential.ID(id)).ForUpdate().Only(ctx)
		if ent.IsNotFound(err) {
			return fault.New(fault.NotFound, "There is no such token.").On("id")
		}
		if err != nil {
			return err
		}
		if err := tx.Credential.DeleteOne(token).Exec(ctx); err != nil {
			return err
		}
		return audit.Write(ctx, tx, &audit.Entry{At: now, Action: "token.revoke", ActorID: actor.UserID, UserID: token.UserID, From: string(token.Scope)})
	})
}

func tokens(db *ent.Client) *ent.CredentialQuery {
	return db.Credential.Query().Where(credential.KindEQ(credential.KindToken))
}
