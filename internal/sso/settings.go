package sso

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/sheet"
)

// Settings are the operator's, for one OpenID Connect provider.
type Settings struct {
	Issuer, ClientID, ClientSecret string
	// Name is what people call the provider.
	Name   string
	Scopes []string
	// A claim is named as it is, or by a path such as realm_access.roles. RoleClaim is GroupsClaim if empty.
	UsernameClaim, GroupsClaim, RoleClaim string
	// Staff and Admins are the values of the role claim that give each role. With neither, roles are left alone.
	Staff, Admins []string
	// RosterOnly refuses those who have no account yet.
	RosterOnly bool
}

func (s Settings) check() error {
	issuer, err := url.Parse(s.Issuer)
	if err != nil || issuer.Host == "" || issuer.Scheme != "https" && (issuer.Scheme != "http" || !isLoopback(issuer.Hostname())) {
		return fmt.Errorf("the OIDC issuer is %q, and must be like https://login.example.edu", s.Issuer)
	}
	if s.ClientID == "" {
		return errors.New("an OIDC issuer needs CARREL_OIDC_CLIENT_ID")
	}
	return nil
}

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

// claims are JSON objects about one person, the most trusted first.
type claims []gjson.Result

func (c claims) get(name string) gjson.Result {
	for _, source := range c {
		for _, path := range []string{gjson.Escape(name), name} {
			if value := source.Get(path); name != "" && value.Exists() {
				return value
			}
		}
	}
	return gjson.Result{}
}

// list takes a single value as a list of one.
func (c claims) list(name string) (values []string) {
	for _, value := range c.get(name).Array() {
		if text := sheet.Tidy(value.String()); text != "" {
			values = append(values, text)
		}
	}
	return values
}

// complete reports whether the claims have all that the settings read.
func (s Settings) complete(c claims) bool {
	return !slices.ContainsFunc([]string{s.UsernameClaim, s.GroupsClaim, s.RoleClaim}, func(name string) bool {
		return name != "" && !c.get(name).Exists()
	})
}

func (s Settings) person(c claims) account.External {
	who := account.External{Name: c.get("name").String(), Groups: c.list(s.GroupsClaim)}
	// Some providers never say, and vouch for every address that they give.
	verified := !c.get("email_verified").Exists() || c.get("email_verified").Bool()
	if verified {
		who.Email = c.get("email").String()
	}
	if names := c.list(s.UsernameClaim); len(names) == 1 && (verified || s.UsernameClaim != "email") {
		who.Username = names[0]
	}
	roles := c.list(cmp.Or(s.RoleClaim, s.GroupsClaim))
	hasAny := func(values []string) bool {
		return slices.ContainsFunc(values, func(value string) bool { return slices.Contains(roles, value) })
	}
	switch {
	case hasAny(s.Admins):
		who.Role = access.Admin
	case hasAny(s.Staff):
		who.Role = access.Staff
	case len(s.Admins)+len(s.Staff) > 0:
		who.Role = access.Reader
	}
	return who
}
