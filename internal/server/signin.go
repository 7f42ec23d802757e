package server

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/sso"
)

const (
	signInPath    = "/auth/oidc"
	callbackPath  = signInPath + "/callback"
	attemptCookie = "carrel_attempt"
	attemptLife   = 15 * time.Minute
)

// attempt is what a browser keeps while its person is at the identity provider.
type attempt struct {
	sso.Attempt
	Next string
	// Link is set if the identity is to be bound to the account that is signed in. Only that session can have made it.
	Link []byte
}

func (a attempt) seal(session string) []byte {
	mac := hmac.New(sha256.New, []byte(session))
	mac.Write([]byte(a.State))
	return mac.Sum(nil)
}

func (s *Server) callbackURL() string { return s.options.PublicURL.String() + callbackPath }

func (s *Server) beginSignIn(w http.ResponseWriter, r *http.Request) {
	a := attempt{Next: s.destination(r.URL.Query().Get("next"))}
	begun, provider, err := s.services.Provider.Begin(r.Context(), s.callbackURL())
	if err != nil {
		s.endSignIn(w, r, a.Next, err)
		return
	}
	if a.Attempt = begun; r.URL.Query().Has("link") {
		a.Link = a.seal(s.browserOf(w, r).Session())
	}
	// It holds only text and bytes.
	kept, _ := json.Marshal(a)
	(&browser{s, w, r}).setCookie(attemptCookie, base64.RawURLEncoding.EncodeToString(kept), attemptLife)
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, provider, http.StatusSeeOther)
}

// finishSignIn is reached from the provider's site. It is the attempt's state that shows the browser began this.
func (s *Server) finishSignIn(w http.ResponseWriter, r *http.Request) {
	page := &browser{s, w, r}
	var a attempt
	// A cookie that is missing or malformed leaves an attempt that matches nothing.
	kept, _ := base64.RawURLEncoding.DecodeString(page.cookie(attemptCookie))
	_ = json.Unmarshal(kept, &a)
	page.setCookie(attemptCookie, "", 0)

	who, err := s.services.Provider.Finish(r.Context(), s.callbackURL(), a.Attempt, r.URL.Query())
	if err == nil {
		err = s.admit(r.Context(), page, a, who)
	}
	s.endSignIn(w, r, s.destination(a.Next), err)
}

func (s *Server) admit(ctx context.Context, page *browser, a attempt, who account.External) error {
	if a.Link == nil {
		session, err := s.services.Accounts.SignInExternal(ctx, who, !s.services.Provider.RosterOnly)
		if err == nil {
			page.SetSession(session)
		}
		return err
	}
	identity, secret, err := s.services.Accounts.Identify(ctx, "", page.Session())
	if err != nil || secret == "" || !hmac.Equal(a.Link, a.seal(secret)) {
		return cmp.Or[error](err, fault.New(fault.LinkExpired, "The sign-in took too long, or began in another browser."))
	}
	return s.services.Accounts.Bind(ctx, identity, who)
}

// endSignIn tells the page only the code of a failure, for it to word: a text in an address could be anyone's.
func (s *Server) endSignIn(w http.ResponseWriter, r *http.Request, next string, failure error) {
	if to, err := url.Parse(next); err == nil && failure != nil {
		s.options.Log.WarnContext(r.Context(), "a sign-in through the identity provider failed", "error", failure)
		query := to.Query()
		query.Set("signInFailure", string(fault.CodeOf(failure)))
		to.RawQuery = query.Encode()
		next = to.String()
	}
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, next, http.StatusSeeOther)
}

// destination returns a page of ours or of an allowed origin, and otherwise the first page.
func (s *Server) destination(wanted string) string {
	const longest = 1_000
	home := s.options.PublicURL.String()
	if to, err := s.options.PublicURL.Parse(cmp.Or(wanted, "/")); err == nil && len(wanted) <= longest && to.User == nil {
		if origin := to.Scheme + "://" + to.Host; origin == home || slices.Contains(s.options.AllowedOrigins, origin) {
			return to.String()
		}
	}
	return home + "/"
}
