package selection

import (
	"cmp"
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/match"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// View is a round as one viewer, who may know of it, sees it.
type View struct {
	*Board
	actor access.Actor
	// student is the viewer, if they can choose in the round.
	student *ent.User
}

// Topic is a topic in a view.
type Topic struct {
	*ent.Topic
	View *View
}

// Supervisor is a supervisor in a view.
type Supervisor struct {
	*ent.Supervisor
	View *View
}

// RoundIDs lists every round, newest first, for anyone signed in. Round says which of them they may see.
func (s *Service) RoundIDs(ctx context.Context, actor access.Actor) ([]int, error) {
	if !actor.Is(access.Reader) {
		return nil, nil
	}
	return s.db.Round.Query().Order(ent.Desc(round.FieldID)).IDs(ctx)
}

// Round returns a round, with every change committed before the call, to its students and supervisors, to those who have
// had a pick in it, and to admins. For anyone else it is nil, as if there were none.
func (s *Service) Round(ctx context.Context, actor access.Actor, id int) (*View, error) {
	if !actor.Is(access.Reader) {
		return nil, nil
	}
	b, err := s.boards.Get(ctx, id)
	if b == nil {
		return nil, err
	}
	v := &View{Board: b, actor: actor}
	person, err := s.people.Get(ctx, actor.Self())
	if err != nil {
		return nil, err
	}
	if b.isStudent(person) {
		v.student = person
	}
	if v.student == nil && !actor.Is(access.Admin) && v.OwnGrant() == nil {
		if p, err := s.OwnPick(ctx, v); p == nil {
			return nil, err
		}
	}
	return v, nil
}

// Again returns a newer view, or nil if the round is gone. It asks again who may see it only if its settings have changed.
func (s *Service) Again(ctx context.Context, v *View) (*View, error) {
	switch b, err := s.boards.Get(ctx, v.ID); {
	case b == nil:
		return nil, err
	case b.Revision != v.Revision:
		return s.Round(ctx, v.actor, v.ID)
	default:
		return &View{b, v.actor, v.student}, nil
	}
}

// RoundOfTopic returns the id of a topic's round, or 0.
func (s *Service) RoundOfTopic(ctx context.Context, id int) (int, error) {
	return s.roundOfTopic(ctx, id)
}

// RoundOfSupervisor returns the id of a supervisor's round, or 0.
func (s *Service) RoundOfSupervisor(ctx context.Context, id int) (int, error) {
	return s.supervisorRounds.Get(ctx, id)
}

// IsStudent reports whether the viewer can choose in the round.
func (v *View) IsStudent() bool { return v.student != nil }

// PickingOpen reports whether students can pick now.
func (v *View) PickingOpen() bool { return v.picking() == nil }

// SeedHash is fixed when the round is made.
func (v *View) SeedHash() string { return match.Commitment(v.Seed) }

// RevealedSeed is nil until the results are published.
func (v *View) RevealedSeed() *string {
	if v.Method == nil {
		return nil
	}
	return &v.Seed
}

// Rule returns the round's eligibility rule to admins.
func (v *View) Rule() (rules.Eligibility, error) {
	if err := v.actor.Require(access.Admin); err != nil {
		return "", err
	}
	return v.Eligibility, nil
}

// FindTopic returns a topic of the round, or nil.
func (v *View) FindTopic(id int) *Topic {
	if v.topic[id] == nil {
		return nil
	}
	return v.showTopic(v.topic[id])
}

// FindSupervisor returns a supervisor of the round, or nil.
func (v *View) FindSupervisor(id int) *Supervisor {
	if v.supervisor[id] == nil {
		return nil
	}
	return v.showSupervisor(v.supervisor[id])
}

// OwnGrant returns the viewer as a supervisor, or nil.
func (v *View) OwnGrant() *Supervisor {
	if own := v.grant[v.actor.Self()]; own != nil {
		return v.showSupervisor(own)
	}
	return nil
}

// AllSupervisors lists them in the order of their appointment.
func (v *View) AllSupervisors() []*Supervisor { return store.Column(v.supervisors, v.showSupervisor) }

func (v *View) showTopic(t *ent.Topic) *Topic                 { return &Topic{t, v} }
func (v *View) showSupervisor(sv *ent.Supervisor) *Supervisor { return &Supervisor{sv, v} }

// Taken counts its pending and confirmed picks.
func (t *Topic) Taken() int { return t.View.taken[t.ID] }

// PlacesLeft is within its supervisor's quota too.
func (t *Topic) PlacesLeft() int { return t.View.placesLeft(t.Topic) }

// Eligible reports whether the viewer is a student whom the topic admits.
func (t *Topic) Eligible() bool {
	return t.View.student != nil && admits(t.Eligibility, t.View.student)
}

// Rule returns the topic's eligibility rule to its supervisor and admins.
func (t *Topic) Rule() (rules.Eligibility, error) {
	if err := t.View.requireManages(t.View.actor, t.SupervisorID); err != nil {
		return "", err
	}
	return t.Eligibility, nil
}

// Taken counts the pending and confirmed picks of all their topics.
func (sv *Supervisor) Taken() int { return sv.View.load[sv.ID] }

// Offered lists their topics, oldest first.
func (sv *Supervisor) Offered() []*Topic {
	return store.Column(sv.View.offered[sv.ID], sv.View.showTopic)
}

// NameOf returns what everyone in a round may call a supervisor, or nil for one who was erased.
func (s *Service) NameOf(ctx context.Context, sv *Supervisor) (*string, error) {
	person, err := s.people.Get(ctx, sv.UserID)
	if person == nil {
		return nil, err
	}
	return new(nameOf(person)), nil
}

func nameOf(person *ent.User) string { return cmp.Or(*cmp.Or(person.Name, new("")), person.Username) }
