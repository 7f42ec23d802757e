package graph_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/graph/model"
)

func TestALongListKeepsItsOrderAndAnErrorNamesItsItem(t *testing.T) {
	a := newAPI(t)
	for _, length := range []int{1, 15, 333} {
		room := vars{"id": id(model.RoomKind, a.AddRoom(strconv.Itoa(length), length).ID)}
		answer := a.ada.Do(`query($id: ID!) { room(id: $id) { seats { label code } } }`, room)
		seats := answer.Get("data.room.seats").Array()
		require.Len(t, seats, length)
		for i, seat := range seats {
			assert.JSONEq(t, fmt.Sprintf(`{"label": "%d", "code": null}`, i+1), seat.Raw)
		}
		refused := map[int64]bool{}
		for _, path := range answer.Get("errors.#.path").Array() {
			assert.Regexp(t, `^\["room","seats",\d+,"code"]$`, path.Raw)
			refused[path.Get("2").Int()] = true
		}
		assert.Len(t, refused, min(length, 20), "a response has at most 20 errors")
	}
}
