package graph_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
)

const (
	signIn = `mutation($password: String!) {
		sessionCreate(input: {username: " ADA ", password: $password}) { user { liveReservations { id } } userErrors { code } } }`
	whoAmI = `{ viewer { username } }`
)

func (a *api) givePassword(username, password string) {
	code, err := a.Accounts.PasswordCode(a.t.Context(), access.Operator(), username)
	require.NoError(a.t, err)
	browser := a.anonymous.WithCookies()
	browser.Data(`mutation($input: PasswordSetInput!) { passwordSet(input: $input) { user { id } } }`, vars{"input": vars{"code": code, "password": password}})
	require.Equal(a.t, username, browser.Data(whoAmI, nil).Get("viewer.username").Str)
}

func TestSigningOutEndsTheCookieAndItsSockets(t *testing.T) {
	a := newAPI(t)
	a.givePassword("ada", "correct horse")
	reservation, browser := a.reserve(a.ada, a.seat), a.anonymous.WithCookies()
	assert.Equal(t, "WRONG_PASSWORD", browser.Data(signIn, vars{"password": "wrong horse"}).Get("sessionCreate.userErrors.0.code").Str)
	assert.Equal(t, reservation, browser.Data(signIn, vars{"password": "correct horse"}).Get("sessionCreate.user.liveReservations.0.id").Str)

	socket := browser.Connect()
	socket.Subscribe("1", whoAmI, nil)
	assert.Equal(t, "ada", socket.Next().Get("viewer.username").Str)
	assert.Equal(t, "complete", socket.Read().Get("type").Str)

	browser.Data(`mutation { sessionDelete { user { id } } }`, nil)
	assert.JSONEq(t, `{"viewer": null}`, browser.Data(whoAmI, nil).Raw)
	assert.Equal(t, 4403, socket.CloseCode())
}

func TestChangingAPasswordKeepsOnlyThatBrowserSignedIn(t *testing.T) {
	a := newAPI(t)
	a.givePassword("ada", "correct horse")
	here, elsewhere := a.anonymous.WithCookies(), a.anonymous.WithCookies()
	here.Data(signIn, vars{"password": "correct horse"})
	elsewhere.Data(signIn, vars{"password": "correct horse"})

	here.Data(`mutation { passwordChange(input: {currentPassword: "correct horse", password: "battery staple"}) { user { id } } }`, nil)
	assert.Equal(t, "ada", here.Data(whoAmI, nil).Get("viewer.username").Str)
	assert.JSONEq(t, `{"viewer": null}`, elsewhere.Data(whoAmI, nil).Raw)
}

func TestAnotherSitesPageCannotUseOrSetTheCookie(t *testing.T) {
	a := newAPI(t)
	a.givePassword("ada", "correct horse")
	browser := a.anonymous.WithCookies()
	browser.Data(signIn, vars{"password": "correct horse"})
	assert.Equal(t, "ada", browser.From(browser.URL).Data(whoAmI, nil).Get("viewer.username").Str)

	foreign := browser.From("https://elsewhere.example")
	assert.JSONEq(t, `{"viewer": null}`, foreign.Data(whoAmI, nil).Raw)
	assert.Equal(t, "BAD_INPUT", foreign.Do(signIn, vars{"password": "correct horse"}).Get("errors.0.extensions.code").Str)
	socket := foreign.Connect()
	socket.Subscribe("1", whoAmI, nil)
	assert.JSONEq(t, `{"viewer": null}`, socket.Next().Raw)
}

func TestTheSetupLinkMakesTheFirstAdmin(t *testing.T) {
	t.Parallel()
	l := apptest.New(t)
	code, err := l.Accounts.SetupCode(t.Context())
	require.NoError(t, err)
	browser := l.Serve().WithCookies()
	browser.Data(`mutation($code: String!) { adminCreate(input: {code: $code, username: "root", password: "correct horse"}) { user { id } } }`, vars{"code": code})
	assert.JSONEq(t, `{"viewer": {"username": "root", "role": "ADMIN"}}`, browser.Data(`{ viewer { username role } }`, nil).Raw)
}
