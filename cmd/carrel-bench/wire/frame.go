package wire

import (
	"encoding/binary"
	"errors"
)

// frame is an unfragmented WebSocket frame from a server (RFC 6455, section 5.2).
type frame struct {
	opcode  int
	payload []byte
}

const (
	finalBit     = 0x80
	opcodeBits   = 0x0f
	twoByteSize  = 126
	headerLength = 2
)

var errUnusualFrame = errors.New("a frame is fragmented, compressed, masked or over 64 KB")

// cutFrame takes the first frame off data. While that frame is incomplete, rest is all of data.
func cutFrame(data []byte) (first frame, rest []byte, err error) {
	if len(data) < headerLength {
		return frame{}, data, nil
	}
	if data[0]&^opcodeBits != finalBit || data[1] > twoByteSize {
		return frame{}, data, errUnusualFrame
	}
	start, size := headerLength, int(data[1])
	if size == twoByteSize {
		if start += 2; len(data) < start {
			return frame{}, data, nil
		}
		size = int(binary.BigEndian.Uint16(data[headerLength:]))
	}
	end := start + size
	if len(data) < end {
		return frame{}, data, nil
	}
	return frame{opcode: int(data[0] & opcodeBits), payload: data[start:end]}, data[end:], nil
}
