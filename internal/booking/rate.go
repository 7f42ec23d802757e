package booking

import (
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

// DefaultRate is ample for a person, and useless to a script.
func DefaultRate() Rate { return Rate{Attempts: 10, Period: 30 * time.Second} }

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

// limiter keeps a bucket for each account, since a whole campus may share one address.
type limiter struct {
	rate    Rate
	now     func() time.Time
	refusal string

	mu      sync.Mutex
	buckets map[int]*rate.Limiter
}

func newLimiter(r Rate, clock store.Clock, refusal string) *limiter {
	if clock == nil {
		clock = time.Now
	}
	return &limiter{rate: r, now: clock, refusal: refusal, buckets: map[int]*rate.Limiter{}}
}

// spend uses one attempt, which refund gives back.
func (l *limiter) spend(userID int) (refund func(), err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	refill := l.rate.Period / time.Duration(l.rate.Attempts)
	bucket := l.buckets[userID]
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Every(refill), l.rate.Attempts)
		l.buckets[userID] = bucket
	}
	now := l.now()
	attempt := bucket.ReserveN(now, 1)
	refund = func() { attempt.CancelAt(now) }
	if wait := attempt.DelayFrom(now); wait > 0 {
		refund()
		return nil, fault.New(fault.RateLimited, "%s Wait a moment.", l.refusal).After(wait)
	}
	return refund, nil
}
