package selection

import (
	"cmp"
	"context"
	"fmt"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/pick"
	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/match"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Preview is what one method would make of a round as it stands.
type Preview struct {
	Method                    round.Method
	Placed, Unplaced, RankSum int
	// ByRank counts the students who get their first choice, their second, and so on.
	ByRank []int
	// Digest stands for who gets what.
	Digest string
}

// Preview tries each method, and changes nothing. Only admins may. It is nil unless the round has an allocation to come.
func (s *Service) Preview(ctx context.Context, v *View) ([]*Preview, error) {
	if err := v.actor.Require(access.Admin); err != nil || v.unallocated() != nil {
		return nil, err
	}
	var m *market
	if err := s.look(ctx, v.actor, v.ID, func(b *Board, tx *store.Tx) (err error) {
		m, err = b.market(ctx, tx)
		return err
	}); err != nil {
		return nil, err
	}
	solve := m.solver()
	return store.Column([]round.Method{round.MethodStable, round.MethodLottery, round.MethodOptimal}, func(method round.Method) *Preview {
		got := solve(method)
		p := &Preview{Method: method, Placed: len(got), Unplaced: len(m.students) - len(got), Digest: digest(got)}
		for _, choice := range got {
			p.ByRank = append(p.ByRank, make([]int, max(0, choice.Rank-len(p.ByRank)))...)
			p.ByRank[choice.Rank-1]++
			p.RankSum += choice.Rank
		}
		return p
	}), nil
}

// digest relies on fmt, which prints a map in the order of its keys.
func digest(got map[int]Ranked) string { return match.Commitment(fmt.Sprint(got)) }

// look shows an admin the whole of a round at one instant. It fails with NotFound.
func (s *Service) look(ctx context.Context, actor access.Actor, roundID int, see func(*Board, *store.Tx) error) error {
	if err := actor.Require(access.Admin); err != nil {
		return err
	}
	return s.db.Snapshot(ctx, func(tx *store.Tx) error {
		b, err := s.read(ctx, tx, peekSQL, roundID)
		if b == nil {
			return cmp.Or(err, noRound())
		}
		return see(b, tx)
	})
}

// Publish makes a ranked round's one allocation, once its review has closed, and tells everyone. Sent again with the
// same method, it does nothing. Given a preview's digest, it publishes that result or none. Only admins may. It fails
// with NotFound, TooEarly or InvalidState.
func (s *Service) Publish(ctx context.Context, actor access.Actor, roundID int, method round.Method, previewed string) error {
	if round.MethodValidator(method) != nil {
		return unknownMethod(method)
	}
	return s.administer(ctx, actor, roundID, func(u *unit) error {
		if u.Method != nil && *u.Method == method {
			return nil
		}
		if err := cmp.Or(u.unallocated(), u.within(fault.Say("Publishing"), u.PublishAt, u.ClosesAt)); err != nil {
			return err
		}
		m, err := u.market(ctx, u.tx)
		if err != nil {
			return err
		}
		got := m.solver()(method)
		if previewed != "" && previewed != digest(got) {
			return fault.New(fault.InvalidState, "The round has changed since that preview. Look at the new one before you publish.")
		}
		u.revised = true
		u.record(actor, &audit.Entry{Action: "round.publish", To: string(method)})
		u.allocate(actor, m.students, got)
		return u.tx.Round.UpdateOneID(roundID).SetMethod(method).Exec(ctx)
	})
}

func (u *unit) allocate(actor access.Actor, students []*ent.User, got map[int]Ranked) {
	told := map[int]bool{}
	for _, person := range students {
		choice, placed := got[person.ID]
		if !placed {
			u.tell(person.ID, rules.NotPlaced, rules.Facts{Until: u.ClosesAt})
			continue
		}
		p := &ent.Pick{TopicID: choice.ID, UserID: person.ID, Status: pick.StatusConfirmed, Origin: pick.OriginAllocated, Rank: &choice.Rank}
		u.tellStudent(u.give(actor, "pick.allocate", p), rules.TopicAssigned)
		if who := u.supervisorOf(p); !told[who] {
			told[who] = true
			u.tell(who, rules.StudentsAssigned, rules.Facts{})
		}
	}
}

func unknownMethod(method round.Method) error {
	return fault.New(fault.BadInput, "%.60q is not STABLE, LOTTERY or OPTIMAL.", method)
}
