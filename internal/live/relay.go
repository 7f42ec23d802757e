package live

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"log/slog"
	"strconv"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/store"
)

const (
	outboxSize  = 1_024
	sendTimeout = time.Second
)

// Relay carries updates between nodes over one Redis channel. It drops what it cannot send.
type Relay struct {
	client  redis.UniversalClient
	log     *slog.Logger
	channel string
	// node marks this node's messages, which it has applied already.
	node    string
	outbox  chan Update
	drained chan struct{}
}

// NewRelay starts sending. The installation's key keeps apart Carrels that share a Redis.
func NewRelay(client redis.UniversalClient, installation string, log *slog.Logger) *Relay {
	r := &Relay{
		client: client, log: log, channel: "carrel:" + installation + ":seats", node: rand.Text(),
		outbox: make(chan Update, outboxSize), drained: make(chan struct{}),
	}
	go r.drain()
	return r
}

// Close sends what is waiting. The relay's hub must publish no more.
func (r *Relay) Close() {
	r.outbox <- Update{}
	<-r.drained
}

func (r *Relay) send(update Update) {
	select {
	case r.outbox <- update:
	default:
	}
}

// drain sends all that is waiting in one pipeline, until it meets Close's empty update.
func (r *Relay) drain() {
	defer close(r.drained)
	for open, failing := true, false; open; {
		ctx, pipeline := context.Background(), r.client.Pipeline()
		for update := range r.outbox {
			if open = update.RoomID != 0; open {
				pipeline.Publish(ctx, r.channel, r.encode(update))
			}
			if !open || len(r.outbox) == 0 {
				break
			}
		}
		ctx, cancel := context.WithTimeout(ctx, sendTimeout)
		_, err := pipeline.Exec(ctx)
		cancel()
		if err != nil && !failing {
			r.log.Warn("cannot publish to Redis; other nodes will see changes up to a second late", "error", err)
		}
		failing = err != nil
	}
}

// listen applies the other nodes' updates. go-redis reconnects by itself, and the hub's audit covers the gap.
func (r *Relay) listen(ctx context.Context, hub *Hub) {
	subscription := r.client.Subscribe(ctx, r.channel)
	context.AfterFunc(ctx, func() { _ = subscription.Close() })
	for message := range subscription.Channel(redis.WithChannelSize(outboxSize)) {
		node, rest, _ := strings.Cut(message.Payload, " ")
		room, body, _ := strings.Cut(rest, " ")
		roomID, _ := strconv.Atoi(room)
		if node == r.node || hub.existing(roomID) == nil {
			continue
		}
		update, err := decode(roomID, body)
		if err != nil {
			r.log.Warn("ignoring a message from Redis", "error", err)
			continue
		}
		hub.apply(update)
	}
}

// A message is "NODE ROOM JSON", so that a node decodes only what it has a use for.
type (
	wireUpdate struct {
		Version int        `json:"version"`
		Seats   []wireSeat `json:"seats"`
	}
	wireSeat struct {
		*ent.Seat
		Holds []byte `json:"holds"`
	}
)

func (r *Relay) encode(update Update) string {
	// Nothing in a seat can fail to encode.
	body, _ := json.Marshal(wireUpdate{update.Version, store.Column(update.Seats, func(s *ent.Seat) wireSeat {
		return wireSeat{s, s.Holds.Pack()}
	})})
	return r.node + " " + strconv.Itoa(update.RoomID) + " " + string(body)
}

func decode(roomID int, body string) (Update, error) {
	var wire wireUpdate
	err := json.Unmarshal([]byte(body), &wire)
	update := Update{RoomID: roomID, Version: wire.Version}
	for _, s := range wire.Seats {
		if err == nil && s.Seat != nil {
			s.Seat.Holds, err = calendar.Unpack(s.Holds)
			update.Seats = append(update.Seats, s.Seat)
		}
	}
	return update, err
}
