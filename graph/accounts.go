package graph

import (
	"cmp"
	"context"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/fault"
)

func (q query) Viewer(ctx context.Context) (*model.User, error) {
	return q.user(ctx, access.From(ctx).Self())
}

func (m mutation) SessionCreate(ctx context.Context, input model.SessionCreateInput) (*model.UserPayload, error) {
	return changeSession(ctx, func(browser Browser) (*account.Session, error) {
		return m.Accounts.SignIn(ctx, input.Username, input.Password, browser.Client())
	})
}

func (m mutation) SessionDelete(ctx context.Context) (*model.UserPayload, error) {
	return changeSession(ctx, func(browser Browser) (*account.Session, error) {
		return nil, m.Accounts.SignOut(ctx, browser.Session())
	})
}

func (m mutation) AdminCreate(ctx context.Context, input model.AdminCreateInput) (*model.UserPayload, error) {
	return changeSession(ctx, func(Browser) (*account.Session, error) {
		return m.Accounts.CreateAdmin(ctx, input.Code, input.Username, input.Password)
	})
}

func (m mutation) PasswordSet(ctx context.Context, input model.PasswordSetInput) (*model.UserPayload, error) {
	return changeSession(ctx, func(Browser) (*account.Session, error) {
		return m.Accounts.SetPassword(ctx, input.Code, input.Password)
	})
}

func (m mutation) PasswordChange(ctx context.Context, input model.PasswordChangeInput) (*model.UserPayload, error) {
	actor := access.From(ctx)
	err := m.Accounts.ChangePassword(ctx, actor, ownSession(ctx), input.CurrentPassword, input.Password)
	return then(err, func() (*model.User, error) { return m.user(ctx, actor.Self()) })
}

func (m mutation) PasswordLinkCreate(ctx context.Context, input model.IDInput) (*model.PasswordLinkPayload, error) {
	actor := access.From(ctx)
	return model.Answer(withID(input.ID, model.UserKind, func(id int) (*string, error) {
		person, err := m.Accounts.User(ctx, actor, id)
		if person == nil {
			return nil, cmp.Or[error](err, actor.Require(access.Staff), fault.New(fault.NotFound, "There is no such person.").On("id"))
		}
		code, err := m.Accounts.PasswordCode(ctx, actor, person.Username)
		return &code, err
	}))
}
