package selection_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/apptest"
)

// The nodes have no Redis, so every message between them is lost.
func TestAnotherNodeShowsPlacesAndPhasesThoughMessagesAreLost(t *testing.T) {
	d := newDepartment(t, round.KindFirstCome, 2)
	client := d.Peer().Serve().As(d.Token(d.students[0]))
	id := func(kind model.Kind, key int) string { return model.ID{Kind: kind, Key: key}.String() }
	variables := apptest.Vars{"round": id(model.RoundKind, d.round)}

	places := client.Connect()
	places.Subscribe("1", `subscription($round: ID!, $topics: [ID!]!) { placesChanged(roundId: $round, topicIds: $topics) { title placesLeft } }`,
		apptest.Vars{"round": variables["round"], "topics": []string{id(model.TopicKind, d.codes), id(model.TopicKind, d.rings)}})
	assert.JSONEq(t, `[{"title":"Codes","placesLeft":1},{"title":"Rings","placesLeft":1}]`, places.Next().Get("placesChanged").Raw)
	own := client.Connect()
	own.Subscribe("1", `subscription($round: ID!) { roundChanged(roundId: $round) { phase pick { status } } }`, variables)
	await := func(path, want string) {
		for got := ""; got != want; {
			got = own.Next().Get("roundChanged." + path).Str
		}
	}
	await("phase", "CHOOSING")

	p := d.pick(0, d.rings)
	assert.JSONEq(t, `[{"title":"Rings","placesLeft":0}]`, places.Next().Get("placesChanged").Raw)
	await("pick.status", "PENDING")
	d.Jump(*at("10:00"))
	await("phase", "REVIEWING")
	require.Empty(t, codeOf(d.Selection.Reject(d.ctx, d.noether, p.ID, "No")))
	assert.JSONEq(t, `[{"title":"Rings","placesLeft":1}]`, places.Next().Get("placesChanged").Raw)
}
