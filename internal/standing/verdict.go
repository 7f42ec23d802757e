package standing

import (
	"cmp"
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/predicate"
	"github.com/carrel-app/carrel/ent/reservation"
	"github.com/carrel-app/carrel/ent/room"
	"github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/ent/violation"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// maxWaived keeps a waiver's transaction short.
const maxWaived = 10_000

// Appeal suspends one of the actor's own violations until staff decide. It fails with NotFound, or with
// InvalidState if this one was appealed before or another appeal is open.
func (s *Service) Appeal(ctx context.Context, actor access.Actor, id int, text string) (*ent.Violation, error) {
	if err := cmp.Or(actor.Require(access.Reader), fault.CheckWords("reason", text)); err != nil {
		return nil, err
	}
	return s.judge(ctx, actor, id, "", func(a *amendment, v *ent.Violation) error {
		open, err := a.Violation.Query().Where(violation.UserID(v.UserID), violation.VerdictEQ(rules.Appealed)).Exist(ctx)
		switch {
		case err != nil:
			return err
		case v.UserID != actor.Self():
			return fault.New(fault.Forbidden, "Only its own person may appeal a violation.")
		case v.Verdict == rules.Appealed:
			return nil
		case v.Verdict != rules.Recorded:
			return fault.New(fault.InvalidState, "Staff have decided on this violation already.")
		case open:
			return fault.New(fault.InvalidState, "You have an appeal open. Wait for its result before you make another.")
		}
		a.record(v, "violation.appeal", rules.Appealed)
		return a.Violation.UpdateOne(v).SetVerdict(rules.Appealed).SetAppeal(text).SetAppealedAt(a.now).SetCeasedAt(a.now).Exec(ctx)
	})
}

// Revoke undoes a violation, appealed or not: its strikes, its points and any ban that it caused. Only staff
// may, and not for themselves. It fails with NotFound.
func (s *Service) Revoke(ctx context.Context, actor access.Actor, id int, reason string) (*ent.Violation, error) {
	return s.decide(ctx, actor, id, rules.Revoked, reason)
}

// Uphold rejects an appeal, so that the violation counts again. It is as Revoke, and also fails with InvalidState.
func (s *Service) Uphold(ctx context.Context, actor access.Actor, id int, reason string) (*ent.Violation, error) {
	return s.decide(ctx, actor, id, rules.Upheld, reason)
}

func (s *Service) decide(ctx context.Context, actor access.Actor, id int, verdict rules.Verdict, reason string) (*ent.Violation, error) {
	if err := cmp.Or(actor.Require(access.Staff), fault.CheckWords("reason", reason)); err != nil {
		return nil, err
	}
	return s.judge(ctx, actor, id, reason, func(a *amendment, v *ent.Violation) error {
		switch {
		case v.UserID == actor.Self():
			return notYourOwn()
		case v.Verdict == verdict:
			return nil
		case verdict == rules.Upheld && v.Verdict != rules.Appealed:
			return fault.New(fault.InvalidState, "Only a violation under appeal can be upheld.")
		default:
			return a.decide(ctx, verdict, v)
		}
	})
}

func notYourOwn() error {
	return fault.New(fault.Forbidden, "Nobody decides on their own record. Ask a colleague.")
}

// judge amends the ledger that holds one violation, and returns that as it then is.
func (s *Service) judge(ctx context.Context, actor access.Actor, id int, reason string, change func(*amendment, *ent.Violation) error) (*ent.Violation, error) {
	missing := fault.New(fault.NotFound, "There is no such violation.").On("id")
	seen, err := s.Violation(ctx, actor, id)
	if err != nil {
		return nil, err
	}
	if seen == nil || seen.UserID == 0 {
		return nil, missing
	}
	if err := s.amend(ctx, actor, []int{seen.UserID}, reason, func(a *amendment) error {
		found, err := a.violations(ctx, violation.ID(id), violation.UserID(seen.UserID))
		if err != nil || len(found) == 0 {
			return cmp.Or[error](err, missing)
		}
		return change(a, found[0])
	}); err != nil {
		return nil, err
	}
	return s.Violation(ctx, actor, id)
}

// Waive revokes every violation that happened in a room during a period, but for the actor's own, and returns
// how many. Only staff may. It fails with NotFound or InvalidInput.
func (s *Service) Waive(ctx context.Context, actor access.Actor, roomID int, during calendar.Span, reason string) (waived int, err error) {
	if err := cmp.Or(actor.Require(access.Staff), fault.CheckWords("reason", reason)); err != nil {
		return 0, err
	}
	if during.Empty() {
		return 0, fault.New(fault.InvalidInput, "The end must lie after the start.").On("endsAt")
	}
	if exists, err := s.db.Room.Query().Where(room.ID(roomID)).Exist(ctx); !exists {
		return 0, cmp.Or[error](err, fault.New(fault.NotFound, "There is no such room.").On("roomId"))
	}
	standing := violation.And(violation.VerdictNEQ(rules.Revoked), violation.UserIDNEQ(actor.Self()))
	wanted, err := s.db.Violation.Query().
		Where(standing, violation.AtGTE(during.Start), violation.AtLT(during.End), violation.HasReservationWith(reservation.HasSeatWith(seat.RoomID(roomID)))).
		Limit(maxWaived + 1).Select(violation.FieldUserID).All(ctx)
	if err != nil {
		return 0, err
	}
	if len(wanted) > maxWaived {
		return 0, fault.New(fault.InvalidInput, "That is more than %d violations. Waive a shorter period at a time.", maxWaived).On("endsAt")
	}
	people := distinct(store.Column(wanted, func(v *ent.Violation) int { return v.UserID }))
	err = s.amend(ctx, actor, people, reason, func(a *amendment) error {
		found, err := a.violations(ctx, standing, violation.IDIn(store.Column(wanted, func(v *ent.Violation) int { return v.ID })...))
		waived = len(found)
		if err != nil {
			return err
		}
		return a.decide(ctx, rules.Revoked, found...)
	})
	return waived, err
}

// violations loads what notices and audit entries say of them.
func (a *amendment) violations(ctx context.Context, where ...predicate.Violation) ([]*ent.Violation, error) {
	return a.Violation.Query().Where(where...).Order(violation.ByID()).WithReservation(func(q *ent.ReservationQuery) {
		q.WithSeat(func(q *ent.SeatQuery) { q.WithRoom() })
	}).All(ctx)
}

func (a *amendment) decide(ctx context.Context, verdict rules.Verdict, violations ...*ent.Violation) error {
	action, told := "violation.revoke", rules.ViolationRevoked
	if verdict == rules.Upheld {
		action, told = "violation.uphold", rules.ViolationUpheld
	}
	for _, v := range violations {
		r := v.Edges.Reservation
		a.record(v, action, verdict)
		a.tell(v.UserID, told, rules.Facts{
			Zone: v.Terms.Zone, Room: r.Edges.Seat.Edges.Room.Name, Seat: r.Edges.Seat.Label, StartsAt: r.StartsAt, EndsAt: r.EndsAt, Violation: v.Kind,
		}).ReservationID = r.ID
	}
	decided := violation.IDIn(store.Column(violations, func(v *ent.Violation) int { return v.ID })...)
	// One that was under appeal has ceased to stand already.
	ceasing := a.Violation.Update().Where(decided, violation.CeasedAtIsNil()).SetCeasedAt(a.now)
	if verdict == rules.Upheld {
		ceasing = a.Violation.Update().Where(decided).ClearCeasedAt()
	}
	if err := ceasing.Exec(ctx); err != nil {
		return err
	}
	return a.Violation.Update().Where(decided).SetVerdict(verdict).SetDecision(a.Reason).SetDecidedAt(a.now).Exec(ctx)
}

func (a *amendment) record(v *ent.Violation, action string, verdict rules.Verdict) {
	s := v.Edges.Reservation.Edges.Seat
	a.log = append(a.log, &audit.Entry{
		Action: action, From: string(v.Verdict), To: string(verdict), UserID: v.UserID, ReservationID: v.ReservationID, SeatID: s.ID, RoomID: s.RoomID,
	})
}
