package server

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"github.com/carrel-app/carrel/internal/account"
)

const (
	sessionCookie = "carrel_session"
	// deviceCookie outlasts signing out.
	deviceCookie = "carrel_device"
	deviceLife   = 365 * 24 * time.Hour
)

// browser is an exchange with one of our own pages, or with a client that is no page at all.
type browser struct {
	server *Server
	w      http.ResponseWriter
	r      *http.Request
}

// browserOf returns nil for a request from another site's page, which may neither use the cookie nor set it.
func (s *Server) browserOf(w http.ResponseWriter, r *http.Request) *browser {
	// The check lets every GET pass, but the GET that opens a socket can go on to do anything.
	asWrite := &http.Request{Method: http.MethodPost, Host: r.Host, URL: r.URL, Header: r.Header}
	if s.secure() && strings.HasPrefix(r.Header.Get("Origin"), "http:") {
		// It also takes any page of this host for our own, but anyone on the way can forge one that came without TLS.
		asWrite.Host = ""
	}
	if s.origins.Check(asWrite) != nil {
		return nil
	}
	return &browser{s, w, r}
}

// secure reports whether people reach the server over TLS, which a proxy ends.
func (s *Server) secure() bool { return s.options.PublicURL.Scheme == "https" }

func (b *browser) Client() account.Client {
	return account.Client{Address: b.server.clientAddress(b.r), Device: b.cookie(deviceCookie)}
}

func (b *browser) Session() string { return b.cookie(sessionCookie) }

func (b *browser) SetSession(session *account.Session) {
	if session == nil {
		b.setCookie(sessionCookie, "", 0)
		return
	}
	b.setCookie(sessionCookie, session.Secret, b.server.services.Accounts.SessionLife)
	if session.Device != "" {
		b.setCookie(deviceCookie, session.Device, deviceLife)
	}
}

func (b *browser) cookie(name string) string {
	if b == nil {
		return ""
	}
	if cookie, err := b.r.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

// setCookie removes one that has no life.
func (b *browser) setCookie(name, value string, life time.Duration) {
	http.SetCookie(b.w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: cmp.Or(int(life.Seconds()), -1),
		HttpOnly: true, Secure: b.server.secure(), SameSite: http.SameSiteLaxMode,
	})
}
