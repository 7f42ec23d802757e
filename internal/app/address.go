package app

import (
	"fmt"
	"net"
	"net/url"
	"strings"
)

// PublicURL is where people reach the server, for links.
func (a *App) PublicURL() string {
	// Open has checked it.
	public, _ := a.publicURL(a.config.Listen)
	return public.String()
}

func (a *App) publicURL(listening string) (*url.URL, error) {
	if a.config.PublicURL == "" {
		if host, port, err := net.SplitHostPort(listening); err == nil && (host == "" || net.ParseIP(host).IsUnspecified()) {
			listening = net.JoinHostPort("localhost", port)
		}
		return &url.URL{Scheme: "http", Host: listening}, nil
	}
	public, err := url.Parse(strings.TrimSuffix(a.config.PublicURL, "/"))
	if err != nil || (public.Scheme != "http" && public.Scheme != "https") || public.Host == "" || public.Path != "" {
		return nil, fmt.Errorf("the public URL is %q, and must be like https://seats.example.edu, with no path", a.config.PublicURL)
	}
	return public, nil
}
