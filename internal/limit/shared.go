package limit

import (
	"context"
	"strconv"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/carrel-app/carrel/internal/store"
)

const (
	// patience is the most that a stalled Redis adds to a request, and rest how long it is then left alone.
	patience = 250 * time.Millisecond
	rest     = 2 * time.Second
)

// chargeAll is the generic cell rate algorithm, for many keys in one call: redis_rate takes a round trip and a
// script run for each. A key holds when its bucket will be full again, in microseconds. ARGV has the time (0 for
// Redis's own), and then each key's cost and period. It returns how long each must wait.
var chargeAll = redis.NewScript(`
	local now = tonumber(ARGV[1])
	if now == 0 then
		local time = redis.call('TIME')
		now = time[1] * 1000000 + time[2]
	end
	local waits = {}
	for i, key in ipairs(KEYS) do
		local full = math.max(tonumber(redis.call('GET', key) or 0), now) + ARGV[2 * i]
		waits[i] = math.max(full - ARGV[2 * i + 1] - now, 0)
		if waits[i] == 0 then
			redis.call('SET', key, string.format('%d', full), 'PX', math.ceil(ARGV[2 * i + 1] / 1000))
		end
	end
	return waits`)

// Shared counts attempts for all the nodes of one installation.
type Shared struct {
	client  redis.UniversalClient
	prefix  string
	batcher *store.Batcher[*charge]
	// restUntil belongs to the batcher, which runs one batch at a time.
	restUntil time.Time
}

type charge struct {
	limiter  *Limiter
	key      string
	attempts int64
	wait     time.Duration
}

// NewShared returns a counter. The installation's key keeps apart Carrels that share a Redis.
func NewShared(client redis.UniversalClient, installation string) *Shared {
	const maxBatch, maxQueued = 1_000, 100_000
	s := &Shared{client: client, prefix: "carrel:{" + installation + "}:"}
	s.batcher = store.NewBatcher(maxBatch, maxQueued, s.chargeBatch)
	return s
}

// Step is the step of being counted.
func (s *Shared) Step() <-chan struct{} { return s.batcher.Step() }

// charge returns how long the account must wait: not at all if Redis cannot say.
func (s *Shared) charge(ctx context.Context, l *Limiter, userID int, attempts int64) time.Duration {
	c := &charge{limiter: l, key: s.prefix + l.Name.String() + ":" + strconv.Itoa(userID), attempts: attempts}
	if s.batcher.Do(ctx, c) != nil {
		return 0
	}
	return c.wait
}

func (s *Shared) chargeBatch(ctx context.Context, charges []*charge) error {
	if time.Now().Before(s.restUntil) {
		return nil
	}
	args := append(make([]any, 0, 1+2*len(charges)), 0)
	if pinned := charges[0].limiter.Clock.Pinned(); pinned != nil {
		args[0] = pinned.UnixMicro()
	}
	for _, c := range charges {
		args = append(args, c.attempts*c.limiter.Rate.refill().Microseconds(), c.limiter.Rate.Period.Microseconds())
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	waits, err := chargeAll.Run(ctx, s.client, store.Column(charges, func(c *charge) string { return c.key }), args...).Int64Slice()
	if err != nil {
		s.restUntil = time.Now().Add(rest)
	}
	for i, wait := range waits {
		charges[i].wait = time.Duration(wait) * time.Microsecond
	}
	return err
}
