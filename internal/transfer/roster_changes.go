package transfer

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/store"
)

// rosterChanges is the difference between a roster and the stored accounts.
type rosterChanges struct {
	created, updated []*person
	// stored has each updated person as they were, by key.
	stored      map[string]*person
	deactivated []int
	unchanged   int
	// keptAdmins are the admins who remain when others are demoted. Their locks keep two imports from each
	// demoting the one on whom the other relies.
	keptAdmins []int
}

func (r *roster) compare(ctx context.Context, tx *store.Tx) (*rosterChanges, error) {
	people, err := r.load(ctx, tx)
	if err != nil {
		return nil, err
	}
	c := &rosterChanges{stored: store.ByKey(people, func(p *person) string { return p.key })}
	listed := make(map[string]*entry, len(r.entries))
	for _, e := range r.entries {
		listed[e.key] = e
		if was := c.stored[e.key]; was == nil {
			c.created = append(c.created, r.apply(e, person{username: r.table.Text(e.Row, "username"), key: e.key}))
		} else if next := r.apply(e, *was); next.differences(was) != nil {
			c.updated = append(c.updated, next)
		} else {
			c.unchanged++
		}
	}

	var admins []int
	var demotion *entry
	for _, p := range people {
		switch e := listed[p.key]; {
		case !p.active:
		case p.role == access.Admin && e != nil && e.role != "" && e.role != access.Admin:
			demotion = e
		case p.role == access.Admin:
			admins = append(admins, p.id)
		case p.role == access.Reader && e == nil && r.deactivateMissing:
			c.deactivated = append(c.deactivated, p.id)
		}
	}
	if demotion != nil {
		// An admin whom this same file appoints does not count: they may have no way to sign in yet.
		if c.keptAdmins = admins; admins == nil {
			r.table.Reject(demotion.Number, "role", "%q is the last admin. Make someone else an admin first.", r.table.Text(demotion.Row, "username"))
		}
	}
	return c, r.table.Err()
}

// load reads those who are listed, the admins, and everyone who could be deactivated.
func (r *roster) load(ctx context.Context, tx *store.Tx) (people []*person, err error) {
	var statements pgx.Batch
	statements.Queue(`
		SELECT id, username_key, coalesce(name, ''), coalesce(email, ''), role, groups, attributes, active
		FROM users LEFT JOIN unnest($1::text[]) AS listed (key) ON key = username_key
		WHERE key IS NOT NULL OR (active AND (role = $2 OR $3))`,
		store.Column(r.entries, func(e *entry) string { return e.key }), string(access.Admin), r.deactivateMissing,
	).Query(func(rows pgx.Rows) (err error) {
		people, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (*person, error) {
			p := new(person)
			return p, row.Scan(&p.id, &p.key, &p.name, &p.email, (*string)(&p.role), &p.groups, &p.attributes, &p.active)
		})
		return err
	})
	err = tx.Send(ctx, &statements)
	return people, err
}

func (c *rosterChanges) none() bool { return len(c.created)+len(c.updated)+len(c.deactivated) == 0 }

// locks returns the existing people on whom the changes depend, in order of id.
func (c *rosterChanges) locks() []int {
	ids := slices.Concat(store.Column(c.updated, func(p *person) int { return p.id }), c.deactivated, c.keptAdmins)
	slices.Sort(ids)
	return ids
}

const personRows = `unnest($1::bigint[], $2::text[], $3::text[], $4::text[], $5::text[], $6::text[], $7::text[], $8::text[])
	AS new (id, username, key, name, email, role, groups, attributes)`

const personDetails = `nullif(new.name, ''), nullif(new.email, ''), new.role, nullif(new.groups, '')::jsonb, nullif(new.attributes, '')::jsonb`

func (c *rosterChanges) write(ctx context.Context, tx *store.Tx, actor access.Actor) error {
	now, err := tx.Now(ctx)
	if err != nil {
		return err
	}
	var statements pgx.Batch
	statements.Queue(`UPDATE users SET active = false WHERE id = ANY($1)`, c.deactivated)
	statements.Queue(`DELETE FROM credentials WHERE user_id = ANY($1)`, c.deactivated)
	// Whoever made a reader's password link may not be allowed one for the role that they now get, and the old
	// address may have been someone else's.
	statements.Queue(`
		DELETE FROM credentials USING users, `+personRows+`
		WHERE users.id = new.id AND (users.role <> new.role OR users.email <> new.email) AND user_id = users.id AND kind = 'password_link'`, personColumns(c.updated)...)
	statements.Queue(`
		UPDATE users SET (name, email, role, groups, attributes, active) = (`+personDetails+`, true)
		FROM `+personRows+` WHERE users.id = new.id`, personColumns(c.updated)...)
	statements.Queue(`
		INSERT INTO users (username, username_key, name, email, role, groups, attributes, created_at)
		SELECT username, key, `+personDetails+`, $9 FROM `+personRows+` RETURNING id`, append(personColumns(c.created), now)...,
	).Query(c.number)
	// The first admin's link is spent once there is an admin, however they came to be.
	statements.Queue(`DELETE FROM credentials WHERE kind = $1 AND EXISTS (SELECT FROM users WHERE role = $2 AND active)`,
		string(credential.KindSetupLink), string(access.Admin))
	if err := tx.Send(ctx, &statements); err != nil {
		return err
	}
	return audit.Write(ctx, tx, c.log(actor, now)...)
}

// number gives the new people their ids.
func (c *rosterChanges) number(rows pgx.Rows) error {
	ids, err := pgx.CollectRows(rows, pgx.RowTo[int])
	if taken, ok := errors.AsType[*pgconn.PgError](err); ok && taken.ConstraintName == "users_username_key_key" {
		return overtaken()
	}
	for i, id := range ids {
		c.created[i].id = id
	}
	return err
}

// log names the details that changed, and not their values: the audit log is kept for ever.
func (c *rosterChanges) log(actor access.Actor, now time.Time) (entries []*audit.Entry) {
	add := func(id int, entry audit.Entry) {
		entry.At, entry.ActorID, entry.UserID = now, actor.UserID, id
		entries = append(entries, &entry)
	}
	for _, p := range c.created {
		add(p.id, audit.Entry{Action: "user.create", To: string(p.role)})
	}
	for _, p := range c.updated {
		was := c.stored[p.key]
		entry := audit.Entry{
			Action: "user.update", From: string(was.role), To: string(p.role),
			Reason: "The roster changed: " + strings.Join(p.differences(was), ", ") + ".",
		}
		if !was.active {
			entry.Action = "user.reactivate"
		}
		add(p.id, entry)
	}
	for _, id := range c.deactivated {
		add(id, audit.Entry{Action: "user.deactivate", Reason: "The roster left them out."})
	}
	return entries
}

func personColumns(people []*person) []any {
	return []any{
		store.Column(people, func(p *person) int64 { return int64(p.id) }),
		store.Column(people, func(p *person) string { return p.username }),
		store.Column(people, func(p *person) string { return p.key }),
		store.Column(people, func(p *person) string { return p.name }),
		store.Column(people, func(p *person) string { return p.email }),
		store.Column(people, func(p *person) string { return string(p.role) }),
		store.Column(people, func(p *person) string { return jsonUnlessEmpty(p.groups) }),
		store.Column(people, func(p *person) string { return jsonUnlessEmpty(p.attributes) }),
	}
}

func jsonUnlessEmpty[T []string | map[string]string](texts T) string {
	if len(texts) == 0 {
		return ""
	}
	return store.JSON(texts)
}
