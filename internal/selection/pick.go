package selection

import (
	"cmp"
	"context"
	"strings"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/pick"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

const maxKeyBytes = 200

// Pick takes a place on a topic for the actor, pending its supervisor's answer. Sent again, with the same key or for
// the topic that they hold, it returns the first result. It fails with NotFound, NotAdmitted, TooEarly, WindowClosed,
// InvalidState, AlreadyPicked, TopicFull, IdempotencyMismatch or RateLimited.
func (s *Service) Pick(ctx context.Context, actor access.Actor, topicID int, key string) (*ent.Pick, error) {
	roundID, err := locate(ctx, actor, s.roundOfTopic, topicID, noTopic)
	if err != nil {
		return nil, err
	}
	if len(key) > maxKeyBytes || strings.ContainsRune(key, 0) {
		return nil, fault.New(fault.InvalidInput, "An idempotency key has at most %d bytes, and no NUL.", maxKeyBytes).On("idempotencyKey")
	}
	if _, err := s.attempts.Spend(ctx, actor.Self()); err != nil {
		return nil, err
	}
	var made *ent.Pick
	if err := s.submit(ctx, roundID, actor.Self(), func(u *unit) (err error) {
		made, err = u.take(actor, topicID, key)
		return err
	}); err != nil {
		return nil, err
	}
	return made, nil
}

func (u *unit) take(actor access.Actor, topicID int, key string) (*ent.Pick, error) {
	student, t, rejected := actor.Self(), u.topic[topicID], false
	for _, p := range u.history[student] {
		switch sameKey := key != "" && p.IdempotencyKey == key; {
		case sameKey && p.TopicID != topicID:
			return nil, fault.New(fault.IdempotencyMismatch, "That idempotency key was used for another request. Use a new one.").On("idempotencyKey")
		case sameKey, p.TopicID == topicID && p.EndedAt == nil:
			return p, nil
		case p.TopicID == topicID && p.Status == pick.StatusRejected:
			rejected = true
		}
	}
	if err := cmp.Or(u.requireStudent(actor), u.picking(), u.requireEligible(student, t)); err != nil {
		return nil, err
	}
	if held := u.holding(student); held != nil {
		return nil, fault.New(fault.AlreadyPicked, "You already have %q, and a student has one topic at a time.", u.topic[held.TopicID].Title)
	}
	if rejected {
		return nil, fault.New(fault.NotAdmitted, "The supervisor has rejected your pick of %q. Choose another topic.", t.Title).On("topicId")
	}
	if err := u.room(t); err != nil {
		return nil, err
	}
	p := &ent.Pick{TopicID: topicID, UserID: student, Status: pick.StatusPending, Origin: pick.OriginPicked, IdempotencyKey: key}
	if u.Phase() == Publishing {
		p.Origin = pick.OriginLeftover
	}
	u.tellSupervisor(u.give(actor, "pick.create", p), rules.PickReceived)
	return p, nil
}

// requireStudent fails with NotFound for an actor who may not know of the round, or else with NotAdmitted.
func (u *unit) requireStudent(actor access.Actor) error {
	switch self := actor.Self(); {
	case u.isStudent(u.people[self]):
		return nil
	case actor.Is(access.Admin) || u.grant[self] != nil || u.history[self] != nil:
		return notAStudent()
	default:
		return noRound()
	}
}

func notAStudent() error {
	return fault.New(fault.NotAdmitted, "You are not among the students of this round.")
}

func (u *unit) requireEligible(student int, t *ent.Topic) error {
	switch person := u.people[student]; {
	case t == nil:
		return noTopic()
	case person == nil || !admits(t.Eligibility, person):
		return fault.New(fault.NotAdmitted, "%q is kept for other students.", t.Title)
	default:
		return nil
	}
}

// Withdraw gives up the actor's own pending pick. It fails with NotFound, Forbidden or InvalidState.
func (s *Service) Withdraw(ctx context.Context, actor access.Actor, id int) (*ent.Pick, error) {
	return s.decide(ctx, actor, id, pick.StatusWithdrawn, func(u *unit, p *ent.Pick) error {
		if p.UserID != actor.Self() {
			return fault.New(fault.Forbidden, "Only its student may withdraw a pick.")
		}
		return requirePending(p)
	}, func(u *unit, p *ent.Pick) {
		u.move(actor, "pick.withdraw", p, pick.StatusWithdrawn, "")
		u.tellSupervisor(p, rules.PickWithdrawn)
	})
}

// Confirm accepts a pending pick, for its supervisor or an admin. It fails as Withdraw does.
func (s *Service) Confirm(ctx context.Context, actor access.Actor, id int) (*ent.Pick, error) {
	return s.decide(ctx, actor, id, pick.StatusConfirmed, reviewer(actor), func(u *unit, p *ent.Pick) { u.confirm(actor, p) })
}

func (u *unit) confirm(actor access.Actor, p *ent.Pick) {
	u.move(actor, "pick.confirm", p, pick.StatusConfirmed, "")
	u.tellStudent(p, rules.PickConfirmed)
}

// Reject turns down a pending pick, for its supervisor or an admin. It fails as Withdraw does, or with InvalidInput.
func (s *Service) Reject(ctx context.Context, actor access.Actor, id int, reason string) (*ent.Pick, error) {
	if err := cmp.Or(actor.Require(access.Reader), fault.CheckWords("reason", reason)); err != nil {
		return nil, err
	}
	return s.decide(ctx, actor, id, pick.StatusRejected, reviewer(actor), func(u *unit, p *ent.Pick) {
		u.move(actor, "pick.reject", p, pick.StatusRejected, reason)
		u.tellStudent(p, rules.PickRejected)
	})
}

func reviewer(actor access.Actor) func(*unit, *ent.Pick) error {
	return func(u *unit, p *ent.Pick) error {
		return cmp.Or(u.requireManages(actor, u.topic[p.TopicID].SupervisorID), requirePending(p))
	}
}

func requirePending(p *ent.Pick) error {
	if p.Status == pick.StatusConfirmed {
		return fault.New(fault.InvalidState, "The pick is confirmed. Only an admin can undo that.")
	}
	return requireLive(p)
}

func requireLive(p *ent.Pick) error {
	if p.EndedAt != nil {
		return fault.New(fault.InvalidState, "The pick has ended already.")
	}
	return nil
}

// decide brings a pick to a status, if check allows. That the pick has that status already is no failure.
func (s *Service) decide(ctx context.Context, actor access.Actor, id int, to pick.Status, check func(*unit, *ent.Pick) error, change func(*unit, *ent.Pick)) (*ent.Pick, error) {
	if err := actor.Require(access.Reader); err != nil {
		return nil, err
	}
	stored, err := s.picks.Get(ctx, id)
	if stored == nil {
		return nil, cmp.Or(err, noPick())
	}
	var p *ent.Pick
	if err := s.submit(ctx, stored.RoundID, stored.UserID, func(u *unit) error {
		if p = u.picks[id]; p == nil || !u.shows(actor, p) {
			return noPick()
		}
		err := check(u, p)
		if p.Status == to && fault.CodeOf(err) == fault.InvalidState {
			return nil
		} else if err == nil {
			change(u, p)
		}
		return err
	}); err != nil {
		return nil, err
	}
	return p, nil
}

// RankOf returns where a pick's student had listed its topic, to them and admins alone.
func RankOf(actor access.Actor, p *ent.Pick) *int {
	if actor.Is(access.Admin) || (p.UserID != 0 && p.UserID == actor.Self()) {
		return p.Rank
	}
	return nil
}

// shows reports whether the actor is a pick's student, its supervisor or an admin.
func (b *Board) shows(actor access.Actor, p *ent.Pick) bool {
	t := b.topic[p.TopicID]
	return t != nil && (p.UserID != 0 && p.UserID == actor.Self() || b.manages(actor, t.SupervisorID))
}
