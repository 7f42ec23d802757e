package graph

import (
	"context"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/selection"
	"github.com/carrel-app/carrel/internal/store"
)

func (s *Services) topic(ctx context.Context, id int) (*model.Topic, error) {
	of, err := s.roundWith(ctx, s.Selection.RoundOfTopic, id)
	if of == nil {
		return nil, err
	}
	return optional(of.FindTopic(id), model.NewTopic), nil
}

func (s *Services) supervisor(ctx context.Context, id int) (*model.Supervisor, error) {
	of, err := s.roundWith(ctx, s.Selection.RoundOfSupervisor, id)
	if of == nil {
		return nil, err
	}
	return optional(of.FindSupervisor(id), model.NewSupervisor), nil
}

func (s *Services) roundWith(ctx context.Context, locate func(context.Context, int) (int, error), id int) (*model.Round, error) {
	roundID, err := locate(ctx, id)
	if err != nil {
		return nil, err
	}
	return s.round(ctx, roundID)
}

func (r roundResolver) Topics(ctx context.Context, of *model.Round, input *model.TopicFilter, first *int, after *string) (*model.TopicConnection, error) {
	given := model.OrZero(input)
	return model.Paginate(first, after, model.NewTopic, func(page store.Page) (store.Paged[*selection.Topic], error) {
		return r.Selection.Topics(ctx, of.View, selection.TopicFilter{Text: model.OrZero(given.Text), Open: given.Open}, page)
	})
}

func (r roundResolver) Recommendations(ctx context.Context, of *model.Round, first int) ([]*model.Recommendation, error) {
	// Each weighs all of the round's topics, however few it returns.
	if err := spend(ctx, 5_000); err != nil {
		return nil, err
	}
	found, err := r.Selection.Recommend(ctx, of.View, first)
	return store.Column(found, model.NewRecommendation), err
}

func (roundResolver) Supervisors(ctx context.Context, of *model.Round) ([]*model.Supervisor, error) {
	return afford(ctx, store.Column(of.AllSupervisors(), model.NewSupervisor))
}

func (r supervisorResolver) Name(ctx context.Context, of *model.Supervisor) (*string, error) {
	return r.Selection.NameOf(ctx, of.Supervisor)
}

func (r supervisorResolver) User(ctx context.Context, of *model.Supervisor) (*model.User, error) {
	return r.user(ctx, of.UserID)
}

func (supervisorResolver) Topics(ctx context.Context, of *model.Supervisor) ([]*model.Topic, error) {
	return afford(ctx, store.Column(of.Offered(), model.NewTopic))
}

func (r supervisorResolver) Applicants(ctx context.Context, of *model.Supervisor) ([]*model.Applicant, error) {
	found, err := r.Selection.Applicants(ctx, of.Supervisor)
	if err != nil {
		return nil, err
	}
	return afford(ctx, store.Column(found, func(a *selection.Applicant) *model.Applicant {
		shown := &model.Applicant{Student: model.NewStudent(a.Student), Rank: a.Rank}
		for _, id := range a.TopicIDs {
			if t := of.View.FindTopic(id); t != nil {
				shown.Topics = append(shown.Topics, model.NewTopic(t))
			}
		}
		return shown
	}))
}

func (m mutation) SupervisorAdd(ctx context.Context, input model.SupervisorAddInput) (*model.SupervisorPayload, error) {
	var keys model.Keys
	var id int
	roundID, userID := keys.Of(input.RoundID, model.RoundKind), keys.Of(input.UserID, model.UserKind)
	if keys.Err == nil {
		id, keys.Err = m.Selection.Appoint(ctx, access.From(ctx), roundID, userID, input.Quota)
	}
	return then(keys.Err, func() (*model.Supervisor, error) { return m.supervisor(ctx, id) })
}

func (m mutation) SupervisorUpdate(ctx context.Context, input model.SupervisorUpdateInput) (*model.SupervisorPayload, error) {
	return edit(ctx, input.ID, model.SupervisorKind, m.supervisor, nil, func(id int) error {
		return m.Selection.SetQuota(ctx, access.From(ctx), id, input.Quota)
	})
}

func (m mutation) SupervisorRemove(ctx context.Context, input model.IDInput) (*model.DonePayload, error) {
	return done(input.ID, model.SupervisorKind, func(id int) error { return m.Selection.Dismiss(ctx, access.From(ctx), id) })
}

func (m mutation) SupervisorRank(ctx context.Context, input model.SupervisorRankInput) (*model.SupervisorPayload, error) {
	var keys model.Keys
	students := keys.All(input.StudentIds, model.UserKind)
	return edit(ctx, input.ID, model.SupervisorKind, m.supervisor, keys.Err, func(id int) error {
		return m.Selection.RankStudents(ctx, access.From(ctx), id, students)
	})
}

func (m mutation) TopicCreate(ctx context.Context, input model.TopicInput) (*model.TopicPayload, error) {
	var keys model.Keys
	var id int
	roundID, given := keys.Of(input.RoundID, model.RoundKind), input.Change(&keys)
	if keys.Err == nil {
		id, keys.Err = m.Selection.CreateTopic(ctx, access.From(ctx), roundID, given)
	}
	return then(keys.Err, func() (*model.Topic, error) { return m.topic(ctx, id) })
}

func (m mutation) TopicUpdate(ctx context.Context, input model.TopicInput) (*model.TopicPayload, error) {
	var keys model.Keys
	given := input.Change(&keys)
	return edit(ctx, input.ID, model.TopicKind, m.topic, keys.Err, func(id int) error {
		return m.Selection.UpdateTopic(ctx, access.From(ctx), id, given)
	})
}

func (m mutation) TopicDelete(ctx context.Context, input model.IDInput) (*model.DonePayload, error) {
	return done(input.ID, model.TopicKind, func(id int) error { return m.Selection.DeleteTopic(ctx, access.From(ctx), id) })
}

func (s subscription) PlacesChanged(ctx context.Context, roundID model.ID, topicIDs []*model.ID) (<-chan []*model.Topic, error) {
	var keys model.Keys
	ids, told := keys.All(topicIDs, model.TopicKind), map[int]int{}
	if len(ids) > model.MaxPage {
		keys.Fail(fault.New(fault.BadInput, "Follow at most %d topics at a time.", model.MaxPage))
	}
	if keys.Err != nil {
		return nil, keys.Err
	}
	return watchRound(ctx, s, roundID, func(view *selection.View) [][]*model.Topic {
		var changed []*model.Topic
		for _, id := range ids {
			if t := view.FindTopic(id); t != nil {
				if left, known := told[id]; !known || left != t.PlacesLeft() {
					told[id], changed = t.PlacesLeft(), append(changed, model.NewTopic(t))
				}
			}
		}
		if changed == nil {
			return nil
		}
		return [][]*model.Topic{changed}
	})
}
