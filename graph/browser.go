package graph

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/fault"
)

// Browser is the HTTP exchange, as far as signing in and out needs it.
type Browser interface {
	// Client is where the request comes from.
	Client() account.Client
	// Session returns the secret in the request's cookie, if any.
	Session() string
	// SetSession sets the cookie, or with nil removes it.
	SetSession(*account.Session)
}

type browserKey struct{}

// WithBrowser lets a request sign in and out.
func WithBrowser(ctx context.Context, browser Browser) context.Context {
	return context.WithValue(ctx, browserKey{}, browser)
}

// ownSession returns the secret in the request's cookie, if any.
func ownSession(ctx context.Context) string {
	if browser, ok := ctx.Value(browserKey{}).(Browser); ok {
		return browser.Session()
	}
	return ""
}

// requireFewMutations refuses a long mutation that strangers may send: with aliases, one request could hash or mail all day.
func requireFewMutations(ctx context.Context) error {
	const most = 3
	if len(graphql.CollectFields(graphql.GetOperationContext(ctx), graphql.GetOperationContext(ctx).Operation.SelectionSet, []string{"Mutation"})) > most {
		return fault.New(fault.TooComplex, "A request that signs in or mails a link holds at most %d mutations.", most)
	}
	return nil
}

func changeSession(ctx context.Context, change func(Browser) (*account.Session, error)) (*model.UserPayload, error) {
	browser, ok := ctx.Value(browserKey{}).(Browser)
	if !ok {
		return nil, fault.New(fault.BadInput, "%s changes a cookie, so it must come over HTTP, from this site.", graphql.GetFieldContext(ctx).Field.Name)
	}
	if err := requireFewMutations(ctx); err != nil {
		return nil, err
	}
	session, err := change(browser)
	if err != nil {
		return model.Answer[*model.User](nil, err)
	}
	browser.SetSession(session)
	if session == nil {
		access.Become(ctx, access.Actor{})
		return &model.UserPayload{}, nil
	}
	access.Become(ctx, access.Actor{UserID: session.User.ID, Role: session.User.Role})
	return &model.UserPayload{Result: model.NewUser(session.User)}, nil
}
