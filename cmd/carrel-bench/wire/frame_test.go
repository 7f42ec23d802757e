package wire

import (
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"
)

func TestSplitFindsTheSameMessagesWhereverAReadEnds(t *testing.T) {
	long := strings.Repeat("x", 300)
	stream := []byte("\x81\x02hi" + "\x81\x7e\x01\x2c" + long + "\x81\x00" + "\x81\x7d" + long[:125])
	for cut := range len(stream) + 1 {
		var socket Socket
		var got []string
		for _, read := range [][]byte{stream[:cut], stream[cut:]} {
			messages, err := socket.split([]byte(string(socket.partial)+string(read)), nil)
			require.NoError(t, err)
			for _, message := range messages {
				got = append(got, string(message))
			}
		}
		require.Equal(t, []string{"hi", long, "", long[:125]}, got, "cut at %d", cut)
		require.Empty(t, socket.partial)
	}
}

func TestCutFrameReadsControlFrames(t *testing.T) {
	first, rest, err := cutFrame([]byte("\x89\x01p\x81"))
	require.NoError(t, err)
	require.Equal(t, frame{opcode: websocket.PingMessage, payload: []byte("p")}, first)
	require.Equal(t, []byte("\x81"), rest)
}

func TestCutFrameRefusesWhatItCannotRead(t *testing.T) {
	for name, header := range map[string]string{
		"fragment": "\x01\x01", "compressed": "\xc1\x01", "masked": "\x81\x81", "huge": "\x81\x7f",
	} {
		_, _, err := cutFrame([]byte(header))
		require.ErrorIs(t, err, errUnusualFrame, name)
	}
}
