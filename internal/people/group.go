package people

import (
	"cmp"
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent/predicate"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
)

// Group is a name in people's lists. It exists while it has a member, active or not.
type Group struct {
	Name string
	Size int
}

// GroupChange renames a group, and changes who is in it.
type GroupChange struct {
	Rename      *string
	Add, Remove []int
}

// Groups lists the groups by name. Only staff may call it.
func (s *Service) Groups(ctx context.Context, actor access.Actor) ([]Group, error) {
	if err := actor.Require(access.Staff); err != nil {
		return nil, err
	}
	rows, err := s.db.Pool.Query(ctx, `
		SELECT listed.name, sum(people)::bigint
		FROM (SELECT groups, count(*) AS people FROM users GROUP BY groups) AS lists, jsonb_array_elements_text(nullif(groups, 'null')) AS listed (name)
		GROUP BY listed.name ORDER BY listed.name`)
	if err != nil {
		return nil, err
	}
	return pgx.CollectRows(rows, pgx.RowToStructByPos[Group])
}

// UpdateGroup changes a group, which its first member creates. Only admins may. It fails with InvalidInput,
// NotFound, AlreadyExists, Busy, or InvalidState for renaming one that an eligibility rule names.
func (s *Service) UpdateGroup(ctx context.Context, actor access.Actor, name string, change GroupChange) (Group, error) {
	r := regrouping{
		from: sheet.Tidy(name), to: sheet.Tidy(*cmp.Or(change.Rename, &name)),
		add: setOf(change.Add), remove: setOf(change.Remove),
	}
	if err := cmp.Or(actor.Require(access.Admin), account.CheckGroup("name", r.from), account.CheckGroup("rename", r.to)); err != nil {
		return Group{}, err
	}
	if slices.ContainsFunc(change.Add, func(id int) bool { return r.remove[id] }) {
		return Group{}, fault.New(fault.InvalidInput, "Somebody is to be both added and removed.").On("remove")
	}
	return s.regroup(ctx, actor, r)
}

// DeleteGroup takes everyone out of a group. Only admins may. It fails with InvalidInput, NotFound, Busy, or
// InvalidState if an eligibility rule names it.
func (s *Service) DeleteGroup(ctx context.Context, actor access.Actor, name string) error {
	name = sheet.Tidy(name)
	if err := cmp.Or(actor.Require(access.Admin), account.CheckGroup("name", name)); err != nil {
		return err
	}
	_, err := s.regroup(ctx, actor, regrouping{from: name})
	return err
}

// inGroup finds the members first. Asked for a few, PostgreSQL would pass over the index and hope to meet them soon.
func inGroup(name string) predicate.User {
	return store.Holds(`id = ANY(ARRAY(SELECT id FROM users WHERE groups @> to_jsonb(?::text)))`, name)
}

func setOf(ids []int) map[int]bool {
	set := make(map[int]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return set
}
