// Package limit counts attempts by account, since a whole campus may share one address. Each node counts for
// itself, and all of them together through Redis for as long as it answers.
package limit

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// Rate allows Attempts at once, and as many again over each Period.
type Rate struct {
	Attempts int
	Period   time.Duration
}

// UnmarshalText reads "10/30s".
func (r *Rate) UnmarshalText(text []byte) error {
	count, period, _ := strings.Cut(string(text), "/")
	attempts, countErr := strconv.Atoi(count)
	length, periodErr := time.ParseDuration(period)
	if countErr != nil || periodErr != nil || attempts < 1 || length <= 0 {
		return fmt.Errorf("%q is not a rate like 10/30s", text)
	}
	*r = Rate{attempts, length}
	return nil
}

// refill is how long one attempt takes to come back.
func (r Rate) refill() time.Duration { return r.Period / time.Duration(r.Attempts) }

// Limiter limits one kind of attempt.
type Limiter struct {
	// Name keeps kinds apart in Redis, and words the refusal: "Too many <name>."
	Name fault.Phrase
	Rate Rate
	// Clock is nil outside tests, and Shared on a single node.
	Clock  store.Clock
	Shared *Shared

	mu      sync.Mutex
	buckets map[int]*rate.Limiter
}

// Spend uses one of an account's attempts, which refund gives back. It fails with RateLimited.
func (l *Limiter) Spend(ctx context.Context, userID int) (refund func(), err error) {
	now := time.Now()
	if l.Clock != nil {
		now = l.Clock()
	}
	local := l.bucket(userID).ReserveN(now, 1)
	wait := local.DelayFrom(now)
	if wait == 0 && l.Shared != nil {
		wait = l.Shared.charge(ctx, l, userID, 1)
	}
	if wait > 0 {
		local.CancelAt(now)
		return nil, fault.New(fault.RateLimited, "Too many %s. Wait a moment.", l.Name).After(wait)
	}
	return func() {
		if local.CancelAt(now); l.Shared != nil {
			l.Shared.charge(ctx, l, userID, -1)
		}
	}, nil
}

func (l *Limiter) bucket(userID int) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.buckets == nil {
		l.buckets = map[int]*rate.Limiter{}
	}
	if l.buckets[userID] == nil {
		l.buckets[userID] = rate.NewLimiter(rate.Every(l.Rate.refill()), l.Rate.Attempts)
	}
	return l.buckets[userID]
}
