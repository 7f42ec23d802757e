package notify

import (
	"cmp"
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/notice"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// Undelivered lists the notices whose mail last failed, newest first, whether or not it will be tried again.
// Only staff may, and only admins see those about a round.
func (s *Service) Undelivered(ctx context.Context, actor access.Actor, page store.Page) (store.Paged[*ent.Notice], error) {
	if err := actor.Require(access.Staff); err != nil {
		return store.Paged[*ent.Notice]{}, err
	}
	query := s.db.Notice.Query().Where(notice.FailedAtNotNil(), page.Select)
	if !actor.Is(access.Admin) {
		query.Where(store.Holds(libraryOnly))
	}
	rows, err := query.All(ctx)
	return store.Cut(page, rows), err
}

// Resend queues an undelivered notice again, for its person's present address, and forgets its failure. Only
// staff may. It fails with NotFound, or with InvalidState if nothing would be mailed.
func (s *Service) Resend(ctx context.Context, actor access.Actor, id int) (queued *ent.Notice, err error) {
	if err := actor.Require(access.Staff); err != nil {
		return nil, err
	}
	if s.queue == nil {
		return nil, NoMail()
	}
	seen, seenErr := s.Notice(ctx, actor, id)
	l, err := s.letter(ctx, id)
	switch err = cmp.Or(seenErr, err); {
	case err != nil:
		return nil, err
	case seen == nil || l == nil:
		return nil, fault.New(fault.NotFound, "There is no such notice.")
	case l.address == "":
		return nil, fault.New(fault.InvalidState, "This person has no email address.")
	case l.needless || l.late:
		return nil, fault.New(fault.InvalidState, "This reminder is out of date.")
	}
	err = s.db.Write(ctx, func(tx *store.Tx) error {
		queued, err = tx.Notice.UpdateOneID(id).Where(notice.FailedAtNotNil()).ClearFailedAt().ClearFailure().Save(ctx)
		if ent.IsNotFound(err) {
			return fault.New(fault.InvalidState, "Only a notice whose mail failed can be sent again.")
		}
		if err != nil {
			return err
		}
		return s.enqueue(ctx, tx, id)
	})
	return queued, err
}
