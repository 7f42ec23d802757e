package graph

import (
	"context"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/selection"
	"github.com/carrel-app/carrel/internal/store"
)

func (r roundResolver) Pick(ctx context.Context, of *model.Round) (*model.Pick, error) {
	row, err := r.Selection.OwnPick(ctx, of.View)
	return optional(row, model.NewPick), err
}

func (r roundResolver) Choices(ctx context.Context, of *model.Round) ([]*model.Topic, error) {
	topics, err := r.Selection.OwnChoices(ctx, of.View)
	if err != nil {
		return nil, err
	}
	return afford(ctx, store.Column(topics, model.NewTopic))
}

func (r roundResolver) Interests(ctx context.Context, of *model.Round) ([]string, error) {
	return r.Selection.OwnInterests(ctx, of.View)
}

func (r roundResolver) Picks(ctx context.Context, of *model.Round, input *model.PickFilter, first *int, after *string) (*model.PickConnection, error) {
	var keys model.Keys
	given := model.OrZero(input)
	filter := selection.PickFilter{
		Statuses: given.Statuses, SupervisorID: keys.Optional(given.SupervisorID, model.SupervisorKind), UserID: keys.Optional(given.UserID, model.UserKind),
	}
	if keys.Err != nil {
		return nil, keys.Err
	}
	return model.Paginate(first, after, model.NewPick, func(page store.Page) (store.Paged[*ent.Pick], error) {
		return r.Selection.Picks(ctx, of.View, filter, page)
	})
}

func (r pickResolver) Topic(ctx context.Context, p *model.Pick) (*model.Topic, error) {
	of, err := r.round(ctx, p.RoundID)
	if of == nil {
		return nil, err
	}
	return optional(of.FindTopic(p.TopicID), model.NewTopic), nil
}

func (r pickResolver) Deadline(ctx context.Context, p *model.Pick) (*time.Time, error) {
	of, err := r.round(ctx, p.RoundID)
	if of == nil {
		return nil, err
	}
	return of.Deadline(p.Pick), nil
}

func (r pickResolver) Student(ctx context.Context, p *model.Pick) (*model.Student, error) {
	person, err := r.Selection.StudentOf(ctx, p.Pick)
	return optional(person, model.NewStudent), err
}

func (m mutation) ChoicesSet(ctx context.Context, input model.ChoicesSetInput) (*model.RoundPayload, error) {
	var keys model.Keys
	topics := keys.All(input.TopicIds, model.TopicKind)
	return edit(ctx, input.RoundID, model.RoundKind, m.round, keys.Err, func(id int) error {
		return m.Selection.SetChoices(ctx, access.From(ctx), id, topics)
	})
}

func (m mutation) InterestsSet(ctx context.Context, input model.InterestsSetInput) (*model.RoundPayload, error) {
	return edit(ctx, input.RoundID, model.RoundKind, m.round, nil, func(id int) error {
		return m.Selection.SetInterests(ctx, access.From(ctx), id, input.Keywords)
	})
}

func (m mutation) PickCreate(ctx context.Context, input model.PickCreateInput) (*model.PickPayload, error) {
	return change(input.TopicID, model.TopicKind, model.NewPick, func(id int) (*ent.Pick, error) {
		return m.Selection.Pick(ctx, access.From(ctx), id, model.OrZero(input.IdempotencyKey))
	})
}

func (m mutation) PickWithdraw(ctx context.Context, input model.IDInput) (*model.PickPayload, error) {
	return change(input.ID, model.PickKind, model.NewPick, func(id int) (*ent.Pick, error) { return m.Selection.Withdraw(ctx, access.From(ctx), id) })
}

func (m mutation) PickConfirm(ctx context.Context, input model.IDInput) (*model.PickPayload, error) {
	return change(input.ID, model.PickKind, model.NewPick, func(id int) (*ent.Pick, error) { return m.Selection.Confirm(ctx, access.From(ctx), id) })
}

func (m mutation) PickReject(ctx context.Context, input model.ReasonInput) (*model.PickPayload, error) {
	return change(input.ID, model.PickKind, model.NewPick, func(id int) (*ent.Pick, error) {
		return m.Selection.Reject(ctx, access.From(ctx), id, input.Reason)
	})
}

func (m mutation) PickCancel(ctx context.Context, input model.ReasonInput) (*model.PickPayload, error) {
	return change(input.ID, model.PickKind, model.NewPick, func(id int) (*ent.Pick, error) {
		return m.Selection.Cancel(ctx, access.From(ctx), id, input.Reason)
	})
}

func (m mutation) PickPlace(ctx context.Context, input model.PickPlaceInput) (*model.PickPayload, error) {
	return change(input.TopicID, model.TopicKind, model.NewPick, func(topicID int) (*ent.Pick, error) {
		return withID(input.UserID, model.UserKind, func(userID int) (*ent.Pick, error) {
			return m.Selection.Place(ctx, access.From(ctx), topicID, userID, input.Reason)
		})
	})
}
