package sso

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/tidwall/gjson"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
)

func TestClaimsAreFoundByNameOrPath(t *testing.T) {
	token := gjson.Parse(`{"uid": 20231234, "email": "a@example.edu", "email_verified": "false", "realm": {"roles": ["desk"]}}`)
	info := gjson.Parse(`{"uid": "other", "name": "Ada", "https://example.edu/groups": "law"}`)
	settings := Settings{UsernameClaim: "uid", GroupsClaim: "https://example.edu/groups", RoleClaim: "realm.roles", Staff: []string{"desk"}}
	assert.False(t, settings.complete(claims{token}))
	assert.Equal(t, account.External{Username: "20231234", Name: "Ada", Role: access.Staff, Groups: []string{"law"}}, settings.person(claims{token, info}))
	assert.Zero(t, Settings{UsernameClaim: "email"}.person(claims{token}), "an address that is not verified names nobody")
}

func TestAnIssuerIsReachedOverTLS(t *testing.T) {
	for issuer, good := range map[string]bool{"https://login.example.edu/realm": true, "http://127.0.0.1:9000": true, "http://login.example.edu": false, "login.example.edu": false} {
		assert.Equal(t, good, Settings{Issuer: issuer, ClientID: "carrel"}.check() == nil, issuer)
	}
}
