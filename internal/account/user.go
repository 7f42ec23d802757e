package account

import (
	"cmp"
	"context"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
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

func (u NewUser) change() Change {
	return Change{Username: &u.Username, Role: new(cmp.Or(u.Role, access.Reader)), Name: &u.Name, Email: &u.Email}
}

// Add creates an account. Only admins may. It fails with InvalidInput or AlreadyExists.
func (s *Service) Add(ctx context.Context, actor access.Actor, input NewUser) (*ent.User, error) {
	return s.Create(ctx, actor, input.change(), input.Password)
}

// Create is Add with every detail that an account can have. The password may be empty.
func (s *Service) Create(ctx context.Context, actor access.Actor, details Change, password string) (*ent.User, error) {
	person, err := draft(details)
	if err := cmp.Or(actor.Require(access.Admin), err); err != nil {
		return nil, err
	}
	if password != "" {
		if person.PasswordHash, err = s.hashNew(ctx, password); err != nil {
			return nil, err
		}
	}
	err = s.write(ctx, func(tx *store.Tx, now time.Time) error {
		person, err = createUser(ctx, tx, actor, person, now)
		return err
	})
	if err != nil {
		return nil, err
	}
	return person, nil
}

// draft returns an account that is not stored yet.
func draft(details Change) (*ent.User, error) {
	details.Username = cmp.Or(details.Username, new(""))
	return details.Apply(ent.User{Role: access.Reader, Language: rules.English, Active: true})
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

func createUser(ctx context.Context, tx *store.Tx, actor access.Actor, wanted *ent.User, now time.Time) (*ent.User, error) {
	create := tx.User.Create().SetNillablePasswordHash(unlessEmpty(wanted.PasswordHash)).SetCreatedAt(now)
	setDetails(create.Mutation(), wanted)
	person, err := create.Save(ctx)
	if err != nil {
		return nil, explainTaken(err, wanted.Username)
	}
	if err := spendSetupLinks(ctx, tx, person); err != nil {
		return nil, err
	}
	return person, audit.Write(ctx, tx, &audit.Entry{
		At: now, Action: "user.create", ActorID: actor.UserID, UserID: person.ID, To: string(person.Role),
	})
}

// Named returns the account with that username, for staff. It fails with InvalidInput or NotFound.
func (s *Service) Named(ctx context.Context, actor access.Actor, username string) (*ent.User, error) {
	if err := cmp.Or(actor.Require(access.Staff), CheckUsername(username)); err != nil {
		return nil, err
	}
	person, err := s.db.User.Query().Where(user.UsernameKey(UsernameKey(username))).Only(ctx)
	if ent.IsNotFound(err) {
		return nil, nobodyNamed(username).On("username")
	}
	return person, err
}

func noSuchPerson() *fault.Error { return fault.New(fault.NotFound, "There is no such person.") }

func nobodyNamed(username string) *fault.Error {
	return fault.New(fault.NotFound, "There is no account named %q.", username)
}

// requireActive explains why nothing can be issued to the person found under that name, if so.
func requireActive(person *ent.User, username string) *fault.Error {
	switch {
	case person == nil:
		return nobodyNamed(username)
	case !person.Active:
		return fault.New(fault.InvalidState, "The account %q is deactivated.", username)
	default:
		return nil
	}
}
