// Package sso asks an OpenID Connect provider who someone is, by the code flow with PKCE. It stores nothing.
package sso

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/tidwall/gjson"
	"golang.org/x/oauth2"

	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/fault"
)

const providerTimeout = 10 * time.Second

// Provider is the campus's identity provider.
type Provider struct {
	Settings
	client *http.Client
	// discovered is nil until the provider has answered once: Carrel starts, and serves everyone else, without it.
	discovered atomic.Pointer[oidc.Provider]
}

// New checks the settings, and connects to nothing.
func New(settings Settings) (*Provider, error) {
	return &Provider{Settings: settings, client: &http.Client{Timeout: providerTimeout}}, settings.check()
}

// Attempt is one sign-in under way. Its browser keeps it, and nobody else may learn it.
type Attempt struct{ State, Nonce, Verifier string }

// Begin returns an attempt, and where to send its browser, which the provider sends on to callback.
func (p *Provider) Begin(ctx context.Context, callback string) (Attempt, string, error) {
	_, config, err := p.discover(ctx, callback)
	if err != nil {
		return Attempt{}, "", err
	}
	a := Attempt{State: rand.Text(), Nonce: rand.Text(), Verifier: oauth2.GenerateVerifier()}
	return a, config.AuthCodeURL(a.State, oidc.Nonce(a.Nonce), oauth2.S256ChallengeOption(a.Verifier)), nil
}

// Finish reads the query with which the provider sent the browser back. It fails with LinkExpired if that
// answers another attempt, with Forbidden if the provider said no, and otherwise with what went wrong, for the log.
func (p *Provider) Finish(ctx context.Context, callback string, a Attempt, answer url.Values) (who account.External, err error) {
	if a.State == "" || answer.Get("state") != a.State {
		return who, fault.New(fault.LinkExpired, "The sign-in took too long, or began in another browser.")
	}
	if answer.Has("error") {
		return who, fault.New(fault.Forbidden, "The identity provider refused: %.200s", answer.Get("error")+" "+answer.Get("error_description"))
	}
	provider, config, err := p.discover(ctx, callback)
	if err != nil {
		return who, err
	}
	ctx = oidc.ClientContext(ctx, p.client)
	token, err := config.Exchange(ctx, answer.Get("code"), oauth2.VerifierOption(a.Verifier))
	if err != nil {
		return who, fmt.Errorf("exchange the code: %w", err)
	}
	signed, _ := token.Extra("id_token").(string)
	proof, err := provider.Verifier(&oidc.Config{ClientID: p.ClientID}).Verify(ctx, signed)
	if err != nil {
		return who, fmt.Errorf("verify the ID token: %w", err)
	}
	if proof.Nonce != a.Nonce || proof.Subject == "" {
		return who, errors.New("the ID token has another attempt's nonce, or no subject")
	}
	known, err := p.claimsOf(ctx, provider, token, proof)
	who = p.person(known)
	who.Issuer, who.Subject = proof.Issuer, proof.Subject
	return who, err
}

// claimsOf asks for the user info if it must: many providers keep their ID tokens small.
func (p *Provider) claimsOf(ctx context.Context, provider *oidc.Provider, token *oauth2.Token, proof *oidc.IDToken) (claims, error) {
	var signed, fetched json.RawMessage
	err := proof.Claims(&signed)
	known := claims{gjson.ParseBytes(signed)}
	if err != nil || p.complete(known) || provider.UserInfoEndpoint() == "" {
		return known, err
	}
	info, err := provider.UserInfo(ctx, oauth2.StaticTokenSource(token))
	if err != nil {
		return nil, fmt.Errorf("read the user info: %w", err)
	}
	if info.Subject != proof.Subject {
		return nil, errors.New("the user info is of another subject than the ID token")
	}
	err = info.Claims(&fetched)
	return append(known, gjson.ParseBytes(fetched)), err
}

func (p *Provider) discover(ctx context.Context, callback string) (_ *oidc.Provider, _ *oauth2.Config, err error) {
	provider := p.discovered.Load()
	if provider == nil {
		if provider, err = oidc.NewProvider(oidc.ClientContext(ctx, p.client), p.Issuer); err != nil {
			return nil, nil, fmt.Errorf("discover the identity provider: %w", err)
		}
		p.discovered.Store(provider)
	}
	scopes := append([]string{oidc.ScopeOpenID}, slices.DeleteFunc(slices.Clone(p.Scopes), func(scope string) bool { return scope == oidc.ScopeOpenID })...)
	config := &oauth2.Config{ClientID: p.ClientID, ClientSecret: p.ClientSecret, Endpoint: provider.Endpoint(), RedirectURL: callback, Scopes: scopes}
	return provider, config, nil
}
