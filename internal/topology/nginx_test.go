//go:build integration

package topology_test

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/apptest"
)

// No test looks this name up: every client dials the test's own nginx.
const siteName, siteURL = "seats.example.edu", "https://" + siteName

// site is docs/deploy/nginx.conf at work, with an admin named ada.
type site struct {
	*apptest.Library
	t            *testing.T
	plain, https string
	roots        *x509.CertPool
}

// newSite leaves the rest of the file's three nodes down.
func newSite(t *testing.T, nodesUp int) *site {
	t.Parallel()
	s := &site{t: t, plain: freeAddress(), https: freeAddress(), roots: x509.NewCertPool()}
	nodes := []string{freeAddress(), freeAddress(), freeAddress()}
	s.Library = apptest.New(t, func(c *app.Config) {
		c.Listen, c.PublicURL, c.TrustedProxies = nodes[0], siteURL, []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	})
	s.Serve()
	for _, node := range nodes[1:nodesUp] {
		s.Peer(func(c *app.Config) { c.Listen = node }).Serve()
	}
	_, err := s.Accounts.Add(t.Context(), access.Operator(), account.NewUser{Username: "ada", Password: password, Role: access.Admin})
	require.NoError(t, err)

	file, err := os.ReadFile("../../docs/deploy/nginx.conf")
	require.NoError(t, err)
	config, keys, listen := string(file), s.selfSign(), "listen "+s.https
	if runtime.GOOS == "darwin" {
		listen = "listen [::1]:" + portOf(s.https) + " ssl; " + listen
	}
	for example, own := range map[string]string{
		"10.0.0.11:8080": nodes[2], "10.0.0.12:8080": nodes[1], "10.0.0.13:8080": nodes[0],
		"listen 80": "listen " + s.plain, "listen 443": listen,
		"/etc/ssl/carrel/fullchain.pem": keys, "/etc/ssl/carrel/key.pem": keys,
	} {
		require.Contains(t, config, example)
		config = strings.Replace(config, example, own, 1)
	}
	var folders strings.Builder
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		fmt.Fprintf(&folders, "%s_temp_path %[1]s;\n", kind)
	}
	run(t, s.https, "KILL", "nginx", "-p", t.TempDir(), "-c", writeFile(t,
		"daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\nhttp { access_log off;\n%s%s}", &folders, config))
	return s
}

// selfSign returns a file with a certificate and its key.
func (s *site) selfSign() string {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	require.NoError(s.t, err)
	template := &x509.Certificate{DNSNames: []string{siteName}, NotAfter: time.Now().Add(time.Hour)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	require.NoError(s.t, err)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	require.NoError(s.t, err)
	public := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})
	s.roots.AppendCertsFromPEM(public)
	return writeFile(s.t, "%s%s", public, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}))
}

// browser is on the site's own page.
func (s *site) browser() apptest.Client { return s.connect("127.0.0.1", s.https) }

// browserElsewhere has an address that is neither the other's nor the proxy's.
func (s *site) browserElsewhere() apptest.Client {
	if runtime.GOOS == "darwin" {
		// Its loopback has no second IPv4 address.
		return s.connect("::1", "[::1]:"+portOf(s.https))
	}
	return s.connect("127.0.0.2", s.https)
}

func (s *site) connect(from, to string) apptest.Client {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(from)}}
	return apptest.NewClient(s.t, siteURL).Through(&http.Transport{
		DialContext:     func(ctx context.Context, _, _ string) (net.Conn, error) { return dialer.DialContext(ctx, "tcp", to) },
		TLSClientConfig: &tls.Config{RootCAs: s.roots}, ForceAttemptHTTP2: true,
	}).WithCookies().From(siteURL)
}
