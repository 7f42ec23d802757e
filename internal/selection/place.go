package selection

import (
	"cmp"
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/pick"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// Place gives a student a topic by hand, in place of any that they have, whatever the windows and the eligibility
// rules say. Capacity and quota still hold. Only admins may. It fails with NotFound, InvalidInput, NotAdmitted or TopicFull.
func (s *Service) Place(ctx context.Context, actor access.Actor, topicID, userID int, reason string) (*ent.Pick, error) {
	roundID, err := locate(ctx, actor, s.roundOfTopic, topicID, noTopic)
	if err := cmp.Or(actor.Require(access.Admin), err, fault.CheckWords("reason", reason)); err != nil {
		return nil, err
	}
	var placed *ent.Pick
	if err := s.edit(ctx, roundID, func(u *unit) (err error) {
		if err = u.meet(ctx, userID); err == nil {
			placed, err = u.place(actor, u.topic[topicID], u.people[userID], reason)
		}
		return err
	}); err != nil {
		return nil, err
	}
	return placed, nil
}

func (u *unit) place(actor access.Actor, t *ent.Topic, person *ent.User, reason string) (*ent.Pick, error) {
	switch {
	case t == nil:
		return nil, noTopic()
	case person == nil:
		return nil, noPerson()
	case !person.Active:
		return nil, deactivated(person).On("userId")
	case u.grant[person.ID] != nil:
		return nil, fault.New(fault.NotAdmitted, "%q supervises in this round, and cannot also be a student in it.", person.Username).On("userId")
	}
	held := u.holding(person.ID)
	if held != nil && held.TopicID == t.ID {
		if held.Status == pick.StatusPending {
			u.confirm(actor, held)
		}
		return held, nil
	}
	if held != nil {
		u.cancel(actor, held, reason)
	}
	if err := u.room(t); err != nil {
		return nil, err
	}
	p := u.give(actor, "pick.place", &ent.Pick{TopicID: t.ID, UserID: person.ID, Status: pick.StatusConfirmed, Origin: pick.OriginPlaced, Reason: reason})
	u.tellStudent(p, rules.TopicAssigned)
	u.tellSupervisor(p, rules.StudentsAssigned)
	return p, nil
}

// Cancel takes a student off their topic. Only admins may. It fails with NotFound, InvalidInput or InvalidState.
func (s *Service) Cancel(ctx context.Context, actor access.Actor, id int, reason string) (*ent.Pick, error) {
	if err := cmp.Or(actor.Require(access.Admin), fault.CheckWords("reason", reason)); err != nil {
		return nil, err
	}
	return s.decide(ctx, actor, id, pick.StatusCancelled, func(_ *unit, p *ent.Pick) error { return requireLive(p) }, func(u *unit, p *ent.Pick) {
		u.cancel(actor, p, reason)
		u.tellStudent(p, rules.PickCancelled)
	})
}

func (u *unit) cancel(actor access.Actor, p *ent.Pick, reason string) {
	u.move(actor, "pick.cancel", p, pick.StatusCancelled, reason)
	u.tellSupervisor(p, rules.PickWithdrawn)
}

func deactivated(person *ent.User) *fault.Error {
	return fault.New(fault.InvalidState, "The account %q is deactivated.", person.Username)
}
