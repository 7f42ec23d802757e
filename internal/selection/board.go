package selection

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/supervisor"
	"github.com/carrel-app/carrel/ent/topic"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Board is a round at one version, with its supervisors and topics and how full each is. Requests share its
// maps, so only a unit, which has copies, changes them.
type Board struct {
	*ent.Round
	*catalogue
	// Now is when it was read.
	Now time.Time
	// taken counts the live picks by topic, and load by supervisor.
	taken, load map[int]int
}

// catalogue is what stays the same for as long as a round's revision does, so a rush never reads it again.
type catalogue struct {
	// Both lists are in order of id.
	topics      []*ent.Topic
	supervisors []*ent.Supervisor

	topic      map[int]*ent.Topic
	supervisor map[int]*ent.Supervisor
	// grant has the supervisors by person, and offered the topics by supervisor.
	grant   map[int]*ent.Supervisor
	offered map[int][]*ent.Topic
}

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
	c := &catalogue{offered: map[int][]*ent.Topic{}}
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
	for _, t := range c.topics {
		c.offered[t.SupervisorID] = append(c.offered[t.SupervisorID], t)
	}
	return c, nil
}

func (b *Board) count(t *ent.Topic, more int) {
	b.taken[t.ID] += more
	b.load[t.SupervisorID] += more
}

// quotaLeft is how many more students a supervisor takes.
func (b *Board) quotaLeft(sv *ent.Supervisor) int {
	if sv.Absent {
		return 0
	}
	return sv.Quota - b.load[sv.ID]
}

func (b *Board) placesLeft(t *ent.Topic) int {
	return min(t.Capacity-b.taken[t.ID], b.quotaLeft(b.supervisor[t.SupervisorID]))
}

// room fails with TopicFull unless the topic can take one more.
func (b *Board) room(t *ent.Topic) error {
	switch {
	case b.taken[t.ID] >= t.Capacity:
		return fault.New(fault.TopicFull, "%q has no place left.", t.Title).On("topicId")
	case b.placesLeft(t) <= 0:
		return fault.New(fault.TopicFull, "The supervisor of %q takes no more students.", t.Title).On("topicId")
	default:
		return nil
	}
}

// isStudent reports whether a person, who may be nil, can choose in the round.
func (b *Board) isStudent(person *ent.User) bool {
	return person != nil && person.Active && b.grant[person.ID] == nil && admits(b.Eligibility, person)
}

func admits(rule rules.Eligibility, person *ent.User) bool {
	return rule.Admits(rules.Person{Username: person.Username, Groups: person.Groups, Attributes: person.Attributes})
}

// manages reports whether the actor is that supervisor, or an admin.
func (b *Board) manages(actor access.Actor, supervisorID int) bool {
	own := b.grant[actor.Self()]
	return actor.Is(access.Admin) || own != nil && own.ID == supervisorID
}

func (b *Board) requireManages(actor access.Actor, supervisorID int) error {
	if !b.manages(actor, supervisorID) {
		return fault.New(fault.Forbidden, "Only that supervisor and admins may do this.")
	}
	return nil
}

func noRound() error      { return fault.New(fault.NotFound, "There is no such round.") }
func noTopic() error      { return fault.New(fault.NotFound, "There is no such topic.") }
func noPick() error       { return fault.New(fault.NotFound, "There is no such pick.") }
func noPerson() error     { return fault.New(fault.NotFound, "There is no such person.").On("userId") }
func noSupervisor() error { return fault.New(fault.NotFound, "There is no such supervisor.") }
