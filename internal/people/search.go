package people

import (
	"cmp"
	"context"
	"strings"
	"unicode/utf8"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/predicate"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// Filter narrows a search. Its zero fields do not.
type Filter struct {
	// Text is a literal part of a username, a name or an address.
	Text   string
	Role   access.Role
	Group  string
	Active *bool
	// ByUsername orders by that instead of by id, in the page's direction.
	ByUsername bool
}

// Search returns a page of people. Only staff may call it. It fails with InvalidInput or BadInput.
func (s *Service) Search(ctx context.Context, actor access.Actor, filter Filter, page store.Page) (found store.Paged[*ent.User], err error) {
	if err := actor.Require(access.Staff); err != nil {
		return found, err
	}
	var conditions []predicate.User
	if text := strings.TrimSpace(filter.Text); text != "" {
		if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
			return found, fault.New(fault.InvalidInput, "The text contains NUL or is not valid UTF-8.").On("text")
		}
		conditions = append(conditions, mentions(text))
	}
	if group := strings.TrimSpace(filter.Group); group != "" {
		if err := account.CheckGroup("group", group); err != nil {
			return found, err
		}
		conditions = append(conditions, inGroup(group))
	}
	if filter.Role != "" {
		if err := account.CheckChoice("role", filter.Role); err != nil {
			return found, err
		}
		conditions = append(conditions, user.RoleEQ(filter.Role))
	}
	if filter.Active != nil {
		conditions = append(conditions, user.Active(*filter.Active))
	}
	order := page.Select
	if filter.ByUsername {
		if order, err = s.byUsername(ctx, page); err != nil {
			return found, err
		}
	}
	var rows []*ent.User
	err = s.db.Search(ctx, func(tx *store.Tx) (err error) {
		rows, err = tx.User.Query().Where(conditions...).Modify(order).All(ctx)
		return err
	})
	return store.Cut(page, rows), err
}

var likeSigns = strings.NewReplacer(`\`, `\\`, `%`, `\%`, `_`, `\_`)

// mentions looks in one column that has the username, the name and the address. Beyond ASCII, Go folds
// letters in more ways than PostgreSQL may.
func mentions(text string) predicate.User {
	pattern := "%" + likeSigns.Replace(text) + "%"
	sought := store.Holds(`sought LIKE lower(?)`, pattern)
	if utf8.RuneCountInString(text) == len(text) {
		return sought
	}
	return user.Or(sought, store.Holds(`sought LIKE ?`, strings.ToLower(pattern)), user.UsernameKeyContains(account.UsernameKey(text)))
}

func (s *Service) byUsername(ctx context.Context, page store.Page) (func(*entsql.Selector), error) {
	beyond, order := user.UsernameKeyLT, entsql.Desc
	if page.OldestFirst {
		beyond, order = user.UsernameKeyGT, entsql.Asc
	}
	last, err := store.Absent(s.db.User.Get(ctx, page.After))
	if last == nil && page.After != 0 {
		err = cmp.Or(err, store.BadCursor())
	}
	return func(query *entsql.Selector) {
		if last != nil {
			beyond(last.UsernameKey)(query)
		}
		query.OrderBy(order(user.FieldUsernameKey)).Limit(page.Size + 1)
	}, err
}
