package account

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/carrel-app/carrel/ent"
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

func unlessEmpty(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
