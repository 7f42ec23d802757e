package people

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// regrouping is one change to a group.
type regrouping struct {
	// to is the name afterwards, or empty if the group is deleted.
	from, to    string
	add, remove map[int]bool
	now         time.Time
}

func (s *Service) regroup(ctx context.Context, actor access.Actor, r regrouping) (_ Group, err error) {
	if r.now, err = s.db.Now(ctx); err != nil {
		return Group{}, err
	}
	// Bookings wait on people's locks, so a first look takes none: it finds those who change.
	changed, group, err := r.plan(ctx, s.db.Client)
	if err != nil {
		return Group{}, err
	}
	people := store.Column(changed, idOf)
	locked := setOf(people)
	err = s.booking.Rearrange(ctx, actor, booking.Edit{People: people, Apply: func(tx *store.Tx) (none booking.Edited, err error) {
		if changed, group, err = r.plan(ctx, tx.Client); err != nil || changed == nil {
			return none, err
		}
		if slices.ContainsFunc(changed, func(person *ent.User) bool { return !locked[person.ID] }) {
			return none, fault.New(fault.Busy, "Someone else changed this group just now. Try again.")
		}
		return none, r.write(ctx, tx, actor, changed)
	}})
	if err != nil {
		return Group{}, err
	}
	return group, nil
}

// plan returns the people who change, with their new lists, and the group that results.
func (r regrouping) plan(ctx context.Context, db *ent.Client) (changed []*ent.User, group Group, err error) {
	people, err := r.load(ctx, db)
	if err != nil {
		return nil, group, err
	}
	group.Name = r.to
	for _, person := range people {
		groups := r.apply(person)
		if slices.Contains(groups, r.to) {
			group.Size++
		}
		if slices.Equal(groups, person.Groups) {
			continue
		}
		if account.CheckGroups(groups) != nil {
			return nil, group, fault.New(fault.InvalidInput, "%q would be in too many groups.", person.Username).On("name")
		}
		person.Groups, changed = groups, append(changed, person)
	}
	return changed, group, nil
}

// load returns the members and those who join, unless the change is refused.
func (r regrouping) load(ctx context.Context, db *ent.Client) ([]*ent.User, error) {
	joining := slices.Collect(maps.Keys(r.add))
	people, err := db.User.Query().
		// One array, since a statement takes at most 65,535 parameters.
		Where(user.Or(inGroup(r.from), store.Holds(`id = ANY(?)`, joining))).
		Select(user.FieldUsername, user.FieldGroups).Order(user.ByID()).All(ctx)
	if err != nil {
		return nil, err
	}
	found := store.ByKey(people, idOf)
	switch {
	case slices.ContainsFunc(joining, func(id int) bool { return found[id] == nil }):
		return nil, nobody("add")
	case len(people) == 0:
		return nil, fault.New(fault.NotFound, "There is no group named %q.", r.from).On("name")
	case r.to == r.from:
		return people, nil
	}
	switch taken, err := db.User.Query().Where(inGroup(r.to)).Exist(ctx); {
	case err != nil:
		return nil, err
	case taken:
		return nil, fault.New(fault.AlreadyExists, "There is already a group named %q.", r.to).On("rename")
	}
	return people, requireUnnamed(ctx, db, r.from, r.now)
}

// apply returns the new list of a member, or of someone who joins.
func (r regrouping) apply(person *ent.User) []string {
	groups := slices.Clone(person.Groups)
	switch at := slices.Index(groups, r.from); {
	case at < 0:
		return append(groups, r.to)
	case r.to == "" || r.remove[person.ID]:
		return slices.Delete(groups, at, at+1)
	default:
		groups[at] = r.to
		return groups
	}
}

func (r regrouping) write(ctx context.Context, tx *store.Tx, actor access.Actor, changed []*ent.User) error {
	lists, err := json.Marshal(store.Column(changed, func(person *ent.User) []string { return person.Groups }))
	if err != nil {
		return err
	}
	var statements pgx.Batch
	statements.Queue(`
		UPDATE users SET groups = new.groups
		FROM ROWS FROM (unnest($1::bigint[]), jsonb_array_elements($2)) AS new (id, groups) WHERE users.id = new.id`,
		store.Column(changed, idOf), lists)
	if err := tx.Send(ctx, &statements); err != nil {
		return err
	}
	entries := store.Column(changed, func(person *ent.User) *audit.Entry {
		return &audit.Entry{Action: "user.update", UserID: person.ID, Reason: "Changed: groups."}
	})
	summary := &audit.Entry{Action: "group.update", From: r.from, To: r.to}
	if r.to == "" {
		summary.Action = "group.delete"
	}
	return audit.Record(ctx, tx, actor, append(entries, summary)...)
}

func idOf(person *ent.User) int { return person.ID }
