// Package selection gives out thesis topics, in rounds: first come first served, or by everyone's ranked choices.
// Every change takes its round's lock, and every read goes through the round's board; see docs/selection.md.
package selection

import (
	"context"
	"log/slog"
	"sync"
	"time"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/pick"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/limit"
	"github.com/carrel-app/carrel/internal/live"
	"github.com/carrel-app/carrel/internal/notify"
	"github.com/carrel-app/carrel/internal/store"
)

const (
	maxBatch  = 512
	maxQueued = 4_096
	// learnEvery is how long a new choice takes to count in recommendations.
	learnEvery = 10 * time.Second
)

// Options are the service's settings.
type Options struct {
	// Rate limits each account's attempts to pick a topic.
	Rate limit.Rate
	// SharedLimits is nil on a single node.
	SharedLimits *limit.Shared
	Log          *slog.Logger
}

// Service runs rounds.
type Service struct {
	db       *store.DB
	hub      *live.Hub
	notices  *notify.Service
	log      *slog.Logger
	attempts *limit.Limiter
	commands *store.Batcher[*command]

	// latest has each round's newest *Board on this node, and advisers its *adviser.
	latest, advisers sync.Map

	boards     *store.Lookup[int, *Board]
	people     *store.Lookup[int, *ent.User]
	picks      *store.Lookup[int, *ent.Pick]
	records    *store.Lookup[int, *record]
	applicants *store.Lookup[int, []*Applicant]
	// These find the round that a row is in.
	topicRounds, supervisorRounds *store.Lookup[int, int]
}

// New returns a service. Deadlines take effect unprompted only while Run runs on some node.
func New(db *store.DB, hub *live.Hub, notices *notify.Service, options Options) *Service {
	s := &Service{db: db, hub: hub, notices: notices, log: options.Log}
	s.attempts = &limit.Limiter{Name: fault.Say("attempts to pick a topic"), Rate: options.Rate, Clock: db.Clock(), Shared: options.SharedLimits}
	s.commands = store.NewBatcher(maxBatch, maxQueued, s.runBatch)
	s.boards, s.records, s.applicants = store.NewLookup(s.fetchBoards), store.NewLookup(s.fetchRecords), store.NewLookup(s.fetchApplicants)
	s.people = store.NewLookup(func(ctx context.Context, ids []int) (map[int]*ent.User, error) {
		return loadPeople(ctx, db.Client, ids)
	})
	s.picks = store.NewLookup(func(ctx context.Context, ids []int) (map[int]*ent.Pick, error) {
		rows, err := db.Pick.Query().Where(among(pick.FieldID, ids)).All(ctx)
		return store.ByKey(rows, func(p *ent.Pick) int { return p.ID }), err
	})
	s.topicRounds, s.supervisorRounds = s.roundOf("topics"), s.roundOf("supervisors")
	return s
}

// Run settles what is due and keeps recommendations fresh, until ctx ends.
func (s *Service) Run(ctx context.Context) {
	var learning sync.WaitGroup
	defer learning.Wait()
	learning.Go(func() { store.Every(ctx, learnEvery, s.log, "learn from students' choices", s.Learn) })
	store.Every(ctx, time.Second, s.log, "settle rounds", s.Sweep)
}

func (s *Service) roundOf(table string) *store.Lookup[int, int] {
	return store.NewLookup(func(ctx context.Context, ids []int) (map[int]int, error) {
		rounds := make(map[int]int, len(ids))
		rows, _ := s.db.Pool.Query(ctx, `SELECT id, round_id FROM `+table+` WHERE id = ANY($1)`, ids)
		return rounds, pairs(rows, rounds)
	})
}

// roundOfTopic asks the database only about a topic that this node has not met, since a topic never changes its round.
func (s *Service) roundOfTopic(ctx context.Context, id int) (int, error) {
	for _, each := range s.latest.Range {
		if b := each.(*Board); b.topic[id] != nil {
			return b.ID, nil
		}
	}
	return s.topicRounds.Get(ctx, id)
}

// loadPeople reads what a round needs to know of them.
func loadPeople(ctx context.Context, db *ent.Client, ids []int) (map[int]*ent.User, error) {
	rows, err := db.User.Query().Where(among(user.FieldID, ids)).Select(personFields()...).All(ctx)
	return store.ByKey(rows, func(person *ent.User) int { return person.ID }), err
}

func personFields() []string {
	return []string{user.FieldUsername, user.FieldUsernameKey, user.FieldName, user.FieldEmail, user.FieldGroups, user.FieldAttributes, user.FieldActive}
}

// among passes one array, since a statement takes at most 65,535 parameters.
func among[T int | string](column string, values []T) func(*entsql.Selector) {
	return func(query *entsql.Selector) {
		query.Where(entsql.P(func(b *entsql.Builder) { b.WriteString(query.C(column) + " = ANY(").Arg(values).WriteString(")") }))
	}
}
