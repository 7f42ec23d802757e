package gqlws_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

type vars = apptest.Vars

const follow = `subscription($room: ID!, $after: Int, $day: Date = "2027-03-01") {
	seatChanged(roomId: $room, after: $after) { version seat { label status busy(date: $day) { endsAt } } } }`

type node struct {
	*apptest.Library
	t                 *testing.T
	hall              apptest.Room
	room              string
	reader            access.Actor
	anonymous, client apptest.Client
}

func newNode(t *testing.T) *node {
	t.Parallel()
	l := apptest.New(t)
	n := &node{Library: l, t: t, hall: l.AddRoom("Hall", 3), reader: l.AddPerson("ada", access.Reader), anonymous: l.Serve()}
	n.room, n.client = model.ID{Kind: model.RoomKind, Key: n.hall.ID}.String(), n.anonymous.As(l.Token(n.reader))
	return n
}

func (n *node) reserve(seat int, from, to string) {
	_, err := n.Booking.Reserve(n.t.Context(), n.reader, booking.Request{SeatID: n.hall.Seats[seat], StartsAt: apptest.At(from), EndsAt: apptest.At(to)})
	require.NoError(n.t, err)
}

func TestBreakingTheProtocolClosesTheSocket(t *testing.T) {
	n := newNode(t)
	assert.Equal(t, 4406, n.client.Dial("graphql-ws").CloseCode())
	assert.Equal(t, 4403, n.client.As("wrong").Initialise().CloseCode())

	early := n.client.Dial("graphql-transport-ws")
	early.Subscribe("1", `{ __typename }`, nil)
	assert.Equal(t, 4401, early.CloseCode())

	for message, want := range map[string]int{
		`not JSON`:                      4400,
		`{"type":"start"}`:              4400,
		`{"type":"subscribe","id":"2"}`: 4400,
		`{"type":"connection_init"}`:    4429,
		`{"type":"subscribe","id":"1","payload":{"query":"{ __typename }"}}`: 4409,
	} {
		socket := n.client.Connect()
		socket.Subscribe("1", follow, vars{"room": n.room})
		require.NoError(t, socket.WriteMessage(websocket.TextMessage, []byte(message)))
		assert.Equal(t, want, socket.CloseCode(), message)
	}
}

func TestARefusedSubscriptionLeavesTheSocketOpen(t *testing.T) {
	n := newNode(t)
	refusal := func(socket apptest.Socket, variables vars) string {
		socket.Subscribe(`"1"`, follow, variables)
		message := socket.Read()
		assert.Equal(t, `"1" error`, message.Get("id").Str+" "+message.Get("type").Str)
		return message.Get("payload.0.extensions.code").Str
	}
	socket := n.client.Connect()
	for _, variables := range []vars{
		{"room": n.room, "after": 1_000},
		{"room": n.room, "after": -1},
		{"room": "x"},
		{},
		{"room": model.ID{Kind: model.RoomKind, Key: 99}.String()},
	} {
		assert.Equal(t, "BAD_INPUT", refusal(socket, variables), variables)
	}
	assert.Equal(t, "UNAUTHENTICATED", refusal(n.anonymous.Connect(), vars{"room": n.room}))
	socket.Sync()
}

func TestABadDocumentIsRefusedInClearWords(t *testing.T) {
	n := newNode(t)
	socket, seats := n.client.Connect(), `seatChanged(roomId: "`+n.room+`")`
	for document, want := range map[string]string{
		`query($x: Boolean = true) { __typename @include(if: $x) }`:                               "$x must be true or false",
		`subscription($x: Boolean = true) { ` + seats + ` { version @include(if: $x) } }`:         "$x must be true or false",
		`subscription { ` + seats + ` @skip(if: true) { version } }`:                              "cannot be skipped",
		`subscription { ... @skip(if: true) { ` + seats + ` { version } } }`:                      "cannot be skipped",
		`subscription { ... { noticeAdded @include(if: false) { id } } }`:                         "cannot be skipped",
		`subscription { ...f @skip(if: true) } fragment f on Subscription { noticeAdded { id } }`: "cannot be skipped",
		`subscription { ...f } fragment f on Subscription { noticeAdded @skip(if: true) { id } }`: "cannot be skipped",
		`subscription { __typename }`:                                                             "introspection",
		`subscription { a: noticeAdded { id } b: noticeAdded { id } }`:                            "only one",
		`subscription a { noticeAdded { id } } subscription b { noticeAdded { id } }`:             "Name one in operationName",
	} {
		socket.Subscribe("1", document, vars{"x": nil})
		problem := socket.Read().Get("payload.0")
		assert.Equal(t, "BAD_INPUT", problem.Get("extensions.code").Str, document)
		assert.Contains(t, problem.Get("message").Str, want, document)
	}
	socket.Sync()
}

func TestALateSubscriberSeesTheRoomsNewPolicy(t *testing.T) {
	n := newNode(t)
	// The early subscriber stays, and with it what was rendered for it.
	policies := func() (names string) {
		socket := n.client.Connect()
		socket.Subscribe("1", `subscription($room: ID!) { seatChanged(roomId: $room, after: 0) { seat { room { policy { name } } } } }`, vars{"room": n.room})
		for range n.hall.Seats {
			names += socket.Next().Get("seatChanged.seat.room.policy.name").Str + " "
		}
		return names
	}
	assert.Equal(t, "standard standard standard ", policies())
	require.NoError(t, n.Floorplan.UpdateRoom(t.Context(), access.Operator(), n.hall.ID, floorplan.RoomChange{PolicyID: new(n.AddPolicy("exams"))}))
	assert.Equal(t, "exams exams exams ", policies())
}

func TestAfterResumesWithEachChangedSeatsLatestState(t *testing.T) {
	n := newNode(t)
	socket := n.client.Connect()
	socket.Subscribe("all", follow, vars{"room": n.room, "after": 0})
	var version int64
	for _, label := range []string{"1", "2", "3"} {
		change := socket.Next().Get("seatChanged")
		assert.Equal(t, label, change.Get("seat.label").Str)
		version = change.Get("version").Int()
	}
	socket.Send(vars{"type": "complete", "id": "all"})
	socket.Sync()

	n.reserve(2, "09:00", "10:00")
	n.reserve(0, "10:00", "11:00")
	n.reserve(2, "11:00", "12:00")
	socket.Subscribe("all", follow, vars{"room": n.room, "after": version})
	assert.Equal(t, `["1",1]`, socket.Next().Get("seatChanged.seat.[label,busy.#]").Raw)
	assert.Equal(t, `["3",2]`, socket.Next().Get("seatChanged.seat.[label,busy.#]").Raw)
	socket.Sync()
}

func TestSharingKeepsVariablesApartAndOutlivesTheFirstSubscriber(t *testing.T) {
	n := newNode(t)
	first, second, tomorrow := n.client.Connect(), n.client.Connect(), n.client.Connect()
	for _, socket := range []apptest.Socket{first, second} {
		socket.Subscribe("1", follow, vars{"room": n.room})
		socket.Sync()
	}
	tomorrow.Subscribe("1", follow, vars{"room": n.room, "day": "2027-03-02"})
	tomorrow.Sync()
	first.Send(vars{"type": "complete", "id": "1"})
	first.Sync()

	n.reserve(0, "09:00", "10:00")
	assert.EqualValues(t, 1, second.Next().Get("seatChanged.seat.busy.#").Int())
	assert.EqualValues(t, 0, tomorrow.Next().Get("seatChanged.seat.busy.#").Int())
	first.Sync()
}

func TestTheSweeperReachesSubscribersUnprompted(t *testing.T) {
	n := newNode(t)
	n.reserve(0, "09:00", "10:00")
	socket := n.client.Connect()
	socket.Subscribe("1", follow, vars{"room": n.room})
	socket.Sync()
	n.Jump(apptest.At("09:00"))
	assert.Equal(t, "RESERVED", socket.Next().Get("seatChanged.seat.status").Str)
	n.Jump(apptest.At("09:15"))
	assert.Equal(t, "FREE", socket.Next().Get("seatChanged.seat.status").Str)
}

func TestSocketsOperationsAndMessagesAreLimited(t *testing.T) {
	n := newNode(t)
	var socket apptest.Socket
	for range 20 {
		socket = n.client.Connect()
	}
	assert.Equal(t, websocket.CloseTryAgainLater, n.client.Initialise().CloseCode())

	for i := range 51 {
		socket.Subscribe(strconv.Itoa(i), follow, vars{"room": n.room})
	}
	assert.Equal(t, `["50","TOO_COMPLEX"]`, socket.Read().Get("[id,payload.0.extensions.code]").Raw)

	// The server may hang up before all of it is written.
	_ = socket.WriteMessage(websocket.TextMessage, []byte(strings.Repeat(" ", 1<<20+1)))
	assert.Equal(t, websocket.CloseMessageTooBig, socket.CloseCode())
}

func TestMessagesOfEveryLengthEncodingArriveWhole(t *testing.T) {
	socket := newNode(t).client.Connect()
	const envelope = len(`{"id":"1","type":"next","payload":{"data":{"":"Query"}}}`)
	for _, length := range []int{125, 126, 127, 65_535, 65_536, 200_000} {
		alias := strings.Repeat("a", length-envelope)
		socket.Subscribe("1", "{ "+alias+": __typename }", nil)
		assert.Len(t, socket.Read().Raw, length)
		assert.Equal(t, "complete", socket.Read().Get("type").Str)
	}
}
