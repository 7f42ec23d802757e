package account

import (
	"cmp"
	"context"
	"strings"
	"time"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/store"
)

// RequestReset mails a link that sets a password, for anyone, to the active accounts with that username or address.
// It says nothing of whether there are any. Those who sign in only through the identity provider get none, since
// it would let them round the provider. It fails with InvalidState if there is no mail server.
func (s *Service) RequestReset(ctx context.Context, name string) error {
	if err := cmp.Or(s.requireMail(), CheckUsername(name)); err != nil {
		return err
	}
	return s.writeForStranger(ctx, func(tx *store.Tx, now time.Time) error {
		_, err := s.queueResets(ctx, tx, strings.TrimSpace(name), now)
		return err
	})
}

// queueResets reports whether any account has that username or address.
func (s *Service) queueResets(ctx context.Context, tx *store.Tx, name string, now time.Time) (known bool, err error) {
	const mostSharingAnAddress = 5
	byAddress := func(query *entsql.Selector) {
		query.Where(entsql.P(func(b *entsql.Builder) { b.WriteString(`lower(email) = lower(`).Arg(name).WriteString(`)`) }))
	}
	people, err := tx.User.Query().Where(user.Or(user.UsernameKey(UsernameKey(name)), byAddress)).
		Order(user.ByID()).Limit(mostSharingAnAddress).All(ctx)
	if err != nil {
		return false, err
	}
	for _, person := range people {
		if !person.Active || person.Email == nil || person.Subject != "" && person.PasswordHash == "" {
			continue
		}
		more, err := mayMail(ctx, tx, *person.Email, now, credential.UserID(person.ID), credential.Name(resetName))
		if more {
			err = s.queueLink(ctx, tx, reset.draft(tx, resetName, now).SetUserID(person.ID))
		}
		if err != nil {
			return false, err
		}
	}
	return len(people) > 0, nil
}
