package selection

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/supervisor"
	"github.com/carrel-app/carrel/ent/topic"
	"github.com/carrel-app/carrel/internal/store"
)

// fetchBoards reads only the rounds' own rows, unless they show that more has changed.
func (s *Service) fetchBoards(ctx context.Context, ids []int) (map[int]*Board, error) {
	boards, versions := map[int]*Board{}, map[int]int{}
	rows, _ := s.db.Pool.Query(ctx, `SELECT id, version, (`+store.NowSQL+`) FROM rounds WHERE id = ANY($2)`, s.db.Clock().Pinned(), ids)
	var id, version int
	var now time.Time
	if _, err := pgx.ForEachRow(rows, []any{&id, &version, &now}, func() error {
		versions[id] = version
		return nil
	}); err != nil {
		return nil, err
	}
	for id, version := range versions {
		b := s.known(id)
		if b == nil || b.Version != version {
			err := s.db.Snapshot(ctx, func(tx *store.Tx) (err error) {
				b, err = s.read(ctx, tx, peekSQL, id)
				return err
			})
			if err != nil {
				return nil, err
			}
		}
		if b != nil {
			boards[id] = b.at(now)
		}
	}
	return boards, nil
}

func (b Board) at(now time.Time) *Board {
	b.Now = now
	return &b
}

func (s *Service) known(roundID int) *Board {
	found, _ := s.latest.Load(roundID)
	b, _ := found.(*Board)
	return b
}

// The ways to read a round's row: in a snapshot, or under its lock.
const (
	peekSQL = `SELECT version, revision FROM rounds WHERE id = $1`
	lockSQL = peekSQL + ` FOR NO KEY UPDATE`
)

// read opens a transaction's work on a round, and returns its board or nil. That takes one round trip, unless it was revised.
func (s *Service) read(ctx context.Context, tx *store.Tx, how string, id int) (*Board, error) {
	b, taken := &Board{taken: map[int]int{}, load: map[int]int{}}, map[int]int{}
	var version, revision int
	var statements pgx.Batch
	statements.Queue(store.PlanByKey)
	statements.Queue(how, id).QueryRow(func(row pgx.Row) error { return row.Scan(&version, &revision) })
	statements.Queue(store.NowSQL, tx.Clock().Pinned()).QueryRow(func(row pgx.Row) error { return row.Scan(&b.Now) })
	statements.Queue(`SELECT id, taken FROM topics WHERE round_id = $1 AND taken > 0`, id).Query(func(rows pgx.Rows) error { return pairs(rows, taken) })
	err := tx.Send(ctx, &statements)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if known := s.known(id); known != nil && known.Revision == revision {
		b.Round, b.catalogue = new(*known.Round), known.catalogue
		b.Version = version
	} else if b.Round, err = tx.Round.Get(ctx, id); err != nil {
		return nil, err
	} else if b.catalogue, err = readCatalogue(ctx, tx, id); err != nil {
		return nil, err
	}
	for topicID, count := range taken {
		b.count(b.topic[topicID], count)
	}
	s.latest.Store(id, b)
	return b, nil
}

// pairs reads rows of two numbers into a map.
func pairs(rows pgx.Rows, into map[int]int) error {
	var key, value int
	_, err := pgx.ForEachRow(rows, []any{&key, &value}, func() error {
		into[key] = value
		return nil
	})
	return err
}

func readCatalogue(ctx context.Context, tx *store.Tx, roundID int) (_ *catalogue, err error) {
	c := new(catalogue)
	if c.supervisors, err = tx.Supervisor.Query().Where(supervisor.RoundID(roundID)).Order(supervisor.ByID()).All(ctx); err != nil {
		return nil, err
	}
	if c.topics, err = tx.Topic.Query().Where(topic.RoundID(roundID)).Order(topic.ByID()).All(ctx); err != nil {
		return nil, err
	}
	c.topic = store.ByKey(c.topics, func(t *ent.Topic) int { return t.ID })
	c.supervisor = store.ByKey(c.supervisors, func(sv *ent.Supervisor) int { return sv.ID })
	c.grant = store.ByKey(c.supervisors, func(sv *ent.Supervisor) int { return sv.UserID })
	delete(c.grant, 0)
	c.offered = store.Grouped(c.topics, func(t *ent.Topic) int { return t.SupervisorID })
	return c, nil
}
