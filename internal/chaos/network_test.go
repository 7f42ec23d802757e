//go:build integration

package chaos

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	toxiproxy "github.com/Shopify/toxiproxy/v2"
	"github.com/rs/zerolog"
	"github.com/stretchr/testify/require"
)

const anyPort = "127.0.0.1:0"

// link is a connection that can be made slow, deaf or dead.
type link struct {
	*toxiproxy.Proxy
	t *testing.T
}

func newLink(t *testing.T, upstream string) link {
	proxy := toxiproxy.NewProxy(toxiproxy.NewServer(toxiproxy.NewMetricsContainer(nil), zerolog.Nop()), "link", freeAddress(t), upstream)
	require.NoError(t, proxy.Start())
	t.Cleanup(proxy.Stop)
	return link{proxy, t}
}

// poison adds a toxic, and returns what removes it.
func (l link) poison(stream, kind, attributes string) (mend func()) {
	_, err := l.Toxics.AddToxicJson(strings.NewReader(fmt.Sprintf(`{"name": "fault", "stream": %q, "type": %q, "attributes": %s}`, stream, kind, attributes)))
	require.NoError(l.t, err)
	return func() { require.NoError(l.t, l.Toxics.RemoveToxic(context.Background(), "fault")) }
}

// cut ends every connection, and refuses new ones until it is mended.
func (l link) cut() (mend func()) {
	l.Stop()
	return func() { require.NoError(l.t, l.Start()) }
}

var lastPort atomic.Int32

// freeAddress has a port below those that the system hands out, so that nothing takes it while its owner is down.
func freeAddress(t *testing.T) string {
	for range 1_000 {
		address := "127.0.0.1:" + strconv.Itoa(20_000+(os.Getpid()*50+int(lastPort.Add(1)))%10_000)
		if listener, err := net.Listen("tcp", address); err == nil {
			require.NoError(t, listener.Close())
			return address
		}
	}
	require.FailNow(t, "no port is free")
	return ""
}

// overTCP gives a Unix socket the TCP address that toxiproxy needs.
func overTCP(t *testing.T, socket string) string {
	listener, err := net.Listen("tcp", anyPort)
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	carry := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		_, _ = to.Close(), from.Close()
	}
	go func() {
		for {
			outer, err := listener.Accept()
			if err != nil {
				return
			}
			inner, err := net.Dial("unix", socket)
			if err != nil {
				_ = outer.Close()
				continue
			}
			go carry(inner, outer)
			go carry(outer, inner)
		}
	}()
	return listener.Addr().String()
}
