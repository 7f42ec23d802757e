package server_test

import (
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/oauth2-proxy/mockoidc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/sso"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// campus is a served library with an identity provider.
type campus struct {
	*apptest.Library
	t        *testing.T
	provider *mockoidc.MockOIDC
	client   apptest.Client
}

func newCampus(t *testing.T, changes ...func(*sso.Settings)) *campus {
	t.Parallel()
	provider, err := mockoidc.Run()
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, provider.Shutdown()) })
	settings := sso.Settings{
		Issuer: provider.Issuer(), ClientID: provider.ClientID, ClientSecret: provider.ClientSecret, Scopes: []string{"profile", "email", "groups"},
		UsernameClaim: "preferred_username", GroupsClaim: "groups", Staff: []string{"librarians"}, Admins: []string{"it"},
	}
	for _, change := range changes {
		change(&settings)
	}
	l := apptest.New(t, func(c *app.Config) { c.OIDC = settings })
	return &campus{l, t, provider, l.Serve()}
}

func person(subject, username string, groups ...string) *mockoidc.MockUser {
	return &mockoidc.MockUser{Subject: subject, PreferredUsername: username, Email: subject + "@example.edu", EmailVerified: true, Groups: groups}
}

// step makes one request of a browser's, and returns where it is sent next.
func (c *campus) step(browser apptest.Client, address string) *url.URL {
	response := browser.Visit(address)
	next, err := response.Location()
	require.NoError(c.t, err, response.Status)
	return next
}

// begin returns the address at which the provider sends a browser back.
func (c *campus) begin(browser apptest.Client, who *mockoidc.MockUser, query string) *url.URL {
	c.provider.QueueUser(who)
	asked := c.step(browser, browser.URL+"/auth/oidc?"+query)
	require.Equal(c.t, "S256", asked.Query().Get("code_challenge_method"))
	return c.step(browser, asked.String())
}

// finish returns the code of the failure, or else the viewer's details.
func (c *campus) finish(browser apptest.Client, callback *url.URL) string {
	if failure := c.step(browser, callback.String()).Query().Get("signInFailure"); failure != "" {
		return failure
	}
	return browser.Data(`{ viewer { username role groups email } }`, nil).Get(`viewer.@values`).Raw
}

func (c *campus) signIn(who *mockoidc.MockUser) string {
	browser := c.client.WithCookies()
	return c.finish(browser, c.begin(browser, who, ""))
}

func (c *campus) change(who access.Actor, change account.Change) {
	_, err := c.People.Update(c.t.Context(), access.Operator(), who.UserID, change)
	require.NoError(c.t, err)
}

func TestARosterReaderIsLinkedAndThenKnownBySubject(t *testing.T) {
	c := newCampus(t)
	ada := c.AddPerson("s123", access.Reader)
	c.change(ada, account.Change{Groups: &[]string{"roster"}})
	assert.JSONEq(t, `["s123", "READER", ["roster", "law"], "a@example.edu"]`, c.signIn(person("a", "S123 ", "law")))
	assert.JSONEq(t, `["s123", "READER", ["roster", "arts"], "a@example.edu"]`, c.signIn(person("a", "renamed", "arts")))
	assert.Equal(t, "ALREADY_EXISTS", c.signIn(person("b", "s123")), "the name was given to someone else")
	assert.Equal(t, 1, c.DB.User.Query().CountX(t.Context()))

	c.change(ada, account.Change{Active: new(false)})
	assert.Equal(t, "INVALID_STATE", c.signIn(person("a", "s123")))
	assert.Equal(t, "INVALID_INPUT", c.signIn(person("c", "")))
	var many []string
	for i := range 300 {
		many = append(many, fmt.Sprintf("cn=course%d,dc=example", i))
	}
	assert.Contains(t, c.signIn(person("e", "eve", many...)), "course1,")
	unverified := person("d", "dan")
	unverified.EmailVerified, unverified.Email = false, ""
	assert.JSONEq(t, `["dan", "READER", [], null]`, c.signIn(unverified))
}

func TestRolesFollowTheProviderAndLocalGrantsStay(t *testing.T) {
	c := newCampus(t)
	role := func(who *mockoidc.MockUser) string { return gjson.Get(c.signIn(who), "1").Str }
	sam, err := c.Accounts.Add(t.Context(), access.Operator(), account.NewUser{Username: "sam", Password: "set by someone else"})
	require.NoError(t, err)
	earlier, err := c.Accounts.SignIn(t.Context(), "sam", "set by someone else", account.Client{})
	require.NoError(t, err)

	assert.Equal(t, "ADMIN", role(person("s", "sam", "librarians", "it")))
	_, err = c.Accounts.Authenticate(t.Context(), earlier.Secret)
	assert.Equal(t, fault.Unauthenticated, fault.CodeOf(err), "a reader's session does not rise with the role")
	assert.Empty(t, c.DB.User.GetX(t.Context(), sam.ID).PasswordHash, "nor their password")
	assert.Equal(t, "STAFF", role(person("s", "sam", "librarians")))
	assert.Equal(t, "READER", role(person("s", "sam")))
	c.change(access.Actor{UserID: sam.ID}, account.Change{Role: new(access.Staff)})
	assert.Equal(t, "STAFF", role(person("s", "sam", "law")))
}

func TestStaffAreLinkedOnlyByThemselves(t *testing.T) {
	c := newCampus(t, func(s *sso.Settings) { s.RosterOnly = true })
	root, err := c.Accounts.Add(t.Context(), access.Operator(), account.NewUser{Username: "root", Role: access.Admin, Password: "correct horse"})
	require.NoError(t, err)
	assert.Equal(t, "ALREADY_EXISTS", c.signIn(person("r", "root", "it")))
	assert.Equal(t, "NOT_FOUND", c.signIn(person("x", "stranger")))

	browser := c.client.WithCookies()
	signIn := func() {
		browser.Data(`mutation { sessionCreate(input: {username: "root", password: "correct horse"}) { user { id } } }`, nil)
	}
	early := c.begin(browser, person("r", "rt"), "link")
	signIn()
	assert.Equal(t, "LINK_EXPIRED", c.finish(browser, early), "another session began it")
	assert.Equal(t, "LINK_EXPIRED", c.finish(browser, c.begin(browser.From("https://elsewhere.example"), person("r", "rt"), "link")), "another site began it")
	assert.Contains(t, c.finish(browser, c.begin(browser, person("r", "rt"), "link")), "ADMIN")
	assert.JSONEq(t, `["root", "ADMIN", [], "r@example.edu"]`, c.signIn(person("r", "rt")))

	assert.Contains(t, c.signIn(person("r", "rt", "librarians")), "ADMIN", "the provider did not give that role")
	assert.Equal(t, "ALREADY_EXISTS", c.finish(browser, c.begin(browser, person("other", "other"), "link")))

	require.NoError(t, c.Accounts.Unbind(t.Context(), access.Operator(), root.ID))
	assert.Equal(t, "null", browser.Data(`{ viewer { id } }`, nil).Get("viewer").Raw)
	assert.Equal(t, "ALREADY_EXISTS", c.signIn(person("r", "root")))
}

func TestOnlyAFreshSessionCanLinkAnIdentity(t *testing.T) {
	c := newCampus(t, func(s *sso.Settings) { s.RosterOnly = true })
	ada, err := c.Accounts.Add(t.Context(), access.Operator(), account.NewUser{Username: "ada", Password: "correct horse"})
	require.NoError(t, err)
	browser := c.client.WithCookies()
	linkAfter := func(wait time.Duration, who *mockoidc.MockUser) string {
		browser.Data(`mutation { sessionCreate(input: {username: "ada", password: "correct horse"}) { user { id } } }`, nil)
		c.Jump(c.Now().Add(wait))
		return c.finish(browser, c.begin(browser, who, "link"))
	}

	assert.Equal(t, "UNAUTHENTICATED", linkAfter(10*time.Minute, person("p", "passerby")))
	assert.Equal(t, "NOT_FOUND", c.signIn(person("p", "passerby")))

	token, err := c.Accounts.Authenticate(t.Context(), c.Token(access.Actor{UserID: ada.ID, Role: access.Reader}))
	require.NoError(t, err)
	err = c.Accounts.Bind(t.Context(), token, account.External{Issuer: c.provider.Issuer(), Subject: "p"})
	assert.Equal(t, fault.Unauthenticated, fault.CodeOf(err), "an old session can make a new token")

	assert.Contains(t, linkAfter(10*time.Minute-time.Second, person("a", "al")), `"ada"`)
	assert.Contains(t, c.signIn(person("a", "al")), `"ada"`)
}

func TestASignInEndsOnlyInTheBrowserThatBeganIt(t *testing.T) {
	c := newCampus(t)
	first, second := c.client.WithCookies(), c.client.WithCookies()
	callback := c.begin(first, person("a", "ada"), "")
	assert.Equal(t, "LINK_EXPIRED", c.finish(second, callback))

	own := c.begin(second, person("b", "ben"), "")
	own.RawQuery = url.Values{"state": own.Query()["state"], "code": callback.Query()["code"]}.Encode()
	assert.Equal(t, "INTERNAL", c.finish(second, own), "the code of another attempt")

	callback.RawQuery += "&error=access_denied"
	assert.Equal(t, "FORBIDDEN", c.finish(first, callback))
	assert.Zero(t, c.DB.User.Query().CountX(t.Context()))
}

func TestASignInReturnsOnlyToOurOwnPages(t *testing.T) {
	c := newCampus(t)
	for next, want := range map[string]string{"/seats/1?a=b#code": "/seats/1?a=b#code", "https://elsewhere.example/": "/", "//elsewhere.example": "/", "javascript:alert(1)": "/"} {
		browser := c.client.WithCookies()
		callback := c.begin(browser, person("a", "ada"), "next="+url.QueryEscape(next))
		assert.Equal(t, c.client.URL+want, c.step(browser, callback.String()).String())
	}
}

func TestAProviderThatIsDownStopsNothingElse(t *testing.T) {
	c := newCampus(t)
	c.provider.QueueError(&mockoidc.ServerError{Code: http.StatusServiceUnavailable, Error: "down"})
	assert.Equal(t, "INTERNAL", c.step(c.client, c.client.URL+"/auth/oidc").Query().Get("signInFailure"))
	assert.Contains(t, c.signIn(person("a", "ada")), "ada")
}
