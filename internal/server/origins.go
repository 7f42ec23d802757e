package server

import (
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/rs/cors"
)

const anyOrigin = "*"

// allowOrigins trusts the server's own pages and the operator's list with the cookie, and returns what lets those
// pages read a handler's answers.
func (s *Server) allowOrigins() (func(http.Handler) http.Handler, error) {
	listed := s.options.AllowedOrigins
	if len(listed) > 1 && slices.Contains(listed, anyOrigin) {
		return unchanged, errors.New("the allowed origins are either a list or *")
	}
	for _, origin := range append([]string{s.options.PublicURL.String()}, listed...) {
		if origin != anyOrigin && (strings.Contains(origin, anyOrigin) || s.origins.AddTrustedOrigin(origin) != nil) {
			return unchanged, fmt.Errorf("the allowed origin %q must be like https://portal.example.edu, with no path", origin)
		}
	}
	if len(listed) == 0 {
		return unchanged, nil
	}
	return cors.New(cors.Options{
		AllowedOrigins: listed, AllowCredentials: listed[0] != anyOrigin,
		AllowedHeaders: []string{"*"}, ExposedHeaders: []string{"Content-Disposition"}, MaxAge: 7200,
	}).Handler, nil
}

func unchanged(handler http.Handler) http.Handler { return handler }

// clientAddress is the last address on a request's way that is not a trusted proxy's. Anything before it in
// X-Forwarded-For is the client's own claim.
func (s *Server) clientAddress(r *http.Request) string {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr().Unmap()
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		forwarded, err := parseHop(strings.TrimSpace(hop))
		if err != nil || !slices.ContainsFunc(s.options.TrustedProxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) }) {
			break
		}
		address = forwarded.Unmap()
	}
	return address.String()
}

// parseHop drops the port that some proxies add.
func parseHop(hop string) (netip.Addr, error) {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr(), nil
	}
	return netip.ParseAddr(hop)
}
