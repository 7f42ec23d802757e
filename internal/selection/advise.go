package selection

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/recommend"
	"github.com/carrel-app/carrel/internal/store"
)

// adviser recommends in one round.
type adviser struct {
	// learning is held while a lesson is made, so that a crowd waits for one.
	learning sync.Mutex
	lesson   atomic.Pointer[lesson]
	// shown has an *atomic.Int64 for each topic that this node has suggested.
	shown sync.Map
}

// lesson is what was learnt from a round at one version.
type lesson struct {
	*recommend.Model
	board *Board
	// at has each topic's index in the model, and chosen how many have listed or picked it.
	at     map[int]int
	chosen []int
}

// adviser returns the round's, with a lesson that knows all of the view's topics.
func (s *Service) adviser(ctx context.Context, v *View) (*adviser, error) {
	found, _ := s.advisers.LoadOrStore(v.ID, new(adviser))
	a := found.(*adviser)
	return a, s.teach(ctx, a, v.ID, func(known *Board) bool {
		return known.Revision >= v.Revision || slices.EqualFunc(known.topics, v.topics, func(a, b *ent.Topic) bool { return a.ID == b.ID })
	})
}

// Learn brings recommendations up to date with students' choices and topics' words, in the rounds where this node has made any.
func (s *Service) Learn(ctx context.Context) (err error) {
	for id, a := range s.advisers.Range {
		if latest := s.known(id.(int)); latest != nil {
			err = errors.Join(err, s.teach(ctx, a.(*adviser), latest.ID, func(known *Board) bool { return known.Version >= latest.Version }))
		}
	}
	return err
}

func (s *Service) teach(ctx context.Context, a *adviser, roundID int, recent func(*Board) bool) error {
	upToDate := func() bool {
		known := a.lesson.Load()
		return known != nil && recent(known.board)
	}
	if upToDate() {
		return nil
	}
	a.learning.Lock()
	defer a.learning.Unlock()
	if upToDate() {
		return nil
	}
	var board *Board
	var chosen map[int][]Ranked
	var accounts map[int]*ent.User
	err := s.look(ctx, access.Operator(), roundID, func(b *Board, tx *store.Tx) (err error) {
		if chosen, err = loadLists(ctx, tx, `
			SELECT user_id, topic_id, 0 FROM preferences WHERE round_id = $1
			UNION SELECT user_id, topic_id, 0 FROM picks WHERE round_id = $1 AND user_id IS NOT NULL`, roundID); err != nil {
			return err
		}
		board = b
		accounts, err = loadPeople(ctx, tx.Client, slices.AppendSeq(slices.Collect(maps.Keys(chosen)), maps.Keys(b.grant)))
		return err
	})
	if fault.CodeOf(err) == fault.NotFound {
		s.advisers.Delete(roundID)
		s.latest.Delete(roundID)
	} else if err == nil {
		a.lesson.Store(newLesson(board, chosen, accounts))
	}
	return err
}

func newLesson(b *Board, chosen map[int][]Ranked, accounts map[int]*ent.User) *lesson {
	l := &lesson{board: b, at: positions(b.topics, func(t *ent.Topic) int { return t.ID }), chosen: make([]int, len(b.topics))}
	students := store.Column(slices.Sorted(maps.Keys(chosen)), func(id int) recommend.Student { return l.student(accounts[id], chosen[id]) })
	for _, student := range students {
		for _, at := range student.Chosen {
			l.chosen[at]++
		}
	}
	l.Model = recommend.Fit(b.texts(accounts), students)
	return l
}

// texts returns what can be read about each topic, given the supervisors' accounts.
func (c *catalogue) texts(accounts map[int]*ent.User) []recommend.Topic {
	return store.Column(c.topics, func(t *ent.Topic) recommend.Topic {
		tags := t.Tags
		if person := accounts[c.supervisor[t.SupervisorID].UserID]; person != nil {
			tags = append(slices.Clip(tags), nameOf(person))
		}
		return recommend.Topic{Title: t.Title, Text: t.Description, Tags: tags}
	})
}

// textIndex is kept apart from the recommender, so that a search after an edit need not wait for a whole lesson.
func (s *Service) textIndex(ctx context.Context, b *Board) (*recommend.Index, error) {
	b.indexing.Lock()
	defer b.indexing.Unlock()
	if !b.Now.Before(b.indexUntil) {
		accounts, err := loadPeople(ctx, s.db.Client, slices.Collect(maps.Keys(b.grant)))
		if err != nil {
			return nil, err
		}
		b.index, b.indexUntil = recommend.NewIndex(b.texts(accounts)), b.Now.Add(time.Minute)
	}
	return b.index, nil
}

// student takes a person's cohort from the roster's column of that name, or else from their groups.
func (l *lesson) student(person *ent.User, chosen []Ranked) recommend.Student {
	return recommend.Student{
		Chosen: indexed(chosen, l.at, func(at, _ int) int { return at }),
		Cohort: cmp.Or(person.Attributes["cohort"], strings.Join(slices.Sorted(slices.Values(person.Groups)), "\n")),
	}
}

func (a *adviser) timesShown(topicID int) *atomic.Int64 {
	count, found := a.shown.Load(topicID)
	if !found {
		count, _ = a.shown.LoadOrStore(topicID, new(atomic.Int64))
	}
	return count.(*atomic.Int64)
}
