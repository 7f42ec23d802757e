package account

import (
	"context"
	"reflect"

	"entgo.io/ent/dialect/sql/sqlgraph"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// Save stores what Apply made of a person who is locked, and ends the credentials that this outdates. The caller
// authorises and audits. It fails with AlreadyExists.
func Save(ctx context.Context, tx *store.Tx, was, next *ent.User) (*ent.User, error) {
	update := tx.User.UpdateOneID(was.ID)
	if next.Name == nil {
		update.ClearName()
	}
	if next.Email == nil {
		update.ClearEmail()
	}
	setDetails(update.Mutation(), next)
	person, err := update.Save(ctx)
	switch {
	case err != nil:
		return nil, explainTaken(err, next.Username)
	case !person.Active:
		err = revoke(ctx, tx, person.ID, everyKind...)
	case person.Role != was.Role || was.Email != nil && !reflect.DeepEqual(person.Email, was.Email):
		// Whoever made a reader's password link may not be allowed one for the role that they now get, and the old
		// address may have been someone else's.
		err = revoke(ctx, tx, person.ID, credential.KindPasswordLink)
	}
	if err != nil {
		return nil, err
	}
	return person, spendSetupLinks(ctx, tx, person)
}

func setDetails(m *ent.UserMutation, person *ent.User) {
	m.SetUsername(person.Username)
	m.SetUsernameKey(person.UsernameKey)
	m.SetRole(person.Role)
	m.SetLanguage(person.Language)
	m.SetActive(person.Active)
	if person.Name != nil {
		m.SetName(*person.Name)
	}
	if person.Email != nil {
		m.SetEmail(*person.Email)
	}
	// Nil would be stored as JSON's null, which SQL cannot take apart.
	if person.Groups != nil {
		m.SetGroups(person.Groups)
	}
	if person.Attributes != nil {
		m.SetAttributes(person.Attributes)
	}
}

func explainTaken(err error, username string) error {
	if sqlgraph.IsUniqueConstraintError(err) {
		return fault.New(fault.AlreadyExists, "There is already an account named %q.", username).On("username")
	}
	return err
}
