// Package wire holds the load generator's GraphQL clients. They share the processor with the server that
// they measure, so they do as little as the protocols allow: one system call a message, and no garbage.
package wire

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http/httputil"
	"strconv"
)

// Request is a whole HTTP request, ready to be written.
type Request []byte

// Post builds a GraphQL request. The variables are a JSON object.
func Post(token, document, variables string) Request {
	body := operation(document, variables)
	return fmt.Appendf(nil, "POST /graphql HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer %s\r\n"+
		"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%s", token, len(body), body)
}

// Go's quoting is also JSON's for the printable ASCII, tabs and newlines that documents consist of.
func operation(document, variables string) string {
	return `{"query":` + strconv.Quote(document) + `,"variables":` + variables + `}`
}

// Conn is a keep-alive HTTP/1.1 connection for one goroutine.
type Conn struct {
	out  io.Writer
	in   *bufio.Reader
	body bytes.Buffer
}

// Dial opens a connection that lasts until ctx ends.
func Dial(ctx context.Context, address string) (*Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	return &Conn{out: conn, in: bufio.NewReaderSize(conn, 64<<10)}, nil
}

// Do sends a request and returns the answer's body, which is valid until the next call. Any status but
// 200 and 503, which says BUSY, is an error.
func (c *Conn) Do(request Request) ([]byte, error) {
	if _, err := c.out.Write(request); err != nil {
		return nil, err
	}
	line, err := c.readLine()
	if err != nil {
		return nil, err
	}
	var failure string
	if !bytes.HasPrefix(line, []byte("HTTP/1.1 200")) && !bytes.HasPrefix(line, []byte("HTTP/1.1 503")) {
		failure = strconv.Quote(string(line))
	}
	if err := c.readBody(); err != nil {
		return nil, err
	}
	if failure != "" {
		return nil, fmt.Errorf("the server answered %s: %.300s", failure, c.body.Bytes())
	}
	return c.body.Bytes(), nil
}

func (c *Conn) readBody() error {
	length, err := c.readHeaders()
	if err != nil {
		return err
	}
	c.body.Reset()
	if length >= 0 {
		_, err = io.CopyN(&c.body, c.in, length)
		return err
	}
	if _, err = c.body.ReadFrom(httputil.NewChunkedReader(c.in)); err != nil {
		return err
	}
	_, err = c.readHeaders() // The trailers.
	return err
}

// readHeaders returns the Content-Length, or -1: on a connection that stays open, that means chunks.
func (c *Conn) readHeaders() (int64, error) {
	length := int64(-1)
	for {
		line, err := c.readLine()
		if err != nil || len(line) == 0 {
			return length, err
		}
		if value, ok := bytes.CutPrefix(line, []byte("Content-Length: ")); ok {
			if length, err = strconv.ParseInt(string(value), 10, 64); err != nil {
				return 0, err
			}
		}
	}
}

func (c *Conn) readLine() ([]byte, error) {
	line, err := c.in.ReadSlice('\n')
	return bytes.TrimSpace(line), err
}
