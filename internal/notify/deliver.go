package notify

import (
	"context"
	"errors"
	"time"

	"github.com/riverqueue/river"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/notice"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// errNotSent is all that the queue learns. The cause can name a person, so it is kept on the notice and goes
// with it.
var errNotSent = errors.New("it was not mailed")

// letter is a notice as it would be mailed now.
type letter struct {
	*ent.Notice
	address  string
	language rules.Language
	// A reminder is needless once its holder has acted, and late once they no longer can.
	needless, late bool
}

// letter returns nil if the notice is gone.
func (s *Service) letter(ctx context.Context, id int) (*letter, error) {
	n, err := store.Absent(s.db.Notice.Query().Where(notice.ID(id)).WithUser().Only(ctx))
	if n == nil || n.Edges.User == nil {
		return nil, err
	}
	l := &letter{Notice: n, language: n.Edges.User.Language}
	if email := n.Edges.User.Email; email != nil {
		l.address = *email
	}
	until, applies := reminder(n)
	if applies == nil {
		return l, nil
	}
	r, err := store.Absent(s.db.Reservation.Get(ctx, n.ReservationID))
	if err != nil {
		return nil, err
	}
	now, err := s.db.Now(ctx)
	l.needless, l.late = r != nil && !applies(r), !now.Before(until)
	return l, err
}

// reminder says until when, and in what state of its reservation, a notice is of use. Applies is nil for the
// notices that always are.
func reminder(n *ent.Notice) (until time.Time, applies func(*ent.Reservation) bool) {
	switch n.Kind {
	case rules.StartsSoon, rules.CheckInDue:
		return n.Facts.Until, func(r *ent.Reservation) bool { return r.Status == rules.Pending }
	case rules.BreakEndsSoon:
		return n.Facts.Until, func(r *ent.Reservation) bool { return r.Status == rules.Away }
	case rules.StayEndsSoon:
		return n.Facts.EndsAt, func(r *ent.Reservation) bool { return r.Status.Live() && r.EndsAt.Equal(n.Facts.EndsAt) }
	default:
		return time.Time{}, nil
	}
}

// deliver makes one attempt to mail a notice. It holds no database connection while it talks to the mail server.
func (s *Service) deliver(ctx context.Context, id int) error {
	l, err := s.letter(ctx, id)
	switch {
	case err != nil || l == nil:
		return err
	case l.SentAt != nil || l.address == "":
		return nil
	case l.late && l.FailedAt == nil:
		// It may have cost its person their seat, so staff must be able to see that it never went.
		return s.record(ctx, id, errors.New("the reminder was out of date before it could be mailed"))
	case l.late || l.needless:
		return nil
	}

	subject, body := Words(l.Notice, l.language)
	failure := s.mailer.send(ctx, l.address, subject, body)
	if failure != nil && errors.Is(ctx.Err(), context.Canceled) {
		// The node is stopping, which says nothing about the mail server.
		return ctx.Err()
	}
	if err := s.record(context.WithoutCancel(ctx), id, failure); err != nil || failure == nil {
		return err
	}
	s.log.WarnContext(ctx, "cannot mail a notice", "notice", id, "error", failure)
	return s.failed(failure)
}

// failed tells the queue whether to try again.
func (s *Service) failed(failure error) error {
	s.db.Metrics.JobFailures.WithLabelValues("mail").Inc()
	if refused, ok := errors.AsType[*sendError](failure); ok && refused.permanent {
		return river.JobCancel(errNotSent)
	}
	return errNotSent
}

// record stores how an attempt ended: well, if failure is nil.
func (s *Service) record(ctx context.Context, id int, failure error) error {
	now, err := s.db.Now(ctx)
	if err != nil {
		return err
	}
	update := s.db.Notice.Update().Where(notice.ID(id), notice.SentAtIsNil())
	if failure != nil {
		return update.SetFailedAt(now).SetFailure(failure.Error()).Exec(ctx)
	}
	return update.SetSentAt(now).ClearFailedAt().ClearFailure().Exec(ctx)
}

// TestMail sends one message at once, past the queue. It is for the operator, and fails with InvalidState
// without mail, or with what the mail server said.
func (s *Service) TestMail(ctx context.Context, address string) error {
	if s.mailer == nil {
		return NoMail()
	}
	return s.mailer.send(ctx, address, "A test from Carrel", "Mail from Carrel reaches this address.")
}

// NoMail is the InvalidState of whatever needs a mail server.
func NoMail() error {
	return fault.New(fault.InvalidState, "No mail server is set up: CARREL_SMTP_URL names one.")
}
