package graph

import (
	"context"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
)

func (q query) SignInOptions(context.Context) (*model.SignInOptions, error) {
	registration := q.Accounts.Registration
	options := &model.SignInOptions{Mail: q.Accounts.MailsLinks(), Registration: registration.Open, RegistrationDomains: registration.Domains}
	if q.Provider != nil {
		options.Provider = &q.Provider.Name
	}
	return options, nil
}

func (m mutation) PasswordResetRequest(ctx context.Context, input model.PasswordResetInput) (*model.DonePayload, error) {
	if err := requireFewMutations(ctx); err != nil {
		return nil, err
	}
	return model.Answer(true, m.Accounts.RequestReset(ctx, input.Username))
}

func (m mutation) RegistrationRequest(ctx context.Context, input model.RegistrationRequestInput) (*model.DonePayload, error) {
	if err := requireFewMutations(ctx); err != nil {
		return nil, err
	}
	return model.Answer(true, m.Accounts.RequestRegistration(ctx, input.Email))
}

func (m mutation) RegistrationComplete(ctx context.Context, input model.RegistrationInput) (*model.UserPayload, error) {
	return changeSession(ctx, func(Browser) (*account.Session, error) {
		return m.Accounts.Register(ctx, input.Code, input.Password, input.Name, input.Language)
	})
}

func (m mutation) UsersInvite(ctx context.Context, input model.UsersInviteInput) (*model.UsersInvitePayload, error) {
	var keys model.Keys
	ids := keys.All(input.Ids, model.UserKind)
	return then(keys.Err, func() (int, error) { return m.Accounts.Invite(ctx, access.From(ctx), ids) })
}

func (m mutation) SessionsRevoke(ctx context.Context, input model.IDInput) (*model.UserPayload, error) {
	return edit(ctx, input.ID, model.UserKind, m.user, nil, func(id int) error {
		return m.Accounts.EndSessions(ctx, access.From(ctx), id, ownSession(ctx))
	})
}

func (m mutation) UserUnlink(ctx context.Context, input model.IDInput) (*model.UserPayload, error) {
	return edit(ctx, input.ID, model.UserKind, m.user, nil, func(id int) error {
		return m.Accounts.Unbind(ctx, access.From(ctx), id)
	})
}

func (r userResolver) Sessions(ctx context.Context, person *model.User) ([]*ent.Credential, error) {
	return r.Accounts.Credentials(ctx, access.From(ctx), person.User.ID, credential.KindSession)
}

func (r userResolver) CalendarFeedCreatedAt(ctx context.Context, person *model.User) (*time.Time, error) {
	feeds, err := r.Accounts.Credentials(ctx, access.From(ctx), person.User.ID, credential.KindFeed)
	if len(feeds) == 0 {
		return nil, err
	}
	return &feeds[0].CreatedAt, nil
}

func (m mutation) CalendarFeedCreate(ctx context.Context) (*model.CalendarFeedPayload, error) {
	secret, err := m.Accounts.CreateFeed(ctx, access.From(ctx))
	return model.Answer(new(m.Address+"/calendar/"+secret+".ics"), err)
}

func (m mutation) CalendarFeedRevoke(ctx context.Context) (*model.DonePayload, error) {
	return model.Answer(true, m.Accounts.RevokeFeed(ctx, access.From(ctx)))
}
