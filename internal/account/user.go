package account

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"entgo.io/ent/dialect/sql/sqlgraph"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// NewUser describes an account. Only the username is required.
type NewUser struct {
	Username string
	// Role is Reader if empty.
	Role        access.Role
	Name, Email string
	// Password, if empty, is left for the person to set through a link.
	Password string
}

func (u NewUser) check() error {
	if u.Role != "" && !slices.Contains(u.Role.Values(), string(u.Role)) {
		return fault.New(fault.InvalidInput, "%q is not a role.", u.Role).On("role")
	}
	return cmp.Or(CheckUsername(u.Username), checkText("name", u.Name), checkText("email", u.Email))
}

// Add creates an account. Only admins may. It fails with InvalidInput or AlreadyExists.
func (s *Service) Add(ctx context.Context, actor access.Actor, input NewUser) (person *ent.User, err error) {
	if err := cmp.Or(actor.Require(access.Admin), input.check()); err != nil {
		return nil, err
	}
	var hash string
	if input.Password != "" {
		if hash, err = s.hasher.hashNew(ctx, input.Password); err != nil {
			return nil, err
		}
	}
	err = s.write(ctx, func(tx *store.Tx, now time.Time) error {
		person, err = createUser(ctx, tx, actor, input, hash, now)
		return err
	})
	if err != nil {
		return nil, err
	}
	return person, nil
}

// User returns an account to its owner and to staff. For anyone else it is nil, as if there were none.
func (s *Service) User(ctx context.Context, actor access.Actor, id int) (*ent.User, error) {
	if !actor.Sees(id) {
		return nil, nil
	}
	return s.users.Get(ctx, id)
}

func (s *Service) fetchUsers(ctx context.Context, ids []int) (map[int]*ent.User, error) {
	people, err := s.db.User.Query().Where(user.IDIn(ids...)).All(ctx)
	return store.ByKey(people, func(person *ent.User) int { return person.ID }), err
}

func createUser(ctx context.Context, tx *store.Tx, actor access.Actor, input NewUser, passwordHash string, now time.Time) (*ent.User, error) {
	username := strings.TrimSpace(input.Username)
	person, err := tx.User.Create().
		SetUsername(username).
		SetUsernameKey(UsernameKey(username)).
		SetRole(cmp.Or(input.Role, access.Reader)).
		SetNillableName(unlessBlank(input.Name)).
		SetNillableEmail(unlessBlank(input.Email)).
		SetNillablePasswordHash(unlessBlank(passwordHash)).
		SetCreatedAt(now).
		Save(ctx)
	if sqlgraph.IsUniqueConstraintError(err) {
		return nil, fault.New(fault.AlreadyExists, "There is already an account named %q.", username).On("username")
	}
	if err != nil {
		return nil, err
	}
	if person.Role == access.Admin {
		// Otherwise the setup links would work again if this admin were deactivated.
		if _, err := tx.Credential.Delete().Where(credential.KindEQ(credential.KindSetupLink)).Exec(ctx); err != nil {
			return nil, err
		}
	}
	return person, audit.Write(ctx, tx, &audit.Entry{
		At: now, Action: "user.create", ActorID: actor.UserID, UserID: person.ID, To: string(person.Role),
	})
}

// requireActive explains why nothing can be issued to the person found under that name, if so.
func requireActive(person *ent.User, username string) *fault.Error {
	switch {
	case person == nil:
		return fault.New(fault.NotFound, "There is no account named %q.", username)
	case !person.Active:
		return fault.New(fault.InvalidState, "The account %q is deactivated.", username)
	default:
		return nil
	}
}

func unlessBlank(text string) *string {
	if text = strings.TrimSpace(text); text == "" {
		return nil
	}
	return &text
}
