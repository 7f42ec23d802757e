package booking

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// ReportEmpty asks the holder of a seat to show that they are there, or lose it. The code is the desk's label,
// whatever the room's presence. It fails with PresenceRequired, QuotaReached, or InvalidState unless someone else
// is checked in there and not on a break.
func (s *Service) ReportEmpty(ctx context.Context, actor access.Actor, seatID int, code string) error {
	if err := actor.Require(access.Reader); err != nil {
		return err
	}
	by := agent{Actor: actor, code: code}
	_, err := s.submitFor(ctx, by, scope{seats: []int{seatID}, people: []int{actor.UserID}}, func(u *unit) (*reservation, error) {
		seat, err := u.find(by, seatID)
		if err != nil {
			return nil, err
		}
		if err := u.scanned(by, seat); err != nil {
			return nil, err
		}
		r := seat.holder(u.now)
		if err := reportable(seat, r, actor); err != nil || r.Deadline != nil || !u.holds(r) {
			return r, err
		}
		return r, u.report(by, r)
	})
	return err
}

func reportable(s *seat, r *reservation, by access.Actor) error {
	switch {
	case r == nil || r.CheckedInAt == nil:
		return fault.New(fault.InvalidState, "Nobody has checked in at this seat.")
	case r.Assigned || s.room.Rules.At(r.StartsAt).ReportAnswer == 0:
		return fault.New(fault.InvalidState, "This seat cannot be reported. Ask at the desk.")
	case r.Status == rules.Away:
		return fault.New(fault.InvalidState, "Its holder is on a break, and loses the seat if they overstay it.")
	case r.UserID == by.Self():
		return fault.New(fault.InvalidState, "This is your own seat.")
	default:
		return nil
	}
}

func (u *unit) report(by agent, r *reservation) error {
	reporter, room := u.people[by.UserID], u.rulesOf(r)
	today := room.Zone.Day(room.Zone.Date(u.now))
	if reporter.reportedAt == nil || !today.Contains(*reporter.reportedAt) {
		reporter.reports = 0
	}
	if reporter.reports >= rules.ReportsPerDay {
		return fault.New(fault.QuotaReached, "You may report %d seats a day. Ask at the desk.", rules.ReportsPerDay).Until(today.End)
	}
	reporter.reportedAt, reporter.reports = new(u.now), reporter.reports+1
	u.rare.Queue(`UPDATE users SET reported_at = $2, reports = $3 WHERE id = $1`, reporter.id, u.now, reporter.reports)

	u.change(r, func() {
		r.Allowance, r.DeadlineRestarted = room.ReportAnswer+u.people[r.UserID].granted.ExtraTime, false
		r.Deadline = new(u.now.Add(r.Allowance))
	})
	u.note(by.quietly(), r, rules.Report)
	u.tell(r.UserID, r, rules.SeatReported, rules.Facts{Until: *r.Deadline})
	return nil
}

// AnswerReport shows that a reported seat's holder is there: by the desk's label, or in person to staff. It fails
// with PresenceRequired, or InvalidState once the seat is lost.
func (s *Service) AnswerReport(ctx context.Context, actor access.Actor, act Act) (*ent.Reservation, error) {
	return s.act(ctx, actor, act, answerReport)
}

func answerReport(u *unit, by agent, r *reservation) error {
	if err := rules.Alter(r.Status); err != nil || !r.reported() {
		return err
	}
	if !by.seesFor(r.UserID) {
		if err := u.scanned(by, u.seats[r.SeatID]); err != nil {
			return err
		}
	}
	u.dropReport(by, r)
	return nil
}

func (u *unit) dropReport(by agent, r *reservation) {
	u.change(r, func() { r.Deadline = nil })
	u.note(by, r, rules.AnswerReport)
}

// reported says that an empty-seat report awaits its answer: nothing else gives someone who is checked in a deadline.
func (r *reservation) reported() bool { return r.Status == rules.CheckedIn && r.Deadline != nil }

func unanswered() error {
	return fault.New(fault.InvalidState, "Your seat was reported as empty. Scan its label first, or check out.")
}

func (u *unit) scanned(by agent, s *seat) error {
	return rules.BySeatCode.Check(u.proof(by, s), u.now)
}

// mayReturn keeps ending a stay and sitting down again, from anywhere, from being an answer to a report. What would
// have answered it still does.
func (u *unit) mayReturn(by agent, s *seat, p *person, span calendar.Span) error {
	shown := func() bool {
		seated := s.holder(u.now)
		return by.seesFor(p.id) || u.scanned(by, s) == nil || (seated != nil && seated.UserID == p.id && seated.CheckedInAt != nil)
	}
	for _, r := range p.reservations {
		if r.LeftReported && r.SeatID == s.ID && span.Start.Before(r.EndedAt.Add(rules.ReportedPause)) && !shown() {
			return fault.New(fault.SeatUnavailable, "You left seat %s after it was reported as empty. Choose another, or a time from %s, or ask at the desk.",
				s.Label, s.room.Zone().Clock(r.EndedAt.Add(rules.ReportedPause))).On("seatId")
		}
	}
	return nil
}
