package booking

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// stayDeeds are the steps of a stay, whoever takes them: its holder, staff, a kiosk or a turnstile.
var stayDeeds = map[rules.Action]deed{
	rules.CheckIn:  stepping(rules.CheckIn, prepareCheckIn),
	rules.StepAway: stepping(rules.StepAway, prepareBreak),
	rules.Return:   stepping(rules.Return, requirePresence),
	rules.CheckOut: stepping(rules.CheckOut, prepareLeaving),

	rules.AnswerReport: answerReport,
}

// CheckIn starts a stay. It fails with InvalidState or PresenceRequired. Before the planned start it also holds
// the seat from now, so it can fail with TooEarly, Closed, SeatTaken or AlreadySeated.
func (s *Service) CheckIn(ctx context.Context, actor access.Actor, act Act) (*ent.Reservation, error) {
	return s.act(ctx, actor, act, stayDeeds[rules.CheckIn])
}

// StepAway starts a break. It fails with InvalidState or NoBreaksLeft.
func (s *Service) StepAway(ctx context.Context, actor access.Actor, act Act) (*ent.Reservation, error) {
	return s.act(ctx, actor, act, stayDeeds[rules.StepAway])
}

// Return ends a break. It fails with InvalidState or PresenceRequired.
func (s *Service) Return(ctx context.Context, actor access.Actor, act Act) (*ent.Reservation, error) {
	return s.act(ctx, actor, act, stayDeeds[rules.Return])
}

// CheckOut ends a stay, and frees the unused time. It fails with InvalidState.
func (s *Service) CheckOut(ctx context.Context, actor access.Actor, act Act) (*ent.Reservation, error) {
	return s.act(ctx, actor, act, stayDeeds[rules.CheckOut])
}

func prepareCheckIn(u *unit, by agent, r *reservation) error {
	s, early := u.seats[r.SeatID], calendar.Span{Start: u.now, End: r.HeldFrom}
	if err := u.rulesOf(r).CheckInOpen(r.StartsAt, u.now); err != nil {
		return err
	}
	refusal := cmp.Or(inService(s, early), vacant(s, u.people[r.UserID], early, r))
	if u.now.Before(r.HeldFrom) {
		refusal = cmp.Or(refusal, u.mayReturn(by, s, u.people[r.UserID], early))
	}
	if held, ok := errors.AsType[*fault.Error](refusal); ok {
		return fault.New(held.Code, "You or the seat are not free until your start. Check in from %s.", s.room.Zone().Clock(r.StartsAt)).Until(r.StartsAt)
	}
	return requirePresence(u, by, r)
}

func prepareLeaving(_ *unit, _ agent, r *reservation) error {
	r.LeftReported = r.reported()
	return nil
}

func requirePresence(u *unit, by agent, r *reservation) error {
	return u.present(by, u.seats[r.SeatID], u.people[r.UserID], u.rulesOf(r))
}

func prepareBreak(u *unit, _ agent, r *reservation) error { return u.spendBreak(r, r, u.now) }

// spendBreak uses up the break that is due to someone who left at that moment, during that stay.
func (u *unit) spendBreak(r, during *reservation, left time.Time) error {
	if r.reported() {
		return unanswered()
	}
	allowance, used, err := u.rulesOf(r).Break(rules.Breaks{Taken: during.BreaksTaken, LastMeal: r.LastMeal}, u.people[r.UserID].granted, left)
	if err == nil {
		r.Allowance, during.BreaksTaken, r.LastMeal = allowance, used.Taken, used.LastMeal
	}
	return err
}
