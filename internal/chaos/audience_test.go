//go:build integration

package chaos

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/store"
)

const watchers, deafWatchers = 18, 6

// watcher keeps a room's map from a subscription alone, and resumes on any node when it loses its own.
type watcher struct {
	*site
	room  room
	token string

	mu      sync.Mutex
	version int64
	seats   map[string]string
	changes int
}

// startAudience's members each reconnect after that long, if it is not 0.
func (s *site) startAudience(stay time.Duration) (audience []*watcher) {
	var running sync.WaitGroup
	s.t.Cleanup(running.Wait)
	for i := range watchers + deafWatchers {
		w := &watcher{site: s, room: s.rooms[i%len(s.rooms)], token: s.tokens[1+i], seats: map[string]string{}}
		// Toxiproxy hangs when it is told to change a link that is not being read, so the deaf go past it.
		follow, route := w.ignore, func(random *rand.Rand) string { return s.nodes[random.IntN(len(s.nodes))].address }
		if i < watchers {
			audience, follow, route = append(audience, w), w.follow, s.anyNode
		}
		running.Go(func() {
			for random := rand.New(rand.NewPCG(*seed, uint64(100+i))); s.t.Context().Err() == nil; time.Sleep(100 * time.Millisecond) {
				ctx, leave := context.WithTimeout(s.t.Context(), cmp.Or(stay, time.Hour))
				follow(ctx, route(random))
				leave()
			}
		})
	}
	return audience
}

func (w *watcher) subscribe(ctx context.Context, address, selection string) *websocket.Conn {
	dialer := websocket.Dialer{Subprotocols: []string{"graphql-transport-ws"}, HandshakeTimeout: patience}
	conn, _, err := dialer.DialContext(ctx, "ws://"+address+"/graphql", nil)
	if err != nil {
		return nil
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	_ = conn.WriteJSON(vars{"type": "connection_init", "payload": vars{"authorization": "Bearer " + w.token}})
	_ = conn.WriteJSON(vars{"type": "subscribe", "id": "1", "payload": vars{
		"query":     `subscription($room: ID!, $after: Int, $day: Date!) { seatChanged(roomId: $room, after: $after) { version seat { id status busy(date: $day) { startsAt } ` + selection + ` } } }`,
		"variables": vars{"room": w.room.id, "after": w.version, "day": w.day.Format(time.DateOnly)},
	}})
	return conn
}

func (w *watcher) follow(ctx context.Context, address string) {
	for conn := w.subscribe(ctx, address, ""); conn != nil; {
		_, raw, err := conn.ReadMessage()
		message := gjson.ParseBytes(raw)
		if err != nil || message.Get("type").Str == "error" {
			assert.Contains(w.t, []string{"", "BUSY"}, message.Get("payload.0.extensions.code").Str, message.Raw)
			return
		}
		if change := message.Get("payload.data.seatChanged"); message.Get("type").Str == "next" {
			assert.Greater(w.t, change.Get("version").Int(), w.version, message.Raw)
			w.mu.Lock()
			w.version, w.changes = change.Get("version").Int(), w.changes+1
			w.seats[change.Get("seat.id").Str] = fmt.Sprint(change.Get("seat.status").Str, store.Column(change.Get("seat.busy.#.startsAt").Array(), func(start gjson.Result) int64 {
				return start.Time().Unix()
			}))
			w.mu.Unlock()
		}
	}
}

// ignore asks for large messages and reads none, so that the node's writes stall.
func (w *watcher) ignore(ctx context.Context, address string) {
	conn := w.subscribe(ctx, address, strings.Repeat("x", 20_000)+": label")
	for conn != nil && conn.WriteControl(websocket.PongMessage, nil, time.Now().Add(patience)) == nil {
		time.Sleep(200 * time.Millisecond)
	}
}

// checkMaps waits until each map shows the stored reservations, and returns how many changes they received.
func (s *site) checkMaps(audience []*watcher) (changes int) {
	require.EventuallyWithT(s.t, func(t *assert.CollectT) {
		truth := map[string]string{}
		rows, _ := s.db.Query(s.t.Context(), `
			SELECT id, ARRAY(SELECT extract(epoch FROM starts_at)::bigint FROM reservations WHERE seat_id = seats.id AND ended_at IS NULL ORDER BY 1) FROM seats`)
		var starts []int64
		id := model.ID{Kind: model.SeatKind}
		_, err := pgx.ForEachRow(rows, []any{&id.Key, &starts}, func() error {
			truth[id.String()] = fmt.Sprint("FREE", starts)
			return nil
		})
		require.NoError(t, err)
		changes = 0
		for _, w := range audience {
			w.mu.Lock()
			for _, seatID := range w.room.seats {
				assert.Equal(t, truth[seatID], w.seats[seatID])
			}
			changes += w.changes
			w.mu.Unlock()
		}
	}, 30*time.Second, 20*time.Millisecond)
	return changes
}
