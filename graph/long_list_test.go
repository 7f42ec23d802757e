package graph_test

import (
	"context"
	"fmt"
	"log/slog"
	"strconv"
	"sync/atomic"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/engine"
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

// endsMidway is a request whose client leaves after the first few items of a list.
type endsMidway struct {
	context.Context

	asked atomic.Int64
}

func (c *endsMidway) Err() error {
	if c.asked.Add(1) > 10 {
		return context.Canceled
	}
	return nil
}

func TestAnAbandonedListHasOneError(t *testing.T) {
	e := engine.New(&newAPI(t).Services, slog.Default())
	op, problems := e.Prepare(t.Context(), &graphql.RawParams{Query: `{ __schema { types { name } } }`})
	require.Empty(t, problems)
	assert.JSONEq(t, `[["__schema", "types"]]`, gjson.GetBytes(e.Execute(&endsMidway{Context: t.Context()}, op), "errors.#.path").Raw)
}
