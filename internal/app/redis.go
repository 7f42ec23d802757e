package app

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"

	"github.com/carrel-app/carrel/internal/limit"
	"github.com/carrel-app/carrel/internal/live"
)

// openRedis does not wait for Redis: without it, nodes hear of each other's changes later, and limit by themselves.
func (a *App) openRedis(ctx context.Context) (*live.Relay, *limit.Shared, error) {
	if a.config.RedisURL == "" {
		return nil, nil, nil
	}
	// The relay logs an outage once, and go-redis would at every attempt.
	silenceRedis()
	client, err := newRedisClient(a.config.RedisURL)
	if err != nil {
		return nil, nil, err
	}
	a.closers = append(a.closers, client.Close)
	installation, err := a.DB.Installation.Query().Only(ctx)
	if err != nil {
		return nil, nil, fmt.Errorf("read the installation's key: %w", err)
	}
	relay := live.NewRelay(client, installation.Key, a.config.Log)
	a.closers = append(a.closers, func() error {
		relay.Close()
		return nil
	})
	return relay, limit.NewShared(client, installation.Key), nil
}

// newRedisClient connects to nothing yet. It passes on no parser's message, which can quote a password.
func newRedisClient(url string) (redis.UniversalClient, error) {
	scheme, rest, _ := strings.Cut(url, ":")
	switch scheme, kind, _ := strings.Cut(scheme, "+"); kind {
	case "sentinel":
		options, err := redis.ParseFailoverURL(scheme + ":" + rest)
		// Carrel only writes, so it has no use for a replica.
		if err != nil || options.MasterName == "" || options.ReplicaOnly || options.RouteByLatency || options.RouteRandomly {
			return nil, errors.New("the Redis URL must be like redis+sentinel://HOST:PORT?master_name=NAME[&addr=HOST:PORT][&password=PASSWORD]")
		}
		options.ContextTimeoutEnabled = true
		return redis.NewFailoverClient(options), nil
	case "cluster":
		options, err := redis.ParseClusterURL(scheme + ":" + rest)
		if err != nil {
			return nil, errors.New("the Redis URL must be like redis+cluster://[:PASSWORD@]HOST:PORT[?addr=HOST:PORT]")
		}
		// A dead master redirects nobody, and go-redis would take a minute to look for its successor.
		options.ContextTimeoutEnabled, options.ClusterStateReloadInterval = true, 2*time.Second
		return redis.NewClusterClient(options), nil
	default:
		options, err := redis.ParseURL(url)
		if err != nil {
			return nil, errors.New("the Redis URL must be like redis://[:PASSWORD@]HOST:PORT[/DB], or begin with redis+sentinel:// or redis+cluster://")
		}
		options.ContextTimeoutEnabled = true
		return redis.NewClient(options), nil
	}
}

var silenceRedis = sync.OnceFunc(logging.Disable)
