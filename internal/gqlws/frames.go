package gqlws

import (
	"encoding/binary"
	"net"
	"sync"
	"time"
)

// writeBytes is where a long run of frames is cut into writes.
const writeBytes = 64 << 10

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// writeFrames sends a text frame for each payload, between the same head and a closing brace. gorilla makes a
// system call for each message, so these frames go round it; the handshake, reading and control frames are its own.
func writeFrames(conn net.Conn, head string, payloads [][]byte) error {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	frames := (*buffer)[:0]
	for i, payload := range payloads {
		frames = appendHeader(frames, len(head)+len(payload)+1)
		frames = append(append(append(frames, head...), payload...), '}')
		if len(frames) < writeBytes && i < len(payloads)-1 {
			continue
		}
		if err := conn.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
			return err
		}
		if _, err := conn.Write(frames); err != nil {
			return err
		}
		frames = frames[:0]
	}
	*buffer = frames
	return nil
}

// appendHeader begins a whole, unmasked text frame (RFC 6455, section 5.2).
func appendHeader(frames []byte, length int) []byte {
	const finalText = 0x81
	switch {
	case length < 126:
		return append(frames, finalText, byte(length))
	case length < 1<<16:
		return binary.BigEndian.AppendUint16(append(frames, finalText, 126), uint16(length))
	default:
		return binary.BigEndian.AppendUint64(append(frames, finalText, 127), uint64(length))
	}
}
