package account

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"net"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/fault"
)

const (
	freeGuesses   = 10
	guessInterval = 30 * time.Second
)

// guesser is one username tried from one place. By username alone, a stranger could lock anyone out; by
// address alone, one person could lock out a campus.
type guesser struct{ usernameKey, place string }

// Client is where an attempt to sign in comes from.
type Client struct {
	Address string
	// Device is from an earlier Session of the browser's, if it has had one.
	Device string
}

// place gives a browser that has known the password an allowance of its own, since a stranger may share its address.
func (c Client) place(person *ent.User) string {
	if nonce, _, _ := strings.Cut(c.Device, "."); c.Device != "" && hmac.Equal([]byte(c.Device), []byte(deviceOf(person, nonce))) {
		return nonce
	}
	address := c.Address
	if host, _, err := net.SplitHostPort(address); err == nil {
		address = host
	}
	// One IPv6 client has a whole /64 to choose from.
	if ip, err := netip.ParseAddr(address); err == nil && ip.Unmap().Is6() {
		address = netip.PrefixFrom(ip, 64).Masked().String()
	}
	return address
}

// deviceOf is signed with the password's salted hash, so a new password outdates it.
func deviceOf(person *ent.User, nonce string) string {
	if person.PasswordHash == "" {
		return ""
	}
	mac := hmac.New(sha256.New, []byte(person.PasswordHash))
	mac.Write([]byte(nonce))
	return nonce + "." + hex.EncodeToString(mac.Sum(nil))
}

// throttle limits password guesses on this node.
type throttle struct {
	mu      sync.Mutex
	buckets map[guesser]*rate.Limiter
}

func newThrottle() *throttle { return &throttle{buckets: map[guesser]*rate.Limiter{}} }

// spend counts a guess before it is judged, so that guesses made at once count too.
func (t *throttle) spend(who guesser, now time.Time) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	bucket := t.buckets[who]
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Every(guessInterval), freeGuesses)
		t.buckets[who] = bucket
	}
	if bucket.AllowN(now, 1) {
		return nil
	}
	wait := time.Duration((1 - bucket.TokensAt(now)) * float64(guessInterval))
	return fault.New(fault.RateLimited, "Too many wrong passwords. Wait half a minute.").After(wait)
}

func (t *throttle) forgive(who guesser) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.buckets, who)
}

func (t *throttle) tidy(now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	maps.DeleteFunc(t.buckets, func(_ guesser, bucket *rate.Limiter) bool { return bucket.TokensAt(now) >= freeGuesses })
}
