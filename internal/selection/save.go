package selection

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/store"
)

// save writes and commits. Every change has an audit entry, so without one there is nothing to write.
func (u *unit) save(ctx context.Context) error {
	if len(u.entries) == 0 {
		return nil
	}
	var statements pgx.Batch
	// Places are returned before they are taken, or a valid batch would trip the checks.
	queueChanged(&statements, slices.Collect(maps.Values(u.changed)))
	queueCreated(&statements, u.created)
	u.queueLists(&statements)
	audit.Queue(&statements, u.entries)
	statements.Queue(`UPDATE rounds SET version = version + 1, revision = revision + $2::boolean::int WHERE id = $1`, u.ID, u.revised)
	return u.tx.Commit(ctx, &statements)
}

// saveChanged writes the changes to picks so far, ahead of the rest.
func (u *unit) saveChanged(ctx context.Context) error {
	if len(u.changed) == 0 {
		return nil
	}
	var statements pgx.Batch
	queueChanged(&statements, slices.Collect(maps.Values(u.changed)))
	clear(u.changed)
	return u.tx.Send(ctx, &statements)
}

func queueChanged(statements *pgx.Batch, picks []*ent.Pick) {
	if len(picks) == 0 {
		return
	}
	statements.Queue(`
		UPDATE picks SET status = new.status, reason = new.reason, ended_at = new.ended_at
		FROM unnest($1::bigint[], $2::text[], $3::text[], $4::timestamptz[]) AS new (id, status, reason, ended_at) WHERE picks.id = new.id`,
		store.Column(picks, func(p *ent.Pick) int { return p.ID }),
		store.Column(picks, func(p *ent.Pick) string { return string(p.Status) }),
		store.Column(picks, func(p *ent.Pick) string { return p.Reason }),
		store.Instants(picks, func(p *ent.Pick) *time.Time { return p.EndedAt }))
}

// queueCreated also fills in the ids. New picks are live, so no two are the same person's.
func queueCreated(statements *pgx.Batch, picks []*ent.Pick) {
	if len(picks) == 0 {
		return
	}
	statements.Queue(`
		INSERT INTO picks (round_id, created_at, topic_id, user_id, status, origin, rank, reason, idempotency_key)
		SELECT $1, $2, * FROM unnest($3::bigint[], $4::bigint[], $5::text[], $6::text[], $7::bigint[], $8::text[], $9::text[])
		RETURNING user_id, id`,
		picks[0].RoundID, picks[0].CreatedAt,
		store.Column(picks, func(p *ent.Pick) int { return p.TopicID }),
		store.Column(picks, func(p *ent.Pick) int { return p.UserID }),
		store.Column(picks, func(p *ent.Pick) string { return string(p.Status) }),
		store.Column(picks, func(p *ent.Pick) string { return string(p.Origin) }),
		store.Column(picks, func(p *ent.Pick) *int { return p.Rank }),
		store.Column(picks, func(p *ent.Pick) string { return p.Reason }),
		store.Column(picks, func(p *ent.Pick) string { return p.IdempotencyKey }),
	).Query(func(rows pgx.Rows) error {
		byStudent := store.ByKey(picks, func(p *ent.Pick) int { return p.UserID })
		var student, id int
		_, err := pgx.ForEachRow(rows, []any{&student, &id}, func() error {
			byStudent[student].ID = id
			return nil
		})
		return err
	})
}

func (u *unit) queueLists(statements *pgx.Batch) {
	if len(u.lists) == 0 {
		return
	}
	students, topics, ranks := flatten(u.lists)
	statements.Queue(`DELETE FROM preferences WHERE round_id = $1 AND user_id = ANY($2)`, u.ID, slices.Collect(maps.Keys(u.lists)))
	statements.Queue(`
		INSERT INTO preferences (round_id, user_id, topic_id, rank) SELECT $1, * FROM unnest($2::bigint[], $3::bigint[], $4::bigint[])`,
		u.ID, students, topics, ranks)
}

// flatten makes columns of several owners' lists.
func flatten(lists map[int][]Ranked) (owners, items, ranks []int) {
	for owner, list := range lists {
		for _, each := range list {
			owners, items, ranks = append(owners, owner), append(items, each.ID), append(ranks, each.Rank)
		}
	}
	return owners, items, ranks
}
