package account

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"slices"
	"strings"

	"entgo.io/ent/dialect/sql/sqlgraph"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
)

// Deactivated is why the reservations of a deactivated account end.
const Deactivated = "The account was deactivated."

// Change gives some details of an account. What is nil stays as it is.
type Change struct {
	// An empty Name or Email clears it.
	Username, Name, Email *string
	Role                  *access.Role
	// Groups and Attributes replace the stored ones. An attribute with an empty value is left out.
	Groups     *[]string
	Attributes *map[string]string
	Language   *rules.Language
	Active     *bool
}

// Apply returns the person as the change leaves them, or fails with InvalidInput.
func (c Change) Apply(person ent.User) (_ *ent.User, err error) {
	if c.Username != nil {
		person.Username, person.UsernameKey = strings.TrimSpace(*c.Username), UsernameKey(*c.Username)
		err = CheckUsername(*c.Username)
	}
	if c.Name != nil {
		name := sheet.Tidy(*c.Name)
		person.Name, err = unlessEmpty(name), cmp.Or(err, CheckName(name))
	}
	if c.Email != nil {
		email := strings.TrimSpace(*c.Email)
		person.Email, err = unlessEmpty(email), cmp.Or(err, CheckEmail(email))
	}
	if c.Groups != nil {
		person.Groups = distinct(store.Column(*c.Groups, sheet.Tidy))
		err = cmp.Or(err, CheckGroups(person.Groups))
	}
	if c.Attributes != nil && err == nil {
		person.Attributes, err = tidyAttributes(*c.Attributes)
	}
	person.Role = *cmp.Or(c.Role, &person.Role)
	person.Language = *cmp.Or(c.Language, &person.Language)
	person.Active = *cmp.Or(c.Active, &person.Active)
	if err := cmp.Or(err, CheckChoice("role", person.Role), CheckChoice("language", person.Language)); err != nil {
		return nil, err
	}
	return &person, nil
}

// Differences names the details in which two states of a person differ.
func Differences(a, b *ent.User) (names []string) {
	note := func(name string, same bool) {
		if !same {
			names = append(names, name)
		}
	}
	note("username", a.Username == b.Username)
	note("name", reflect.DeepEqual(a.Name, b.Name))
	note("email", reflect.DeepEqual(a.Email, b.Email))
	note("role", a.Role == b.Role)
	note("groups", slices.Equal(a.Groups, b.Groups))
	note("attributes", maps.Equal(a.Attributes, b.Attributes))
	note("language", a.Language == b.Language)
	note("active", a.Active == b.Active)
	return names
}

func distinct(names []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(names, func(name string) (repeated bool) {
		repeated, seen[name] = seen[name], true
		return repeated
	})
}

func tidyAttributes(given map[string]string) (map[string]string, error) {
	tidy := map[string]string{}
	for name, value := range given {
		name, value = AttributeName(name), sheet.Tidy(value)
		if err := CheckAttribute(name, value); err != nil {
			return nil, err
		}
		if _, twice := tidy[name]; twice {
			return nil, fault.New(fault.InvalidInput, "The attribute %.60q is given twice.", name).On("attributes")
		}
		tidy[name] = value
	}
	maps.DeleteFunc(tidy, func(_, value string) bool { return value == "" })
	return tidy, nil
}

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

func unlessEmpty(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
