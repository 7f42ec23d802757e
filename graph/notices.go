package graph

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/notify"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

func (r userResolver) Notices(ctx context.Context, user *model.User, unreadOnly bool, first *int, after *string) (*model.NoticeConnection, error) {
	return model.Paginate(first, after, model.NewNotice, func(page store.Page) (store.Paged[*ent.Notice], error) {
		return r.Services.Notices.Notices(ctx, access.From(ctx), user.User.ID, unreadOnly, page)
	})
}

func (r userResolver) UnreadNoticeCount(ctx context.Context, user *model.User) (int, error) {
	return r.Services.Notices.Unread(ctx, access.From(ctx), user.User.ID)
}

func (r reservationResolver) Notices(ctx context.Context, reservation *model.Reservation) ([]*model.Notice, error) {
	rows, err := r.Services.Notices.About(ctx, access.From(ctx), reservation.Reservation)
	return store.Column(rows, model.NewNotice), err
}

func (q query) UndeliveredNotices(ctx context.Context, first *int, after *string) (*model.NoticeConnection, error) {
	return model.Paginate(first, after, model.NewNotice, func(page store.Page) (store.Paged[*ent.Notice], error) {
		return q.Notices.Undelivered(ctx, access.From(ctx), page)
	})
}

func (r noticeResolver) User(ctx context.Context, notice *model.Notice) (*model.User, error) {
	return r.user(ctx, notice.UserID)
}

func (r noticeResolver) Reservation(ctx context.Context, notice *model.Notice) (*model.Reservation, error) {
	return r.reservation(ctx, notice.ReservationID)
}

func (r noticeResolver) Subject(ctx context.Context, notice *model.Notice, language *rules.Language) (string, error) {
	subject, _, err := r.words(ctx, notice, language)
	return subject, err
}

func (r noticeResolver) Body(ctx context.Context, notice *model.Notice, language *rules.Language) (string, error) {
	_, body, err := r.words(ctx, notice, language)
	return body, err
}

func (r noticeResolver) words(ctx context.Context, notice *model.Notice, language *rules.Language) (subject, body string, err error) {
	if language == nil {
		person, err := r.user(ctx, notice.UserID)
		if person == nil {
			return "", "", err
		}
		language = &person.Language
	}
	subject, body = notify.Words(notice.Notice, *language)
	return subject, body, nil
}

func (noticeResolver) Failure(ctx context.Context, notice *model.Notice) (*string, error) {
	return forStaff(ctx, model.OrZero(notice.Failure))
}

func (m mutation) NoticesMarkRead(ctx context.Context, input model.NoticesMarkReadInput) (*model.UserPayload, error) {
	var keys model.Keys
	actor, ids := access.From(ctx), keys.All(input.Ids, model.NoticeKind)
	return then(keys.Then(func() error { return m.Notices.MarkRead(ctx, actor, ids) }), func() (*model.User, error) { return m.user(ctx, actor.Self()) })
}

func (m mutation) NoticeResend(ctx context.Context, input model.IDInput) (*model.NoticePayload, error) {
	return change(input.ID, model.NoticeKind, model.NewNotice, func(id int) (*ent.Notice, error) { return m.Notices.Resend(ctx, access.From(ctx), id) })
}

func (s subscription) NoticeAdded(ctx context.Context) (<-chan *model.Notice, error) {
	actor := access.From(ctx)
	if err := actor.Require(access.Reader); err != nil {
		return nil, err
	}
	news, seen := s.Hub.Attend(ctx, actor.Self()), 0
	latest, err := s.Notices.Notices(ctx, actor, actor.Self(), false, store.Page{Size: 1})
	if err != nil {
		return nil, err
	}
	if len(latest.Rows) > 0 {
		seen = latest.Rows[0].ID
	}
	return stream(ctx, news, func() ([]*model.Notice, error) {
		rows, err := s.Notices.Since(ctx, actor, seen)
		if len(rows) > 0 {
			seen = rows[len(rows)-1].ID
		}
		return store.Column(rows, model.NewNotice), err
	}), nil
}
