package selection

import (
	"sync"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/recommend"
	"github.com/carrel-app/carrel/internal/rules"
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

	// index is made by the first search, and kept until indexUntil, since a supervisor may be renamed.
	indexing   sync.Mutex
	index      *recommend.Index
	indexUntil time.Time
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
