package webhook

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"syscall"
	"time"
	"unicode/utf8"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// Networks are those that the operator lets webhooks reach, beside the public internet.
type Networks []netip.Prefix

// special are the ranges that netip takes for global, though they are not, or lead to IPv4 addresses that may not be.
var special = store.Column(strings.Fields(`0.0.0.0/8 100.64.0.0/10 192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 198.18.0.0/15
	198.51.100.0/24 203.0.113.0/24 240.0.0.0/4 ::/3 2001::/23 2001:db8::/32 2002::/16 3fff::/20 4000::/2 8000::/1`), netip.MustParsePrefix)

// Allow reports whether a webhook may connect to an address.
func (n Networks) Allow(address netip.Addr) bool {
	address = address.Unmap().WithZone("")
	holds := func(network netip.Prefix) bool { return network.Contains(address) }
	return slices.ContainsFunc(n, holds) || address.IsGlobalUnicast() && !address.IsPrivate() && !slices.ContainsFunc(special, holds)
}

// checkURL refuses what can be seen to be wrong without looking its name up.
func (n Networks) checkURL(text string) error {
	const longest = 2_000
	target, err := url.Parse(text)
	if err != nil || len(text) > longest || !utf8.ValidString(text) || target.Scheme != "https" && target.Scheme != "http" || target.Hostname() == "" || target.User != nil {
		return fault.New(fault.InvalidInput, "Give an address like https://example.edu/hook, with no username or password.").On("url")
	}
	host := target.Hostname()
	if strings.EqualFold(host, "localhost") {
		host = "127.0.0.1"
	}
	if address, err := netip.ParseAddr(host); err == nil && !n.Allow(address) {
		return notPublic(address)
	}
	return nil
}

func notPublic(address netip.Addr) error {
	return fault.New(fault.InvalidInput, "%s is not a public address. The operator can allow its network in CARREL_WEBHOOK_NETWORKS.", address).On("url")
}

// client judges each address as it connects, since a name can come to mean another. For that reason it also uses
// no proxy, and follows no redirect.
func (n Networks) client() *http.Client {
	dialer := &net.Dialer{Control: func(_, address string, _ syscall.RawConn) error {
		target, err := netip.ParseAddrPort(address)
		if err == nil && !n.Allow(target.Addr()) {
			return notPublic(target.Addr())
		}
		return err
	}}
	return &http.Client{
		Timeout:       sendTimeout,
		Transport:     &http.Transport{DialContext: dialer.DialContext, MaxIdleConnsPerHost: senders, IdleConnTimeout: time.Minute},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}
