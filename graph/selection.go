package graph

import (
	"cmp"
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/selection"
	"github.com/carrel-app/carrel/internal/store"
)

// round is read once for each response.
func (s *Services) round(ctx context.Context, id int) (*model.Round, error) {
	return responseOf(ctx).rounds.get(id, func() (*model.Round, error) {
		view, err := s.Selection.Round(ctx, access.From(ctx), id)
		return optional(view, model.NewRound), err
	})
}

func (q query) Rounds(ctx context.Context) ([]*model.Round, error) {
	ids, err := q.Selection.RoundIDs(ctx, access.From(ctx))
	if err != nil {
		return nil, err
	}
	return gather(ctx, ids, q.round)
}

func (q query) Round(ctx context.Context, id model.ID) (*model.Round, error) {
	return withID(id, model.RoundKind, func(key int) (*model.Round, error) { return q.round(ctx, key) })
}

func (r roundResolver) Tally(ctx context.Context, of *model.Round) (*selection.Tally, error) {
	return r.Selection.Tally(ctx, of.View)
}

func (r roundResolver) Preview(ctx context.Context, of *model.Round) ([]*selection.Preview, error) {
	return r.Selection.Preview(ctx, of.View)
}

func (r roundResolver) Unplaced(ctx context.Context, of *model.Round, first *int, after *string) (*model.UserConnection, error) {
	return model.Paginate(first, after, model.NewUser, func(page store.Page) (store.Paged[*ent.User], error) {
		return r.Selection.Unplaced(ctx, of.View, page)
	})
}

func (m mutation) RoundCreate(ctx context.Context, input model.RoundInput) (*model.RoundPayload, error) {
	id, err := m.Selection.CreateRound(ctx, access.From(ctx), input.Kind, input.Change())
	return then(err, func() (*model.Round, error) { return m.round(ctx, id) })
}

func (m mutation) RoundUpdate(ctx context.Context, input model.RoundInput) (*model.RoundPayload, error) {
	return edit(ctx, input.ID, model.RoundKind, m.round, nil, func(id int) error {
		return m.Selection.UpdateRound(ctx, access.From(ctx), id, input.Change())
	})
}

func (m mutation) RoundAdvance(ctx context.Context, input model.RoundAdvanceInput) (*model.RoundPayload, error) {
	return edit(ctx, input.ID, model.RoundKind, m.round, nil, func(id int) error {
		return m.Selection.Advance(ctx, access.From(ctx), id, input.Phase)
	})
}

func (m mutation) RoundPublish(ctx context.Context, input model.RoundPublishInput) (*model.RoundPayload, error) {
	return edit(ctx, input.ID, model.RoundKind, m.round, nil, func(id int) error {
		return m.Selection.Publish(ctx, access.From(ctx), id, input.Method, model.OrZero(input.Digest))
	})
}

func (m mutation) RoundDelete(ctx context.Context, input model.IDInput) (*model.DonePayload, error) {
	return done(input.ID, model.RoundKind, func(id int) error { return m.Selection.DeleteRound(ctx, access.From(ctx), id) })
}

func (s subscription) RoundChanged(ctx context.Context, roundID model.ID) (<-chan *model.Round, error) {
	actor := access.From(ctx)
	personal := s.Hub.Attend(ctx, actor.Self())
	var last *selection.View
	return watchRound(ctx, s, roundID, func(view *selection.View) []*model.Round {
		news := last == nil || view.Revision != last.Revision || view.Phase() != last.Phase() || actor.Is(access.Admin) && view.Version != last.Version
		select {
		case <-personal:
			news = true
		default:
		}
		if last = view; !news {
			return nil
		}
		return []*model.Round{model.NewRound(view)}
	})
}

// watchRound sends what see makes of a round: at once, whenever it may have changed, and for as long as the viewer may see it.
func watchRound[T any](ctx context.Context, s subscription, roundID model.ID, see func(*selection.View) []T) (<-chan T, error) {
	actor := access.From(ctx)
	view, err := withID(roundID, model.RoundKind, func(id int) (*selection.View, error) { return s.Selection.Round(ctx, actor, id) })
	if view == nil {
		return nil, cmp.Or[error](err, actor.Require(access.Reader), fault.New(fault.NotFound, "There is no such round."))
	}
	return stream(ctx, s.Hub.AttendRound(ctx, view.ID), func() ([]T, error) {
		newer, err := s.Selection.Again(ctx, view)
		if newer == nil {
			return nil, err
		}
		view = newer
		return see(view), nil
	}), nil
}
