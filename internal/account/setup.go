package account

import (
	"context"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

const setupLinkLife = 24 * time.Hour

// SetupCode returns a code for CreateAdmin that lasts a day, or "" if there is an active admin. It is for the
// server's own console. Earlier codes stay good, since each node prints its own.
func (s *Service) SetupCode(ctx context.Context) (code string, err error) {
	err = s.write(ctx, func(tx *store.Tx, now time.Time) error {
		if done, err := hasAdmin(ctx, tx.Client); done || err != nil {
			return err
		}
		code, err = issue(ctx, tx, credential.KindSetupLink, 0, now, setupLinkLife)
		return err
	})
	return code, err
}

// CreateAdmin makes the first admin for whoever has a setup code, and signs them in. It fails with LinkExpired
// once there is an active admin, and with InvalidInput or AlreadyExists, which leave the code good.
func (s *Service) CreateAdmin(ctx context.Context, code, username, password string) (*Session, error) {
	now, err := s.db.Now(ctx)
	if err != nil {
		return nil, err
	}
	// A stranger must not be able to make us hash.
	if err := checkSetupCode(ctx, s.db.Client, code, now); err != nil {
		return nil, err
	}
	admin, err := draft(Change{Username: &username, Role: new(access.Admin)})
	if err != nil {
		return nil, err
	}
	if admin.PasswordHash, err = s.hashNew(ctx, password); err != nil {
		return nil, err
	}
	return s.startSession(ctx, func(tx *store.Tx, now time.Time) (*ent.User, error) {
		// Rivals may hold different codes, so they queue on the one row that they all share.
		if _, err := tx.Installation.Query().ForUpdate().Only(ctx); err != nil {
			return nil, err
		}
		if err := checkSetupCode(ctx, tx.Client, code, now); err != nil {
			return nil, err
		}
		return createUser(ctx, tx, access.Operator(), admin, now)
	})
}

func checkSetupCode(ctx context.Context, db *ent.Client, code string, now time.Time) error {
	link, err := findLink(ctx, db, credential.KindSetupLink, code, now)
	if err != nil {
		return err
	}
	switch done, err := hasAdmin(ctx, db); {
	case err != nil:
		return err
	case done:
		return fault.New(fault.LinkExpired, "Carrel has an admin already. Sign in instead.").On("code")
	case link == nil:
		return fault.New(fault.LinkExpired, "This link is wrong or has expired. Restart the server for a new one.").On("code")
	default:
		return nil
	}
}

// spendSetupLinks ends them if the person is an admin: otherwise they would work again once no admin is active.
func spendSetupLinks(ctx context.Context, tx *store.Tx, person *ent.User) error {
	if !IsAdmin(person) {
		return nil
	}
	_, err := tx.Credential.Delete().Where(credential.KindEQ(credential.KindSetupLink)).Exec(ctx)
	return err
}

// IsAdmin reports whether the person is an active admin.
func IsAdmin(person *ent.User) bool { return person.Active && person.Role == access.Admin }

func hasAdmin(ctx context.Context, db *ent.Client) (bool, error) {
	return db.User.Query().Where(user.RoleEQ(access.Admin), user.Active(true)).Exist(ctx)
}
