package graph

import (
	"context"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/people"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

func (s *Services) user(ctx context.Context, id int) (*model.User, error) {
	row, err := s.Accounts.User(ctx, access.From(ctx), id)
	return optional(row, model.NewUser), err
}

func (q query) Users(ctx context.Context, input *model.UserFilter, order model.UserOrder, first *int, after *string) (*model.UserConnection, error) {
	given := model.OrZero(input)
	filter := people.Filter{Text: model.OrZero(given.Text), Role: model.OrZero(given.Role), Group: model.OrZero(given.Group), Active: given.Active}
	return model.Paginate(first, after, model.NewUser, func(page store.Page) (store.Paged[*ent.User], error) {
		filter.ByUsername = order == model.UserOrderUsernameAsc || order == model.UserOrderUsernameDesc
		page.OldestFirst = order == model.UserOrderUsernameAsc || order == model.UserOrderCreatedAtAsc
		return q.People.Search(ctx, access.From(ctx), filter, page)
	})
}

func (q query) Groups(ctx context.Context) ([]*people.Group, error) {
	groups, err := q.People.Groups(ctx, access.From(ctx))
	return store.Column(groups, func(group people.Group) *people.Group { return &group }), err
}

func (q query) RetentionMonths(ctx context.Context) (*int, error) {
	months, err := q.People.Retention(ctx, access.From(ctx))
	return &months, err
}

func (r userResolver) FavouriteSeats(ctx context.Context, user *model.User) ([]*model.Seat, error) {
	ids, err := r.People.Favourites(ctx, access.From(ctx), user.User.ID)
	if err != nil {
		return nil, err
	}
	return gather(ctx, ids, r.visibleSeat)
}

func (r userResolver) DataExport(ctx context.Context, user *model.User) (*string, error) {
	data, err := r.People.Export(ctx, access.From(ctx), user.User.ID)
	return &data, err
}

func (m mutation) UserCreate(ctx context.Context, input model.UserInput) (*model.UserPayload, error) {
	row, err := m.People.Create(ctx, access.From(ctx), input.Change())
	return model.Answer(optional(row, model.NewUser), err)
}

func (m mutation) UserUpdate(ctx context.Context, input model.UserInput) (*model.UserPayload, error) {
	return change(input.ID, model.UserKind, model.NewUser, func(id int) (*ent.User, error) {
		return m.People.Update(ctx, access.From(ctx), id, input.Change())
	})
}

func (m mutation) UserAccommodate(ctx context.Context, input model.UserAccommodateInput) (*model.UserPayload, error) {
	return change(input.ID, model.UserKind, model.NewUser, func(id int) (*ent.User, error) {
		return m.People.Accommodate(ctx, access.From(ctx), id, rules.Accommodation{ExtraTime: input.ExtraTime, ExtraBreaks: input.ExtraBreaks}, input.Reason)
	})
}

func (m mutation) UserErase(ctx context.Context, input model.IDInput) (*model.DonePayload, error) {
	return done(input.ID, model.UserKind, func(id int) error { return m.People.Erase(ctx, access.From(ctx), id) })
}

func (m mutation) GroupUpdate(ctx context.Context, input model.GroupUpdateInput) (*model.GroupPayload, error) {
	var keys model.Keys
	edit := people.GroupChange{Rename: input.Rename, Add: keys.All(input.Add, model.UserKind), Remove: keys.All(input.Remove, model.UserKind)}
	if keys.Err != nil {
		return nil, keys.Err
	}
	group, err := m.People.UpdateGroup(ctx, access.From(ctx), input.Name, edit)
	return model.Answer(&group, err)
}

func (m mutation) GroupDelete(ctx context.Context, input model.GroupDeleteInput) (*model.DonePayload, error) {
	return model.Answer(true, m.People.DeleteGroup(ctx, access.From(ctx), input.Name))
}

func (m mutation) RetentionUpdate(ctx context.Context, input model.RetentionInput) (*model.DonePayload, error) {
	return model.Answer(true, m.People.SetRetention(ctx, access.From(ctx), input.Months))
}
