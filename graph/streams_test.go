package graph_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/apptest"
)

// listen subscribes as a viewer, and returns a function that waits for the next value.
type listen func(who apptest.Client, selection string) (next func() string)

// onEachNode runs a test with its subscribers on the node that writes, and on another. With no Redis, only that
// node's audit can bring it the news.
func onEachNode(t *testing.T, test func(*testing.T, *api, listen)) {
	t.Parallel()
	for _, node := range []string{"writer", "peer"} {
		t.Run(node, func(t *testing.T) {
			a := newAPI(t)
			url, audit := a.anonymous.URL, func() {}
			if node == "peer" {
				peer := a.Peer()
				url, audit = peer.Serve().URL, func() { require.NoError(t, peer.Hub.Audit(t.Context())) }
			}
			test(t, a, func(who apptest.Client, selection string) func() string {
				who.URL = url
				socket := who.Connect()
				socket.Subscribe("1", "subscription { news: "+selection+" }", nil)
				if field := word.FindString(selection); field != "freeSeatsChanged" && field != "seatAlertsChanged" {
					// Those show that they are in place by their first value.
					socket.Sync()
				}
				return func() string {
					audit()
					return socket.Next().Get("news").Raw
				}
			})
		})
	}
}

func TestAPeerAuditsUnprompted(t *testing.T) {
	a := newAPI(t)
	ada := a.ada
	ada.URL = a.Peer().Serve().URL
	socket := ada.Connect()
	socket.Subscribe("1", `subscription { reservationChanged { id } }`, nil)
	socket.Sync()
	assert.Equal(t, a.reserve(a.ada, a.seat), socket.Next().Get("reservationChanged.id").Str)
}

func TestAReaderHearsOfTheirOwnReservationsOnly(t *testing.T) {
	onEachNode(t, func(t *testing.T, a *api, listen listen) {
		a.act(a.ada, "reservationCancel", a.reserve(a.ada, id(model.SeatKind, a.hall.Seats[2])))
		next := listen(a.ada, `reservationChanged { status seat { label status } }`)
		a.reserve(a.ben, id(model.SeatKind, a.hall.Seats[1]))
		a.reserve(a.ada, a.seat)
		assert.JSONEq(t, `{"status": "PENDING", "seat": {"label": "1", "status": "RESERVED"}}`, next())
		a.Advance(apptest.At("08:15"))
		assert.JSONEq(t, `{"status": "NO_SHOW", "seat": {"label": "1", "status": "FREE"}}`, next())
	})
}

func TestAReaderHearsEachNewNoticeOfTheirOwn(t *testing.T) {
	onEachNode(t, func(t *testing.T, a *api, listen listen) {
		userID := func(who apptest.Client) string { return who.Data(`{ viewer { id } }`, nil).Get("viewer.id").Str }
		ada := vars{"id": userID(a.ada), "reason": "Noise"}
		a.must("userBan", ada, "")
		next := listen(a.ada, `noticeAdded { kind user { username } }`)
		a.must("userBan", vars{"id": userID(a.ben), "reason": "Noise"}, "")
		a.must("userUnban", ada, "")
		a.must("userBan", ada, "")
		assert.JSONEq(t, `{"kind": "UNBLOCKED", "user": {"username": "ada"}}`, next())
		assert.JSONEq(t, `{"kind": "BLOCKED", "user": {"username": "ada"}}`, next())
	})
}

func TestAnyoneHearsOfFreeCountsInVisibleRooms(t *testing.T) {
	onEachNode(t, func(t *testing.T, a *api, listen listen) {
		a.must("roomUpdate", vars{"id": id(model.RoomKind, a.AddRoom("Vault", 1).ID), "hidden": true}, "")
		a.AddRoom("Annex", 5)
		next := listen(a.anonymous, `freeSeatsChanged { name freeSeatCount }`)
		assert.ElementsMatch(t, []string{`{"name":"Hall","freeSeatCount":3}`, `{"name":"Annex","freeSeatCount":5}`}, []string{next(), next()})

		reservation := a.reserve(a.ada, a.seat)
		assert.JSONEq(t, `{"name": "Hall", "freeSeatCount": 2}`, next())
		// This leaves the count as it is.
		a.act(a.ada, "reservationCheckIn", reservation)
		a.act(a.ada, "reservationCheckOut", reservation)
		assert.JSONEq(t, `{"name": "Hall", "freeSeatCount": 3}`, next())
	})
}

func TestAnyoneHearsOfARoomsEditsAndNotOfItsBookings(t *testing.T) {
	onEachNode(t, func(t *testing.T, a *api, listen listen) {
		next := listen(a.anonymous, `roomChanged(roomId: "`+a.room+`") { floor policy { awayCount } fixtures { kind } closures { reason } }`)
		want := vars{"floor": nil, "policy": vars{"awayCount": 1}, "fixtures": []vars{}, "closures": []vars{}}
		hear := func(change vars) {
			t.Helper()
			want = with(want, change)
			a.assertSame(want, next())
		}
		a.reserve(a.ada, a.seat)
		policy := a.must("roomUpdate", vars{"id": a.room, "floor": "2"}, "room { policy { id } }").Get("room.policy.id").Str
		hear(vars{"floor": "2"})
		a.must("policyUpdate", vars{"id": policy, "awayCount": 2}, "")
		hear(vars{"policy": vars{"awayCount": 2}})
		a.must("roomPlanSave", vars{"roomId": a.room, "seats": []vars{{"label": "1"}}, "fixtures": []vars{{"kind": "WALL", "x": 0, "y": 0, "width": 1, "height": 1}}}, "")
		hear(vars{"fixtures": []vars{{"kind": "WALL"}}})
		closure := a.must("seatTakeOutOfService", vars{"id": a.seat, "reason": "No chair"}, "closure { id }").Get("closure.id").Str
		hear(vars{"closures": []vars{{"reason": "No chair"}}})
		a.must("closureUpdate", vars{"id": closure, "reason": "No desk"}, "")
		hear(vars{"closures": []vars{{"reason": "No desk"}}})
		a.must("closureLift", vars{"id": closure, "reason": "Mended"}, "")
		hear(vars{"closures": []vars{}})
	})
}
