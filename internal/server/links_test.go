//go:build integration

package server_test

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent/credential"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/testenv"
	"github.com/carrel-app/carrel/internal/transfer"
)

// postRoom is a served library with a mail server.
type postRoom struct {
	*library
	t    *testing.T
	mail *testenv.MailServer
	read int
}

func newPostRoom(t *testing.T, registration account.Registration) *postRoom {
	mail := testenv.Mail(t)
	return &postRoom{library: newLibrary(t, func(c *app.Config) { c.SMTPURL, c.Registration = mail.URL(), registration }), t: t, mail: mail}
}

// next waits for a mail, and returns its address and the path and the code of its link.
func (p *postRoom) next() (to, path, code string) {
	require.Eventually(p.t, func() bool { return len(p.mail.Messages()) > p.read }, time.Minute, 20*time.Millisecond)
	message := p.mail.Messages()[p.read]
	p.read++
	link := regexp.MustCompile(regexp.QuoteMeta(p.anonymous.URL) + `(/\w+)#(\w+)`).FindStringSubmatch(message.Text)
	require.NotNil(p.t, link, message.Text)
	return message.To[0].Address, link[1], link[2]
}

// outcome returns a mutation's refusal, or else the field selected from its payload.
func outcome(client apptest.Client, mutation, input, selection string) string {
	payload := client.Data(fmt.Sprintf(`mutation { it: %s(input: {%s}) { %s userErrors { code } } }`, mutation, input, selection), nil).Get("it")
	return cmp.Or(payload.Get("userErrors.0.code").Str, payload.Get("user.username").Str, payload.Get("@values.0").String())
}

func (p *postRoom) setPassword(code string) string {
	return outcome(p.anonymous, "passwordSet", `code: "`+code+`", password: "correct horse"`, "user { username }")
}

func (p *postRoom) links() int {
	return p.DB.Credential.Query().Where(credential.KindIn(credential.KindPasswordLink, credential.KindRegistrationLink)).CountX(p.t.Context())
}

func (p *postRoom) addRoster(rows string) {
	_, err := p.Transfer.ImportUsers(p.t.Context(), access.Operator(), strings.NewReader("username,email\n"+rows), transfer.UserOptions{})
	require.NoError(p.t, err)
}

func TestAPasswordIsResetByMail(t *testing.T) {
	p := newPostRoom(t, account.Registration{})
	p.addRoster("ben,Ben@example.edu\ncat,cat@example.edu\n")
	_, err := p.Accounts.SignInExternal(t.Context(), account.External{Issuer: "campus", Subject: "c", Username: "cat"}, false)
	require.NoError(t, err)
	ask := func(name string) {
		require.Equal(t, "true", outcome(p.anonymous, "passwordResetRequest", `username: "`+name+`"`, "done"))
	}
	for _, name := range []string{"nobody", "ada", "cat"} {
		ask(name)
	}
	assert.Zero(t, p.links(), "no account, no address, and one that signs in elsewhere")

	ask("ben@EXAMPLE.edu")
	to, path, first := p.next()
	assert.Equal(t, []string{"Ben@example.edu", "/password"}, []string{to, path})
	for range 5 {
		ask(" BEN")
	}
	assert.Equal(t, 3, p.links())
	_, _, second := p.next()
	p.next()
	assert.Equal(t, "ben", p.setPassword(first), "later requests do not spoil it")
	assert.Equal(t, "LINK_EXPIRED", p.setPassword(second))

	for name, outdate := range map[string]func(){"an hour": func() { p.Jump(p.Now().Add(time.Hour)) }, "another address": func() { p.addRoster("ben,b@example.edu\n") }} {
		ask("ben")
		_, _, code := p.next()
		outdate()
		assert.Equal(t, "LINK_EXPIRED", p.setPassword(code), name)
	}
	assert.Equal(t, "INVALID_STATE", outcome(p.anonymous, "registrationRequest", `email: "new@example.edu"`, "done"), "it is off by default")
}

func TestEveryoneIsInvitedOnce(t *testing.T) {
	p := newPostRoom(t, account.Registration{})
	p.addRoster("ben,ben@example.edu\n")
	assert.Equal(t, "1", outcome(p.admin, "usersInvite", "", "count"))
	assert.Equal(t, "0", outcome(p.admin, "usersInvite", "", "count"))
	_, _, code := p.next()
	p.Jump(p.Now().AddDate(0, 0, 13))
	assert.Equal(t, "ben", p.setPassword(code))
	assert.Equal(t, "0", outcome(p.admin, "usersInvite", "", "count"))
	assert.Equal(t, "0", outcome(p.admin, "usersInvite", "ids: []", "count"))

	p.addRoster("cat,cat@example.edu\n")
	var failures []bool
	inviteNow := func() {
		require.NoError(t, p.Accounts.InviteNow(t.Context(), access.Operator(), nil, func(_ int, failure error) { failures = append(failures, failure != nil) }))
	}
	p.mail.Kill()
	inviteNow()
	p.mail.Restart()
	inviteNow()
	inviteNow()
	assert.Equal(t, []bool{true, false}, failures)
}

func TestRegistering(t *testing.T) {
	var registration account.Registration
	require.NoError(t, registration.UnmarshalText([]byte("@Example.edu, students.example.edu")))
	p := newPostRoom(t, registration)
	ask := func(email string) string {
		return outcome(p.anonymous, "registrationRequest", `email: "`+email+`"`, "done")
	}
	for _, email := range []string{"", "dan", "dan@elsewhere.example", "dan@notexample.edu", "dan+2@example.edu", "Dan <dan@example.edu>"} {
		assert.Equal(t, "INVALID_INPUT", ask(email), email)
	}

	require.Equal(t, "true", ask("Dan@example.edu"))
	_, path, code := p.next()
	assert.Equal(t, "/register", path)
	complete := func(password string) string {
		return outcome(p.anonymous, "registrationComplete", `code: "`+code+`", password: "`+password+`"`, "user { username }")
	}
	assert.Equal(t, "LINK_EXPIRED", p.setPassword(code))
	assert.Equal(t, "INVALID_INPUT", complete("short"))
	assert.Equal(t, "dan@example.edu", complete("correct horse"))
	assert.Equal(t, "LINK_EXPIRED", complete("correct horse"))

	require.Equal(t, "true", ask("dan@example.edu"))
	_, path, _ = p.next()
	assert.Equal(t, "/password", path, "an address has one account")
}
