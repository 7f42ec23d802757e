package live

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"os"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"
)

const (
	outboxSize       = 1_024
	sendTimeout      = time.Second
	pingAfter        = 2 * time.Second
	resubscribeAfter = 100 * time.Millisecond
	// sendSpacing follows each send, so that a lone change waits for nothing, and a stream of them shares round trips.
	sendSpacing = 10 * time.Millisecond
)

// Relay carries updates between nodes over one Redis channel. It drops what it cannot send.
type Relay struct {
	client  redis.UniversalClient
	log     *slog.Logger
	channel string
	// node marks this node's messages, which it has applied already.
	node string
	// outbox has messages yet to be encoded, which keeps that work from the writer.
	outbox  chan func() string
	drained chan struct{}
}

// NewRelay starts sending. The installation's key keeps apart Carrels that share a Redis.
func NewRelay(client redis.UniversalClient, installation string, log *slog.Logger) *Relay {
	r := &Relay{
		client: client, log: log, channel: "carrel:{" + installation + "}:changes", node: rand.Text(),
		outbox: make(chan func() string, outboxSize), drained: make(chan struct{}),
	}
	go r.drain()
	return r
}

// Close sends what is waiting. The relay's hub must publish no more.
func (r *Relay) Close() {
	r.outbox <- nil
	<-r.drained
}

func (r *Relay) send(message func() string) {
	select {
	case r.outbox <- message:
	default:
	}
}

// drain sends all that is waiting in one pipeline, until it meets Close's nil.
func (r *Relay) drain() {
	defer close(r.drained)
	for open, failing := true, false; open; {
		ctx, pipeline := context.Background(), r.client.Pipeline()
		for message := range r.outbox {
			if open = message != nil; open {
				pipeline.Publish(ctx, r.channel, r.node+" "+message())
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
		time.Sleep(sendSpacing)
	}
}

// listen applies the other nodes' updates. The hub's audit covers the gaps between subscriptions.
func (r *Relay) listen(ctx context.Context, hub *Hub) {
	for ctx.Err() == nil {
		r.subscribe(ctx, hub)
		select {
		case <-ctx.Done():
		case <-time.After(resubscribeAfter):
		}
	}
}

// subscribe returns when the connection fails, or leaves a ping unanswered. go-redis's own check awaits no
// answer, and so would stay with a master that has hung, long after another took its place.
func (r *Relay) subscribe(ctx context.Context, hub *Hub) {
	subscription := r.client.Subscribe(ctx, r.channel)
	defer subscription.Close()
	defer context.AfterFunc(ctx, func() { _ = subscription.Close() })()
	for pinged := false; ; {
		received, err := subscription.ReceiveTimeout(ctx, pingAfter)
		if err != nil && (pinged || !errors.Is(err, os.ErrDeadlineExceeded) || subscription.Ping(ctx) != nil) {
			return
		}
		pinged = err != nil
		if message, ok := received.(*redis.Message); ok {
			r.pass(message.Payload, hub)
		}
	}
}

func (r *Relay) pass(message string, hub *Hub) {
	if node, rest, _ := strings.Cut(message, " "); node != r.node {
		if err := hub.receive(rest); err != nil {
			r.log.Warn("ignoring a message from Redis", "error", err)
		}
	}
}
