package account

import (
	"context"
	"strings"

	"github.com/carrel-app/carrel/internal/fault"
)

// Identify finds who sent a request, from its Authorization value or else its cookie, and returns the secret
// that proved it. A bad token fails with Unauthenticated. A stale cookie is merely anonymous, so that its
// browser can sign in again.
func (s *Service) Identify(ctx context.Context, authorization, cookie string) (identity Identity, secret string, err error) {
	if authorization != "" {
		scheme, token, _ := strings.Cut(authorization, " ")
		if !strings.EqualFold(scheme, "Bearer") {
			return identity, "", fault.New(fault.Unauthenticated, `The authorization must be "Bearer TOKEN".`)
		}
		token = strings.TrimSpace(token)
		identity, err = s.Authenticate(ctx, token)
		return identity, token, err
	}
	if cookie == "" {
		return identity, "", nil
	}
	if identity, err = s.Authenticate(ctx, cookie); fault.CodeOf(err) == fault.Unauthenticated {
		return Identity{}, "", nil
	}
	return identity, cookie, err
}
