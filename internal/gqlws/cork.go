package gqlws

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"sync"
	"time"
)

// corkBytes is where a long run of frames is cut into writes.
const corkBytes = 64 << 10

var corks = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// corkedConn lies under gorilla, which makes a system call for each frame, and gathers a run of them into
// one. Every write has a deadline.
type corkedConn struct {
	net.Conn

	mu   sync.Mutex
	held *bytes.Buffer
}

// gather runs write, and sends what it wrote together. Only one may run at a time.
func (c *corkedConn) gather(write func() error) error {
	c.mu.Lock()
	c.held = corks.Get().(*bytes.Buffer)
	c.mu.Unlock()

	err := write()

	c.mu.Lock()
	defer c.mu.Unlock()
	if err == nil {
		err = c.flush()
	}
	c.held.Reset()
	corks.Put(c.held)
	c.held = nil
	return err
}

func (c *corkedConn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held == nil {
		return c.send(p)
	}
	if c.held.Len()+len(p) <= corkBytes {
		return c.held.Write(p)
	}
	if err := c.flush(); err != nil {
		return 0, err
	}
	return c.send(p)
}

func (c *corkedConn) flush() error {
	if c.held.Len() == 0 {
		return nil
	}
	_, err := c.send(c.held.Bytes())
	c.held.Reset()
	return err
}

func (c *corkedConn) send(p []byte) (int, error) {
	if err := c.Conn.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return 0, err
	}
	return c.Conn.Write(p)
}

// SetWriteDeadline ignores gorilla, which clears the deadline before each frame.
func (c *corkedConn) SetWriteDeadline(time.Time) error { return nil }

// corkingWriter hands the upgrader a corked connection.
type corkingWriter struct {
	http.ResponseWriter
	wire *corkedConn
}

func (w corkingWriter) Hijack() (_ net.Conn, buffers *bufio.ReadWriter, err error) {
	w.wire.Conn, buffers, err = http.NewResponseController(w.ResponseWriter).Hijack()
	return w.wire, buffers, err
}
