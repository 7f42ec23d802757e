package server

import (
	"net"
	"net/http"

	"github.com/carrel-app/carrel/internal/account"
)

const sessionCookie = "carrel_session"

// browser is an exchange with one of our own pages, or with a client that is no page at all.
type browser struct {
	w      http.ResponseWriter
	r      *http.Request
	secure bool
}

// browserOf returns nil for a request from another site's page, which may neither use the cookie nor set it.
func (s *Server) browserOf(w http.ResponseWriter, r *http.Request) *browser {
	asWrite := r
	if r.Method != http.MethodPost {
		// The check lets every GET pass, but the GET that opens a socket can go on to do anything.
		asWrite = &http.Request{Method: http.MethodPost, Host: r.Host, URL: r.URL, Header: r.Header}
	}
	if s.origins.Check(asWrite) != nil {
		return nil
	}
	return &browser{w, r, s.secure}
}

func (b *browser) Address() string {
	host, _, _ := net.SplitHostPort(b.r.RemoteAddr)
	return host
}

func (b *browser) Session() string {
	if b == nil {
		return ""
	}
	if cookie, err := b.r.Cookie(sessionCookie); err == nil {
		return cookie.Value
	}
	return ""
}

func (b *browser) SetSession(session *account.Session) {
	cookie := &http.Cookie{Name: sessionCookie, Path: "/", HttpOnly: true, Secure: b.secure, SameSite: http.SameSiteLaxMode, MaxAge: -1}
	if session != nil {
		cookie.Value, cookie.MaxAge, cookie.Expires = session.Secret, 0, session.ExpiresAt
	}
	http.SetCookie(b.w, cookie)
}
