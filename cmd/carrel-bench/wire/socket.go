package wire

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"sync"
	"syscall"
	"time"

	"github.com/gorilla/websocket"
)

var dialer = websocket.Dialer{
	Subprotocols:     []string{"graphql-transport-ws"},
	HandshakeTimeout: time.Minute,
	ReadBufferSize:   512,
	WriteBufferSize:  512,
}

// scratch is what one read needs. Sockets borrow it, so thousands of them share a few warm buffers.
type scratch struct {
	data     [256 << 10]byte
	messages [][]byte
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// Socket carries operations over graphql-transport-ws.
type Socket struct {
	conn    *websocket.Conn
	started int
	partial []byte // The start of a frame that the last read cut short.
}

// Subscribe signs in and starts a subscription that lasts until ctx ends.
func Subscribe(ctx context.Context, address, token, document, variables string) (*Socket, error) {
	s, err := Connect(ctx, address, token)
	if err != nil {
		return nil, err
	}
	return s, s.Start(document, variables)
}

// Connect signs in on a socket that lasts until ctx ends.
func Connect(ctx context.Context, address, token string) (*Socket, error) {
	conn, _, err := dialer.DialContext(ctx, "ws://"+address+"/graphql", nil) //nolint:bodyclose // gorilla owns it.
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	s := &Socket{conn: conn}
	if err := s.send(`{"type":"connection_init","payload":{"authorization":"Bearer ` + token + `"}}`); err != nil {
		return nil, err
	}
	_, answer, err := conn.ReadMessage()
	if err != nil {
		return nil, err
	}
	if !bytes.Contains(answer, []byte(`"connection_ack"`)) {
		return nil, fmt.Errorf("the server answered connection_init with %s", answer)
	}
	return s, nil
}

// Start sends an operation.
func (s *Socket) Start(document, variables string) error {
	s.started++
	return s.send(`{"id":"` + strconv.Itoa(s.started) + `","type":"subscribe","payload":` + operation(document, variables) + `}`)
}

// Next waits for a result, for a caller who does not Listen.
func (s *Socket) Next() ([]byte, error) {
	for {
		var message struct {
			Type    string
			Payload json.RawMessage
		}
		switch err := s.conn.ReadJSON(&message); {
		case err != nil, message.Type == "next":
			return message.Payload, err
		case message.Type == "error":
			return nil, fmt.Errorf("the server answered %.300s", message.Payload)
		}
	}
}

func (s *Socket) send(message string) error {
	return s.conn.WriteMessage(websocket.TextMessage, []byte(message))
}

// Listen hands the messages of each read to receive, which must not keep them. It returns the error that
// ended the socket.
func (s *Socket) Listen(receive func(messages [][]byte) error) error {
	raw, err := s.conn.NetConn().(syscall.Conn).SyscallConn()
	if err != nil {
		return err
	}
	// net.Conn.Read would learn that the socket is empty from a second, failing system call. Staying inside
	// one RawConn.Read keeps every readiness event, so a short read is proof enough.
	var failure error
	err = raw.Read(func(fd uintptr) bool {
		for more := true; more && failure == nil; {
			more, failure = s.read(int(fd), receive)
		}
		return failure != nil
	})
	return errors.Join(failure, err)
}

func (s *Socket) read(fd int, receive func([][]byte) error) (more bool, err error) {
	buffer := scratches.Get().(*scratch)
	defer scratches.Put(buffer)
	kept := copy(buffer.data[:], s.partial)
	n, err := syscall.Read(fd, buffer.data[kept:])
	switch {
	case errors.Is(err, syscall.EAGAIN):
		return false, nil
	case errors.Is(err, syscall.EINTR):
		return true, nil
	case err != nil:
		return false, err
	case n == 0:
		return false, io.EOF
	}
	if buffer.messages, err = s.split(buffer.data[:kept+n], buffer.messages[:0]); err != nil {
		return false, err
	}
	return kept+n == len(buffer.data), receive(buffer.messages)
}

// split appends the whole messages in data, answers pings, and keeps what is left for the next read.
func (s *Socket) split(data []byte, messages [][]byte) ([][]byte, error) {
	for {
		next, rest, err := cutFrame(data)
		switch {
		case err != nil:
		case len(rest) == len(data):
			s.partial = append(s.partial[:0], rest...)
			return messages, nil
		case next.opcode == websocket.PingMessage:
			err = s.conn.WriteMessage(websocket.PongMessage, next.payload)
		case next.opcode != websocket.TextMessage:
			err = fmt.Errorf("the server sent opcode %d with %q", next.opcode, next.payload)
		case string(next.payload) == `{"type":"ping"}`:
			err = s.send(`{"type":"pong"}`)
		default:
			messages = append(messages, next.payload)
		}
		if err != nil {
			return nil, err
		}
		data = rest
	}
}
