package notify

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/notice"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/store"
)

// seenBy selects the notices that exist for the actor: all for staff, a reader's own, and none for others.
func (s *Service) seenBy(actor access.Actor) *ent.NoticeQuery {
	if actor.Is(access.Staff) {
		return s.db.Notice.Query()
	}
	return s.db.Notice.Query().Where(notice.UserID(actor.Self()))
}

// Notice returns a notice to its person and to staff, and nil to anyone else.
func (s *Service) Notice(ctx context.Context, actor access.Actor, id int) (*ent.Notice, error) {
	return store.Absent(s.seenBy(actor).Where(notice.ID(id)).Only(ctx))
}

// Notices lists a person's notices, newest first, to them and to staff. To anyone else there are none.
func (s *Service) Notices(ctx context.Context, actor access.Actor, userID int, unreadOnly bool, page store.Page) (store.Paged[*ent.Notice], error) {
	query := s.seenBy(actor).Where(notice.UserID(userID), page.Select)
	if unreadOnly {
		query.Where(notice.ReadAtIsNil())
	}
	rows, err := query.All(ctx)
	return store.Cut(page, rows), err
}

// About lists what its holder was told about a reservation, oldest first, to them and to staff. To anyone else
// there is nothing.
func (s *Service) About(ctx context.Context, actor access.Actor, r *ent.Reservation) ([]*ent.Notice, error) {
	return s.seenBy(actor).Where(notice.UserID(r.UserID), notice.ReservationID(r.ID)).Order(notice.ByID()).All(ctx)
}

// Since lists the actor's own notices after that one, oldest first. Anyone signed in may call it.
func (s *Service) Since(ctx context.Context, actor access.Actor, afterID int) ([]*ent.Notice, error) {
	if err := actor.Require(access.Reader); err != nil {
		return nil, err
	}
	return s.db.Notice.Query().Where(notice.UserID(actor.Self()), notice.IDGT(afterID)).Order(notice.ByID()).All(ctx)
}

// Unread counts the notices that a person has not read, for them and for staff. For anyone else there are none.
func (s *Service) Unread(ctx context.Context, actor access.Actor, userID int) (int, error) {
	return s.seenBy(actor).Where(notice.UserID(userID), notice.ReadAtIsNil()).Count(ctx)
}

// MarkRead records when the actor first read those of the notices that are their own, or all of theirs if ids
// is nil. Anyone signed in may call it.
func (s *Service) MarkRead(ctx context.Context, actor access.Actor, ids []int) error {
	if err := actor.Require(access.Reader); err != nil {
		return err
	}
	now, err := s.db.Now(ctx)
	if err != nil {
		return err
	}
	update := s.db.Notice.Update().Where(notice.UserID(actor.Self()), notice.ReadAtIsNil())
	if ids != nil {
		update.Where(notice.IDIn(ids...))
	}
	return update.SetReadAt(now).Exec(ctx)
}
