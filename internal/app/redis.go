package app

import (
	"context"
	"errors"
	"fmt"
	"sync"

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
	options, err := redis.ParseURL(a.config.RedisURL)
	if err != nil {
		// The parser's own message can quote the password.
		return nil, nil, errors.New("the Redis URL must be like redis://[:PASSWORD@]HOST:PORT[/DB]")
	}
	options.ContextTimeoutEnabled = true
	installation, err := a.DB.Installation.Query().Only(ctx)
	if err != nil {
		return nil, nil, fmt.Errorf("read the installation's key: %w", err)
	}
	// The relay logs an outage once, and go-redis would at every attempt.
	silenceRedis()
	client := redis.NewClient(options)
	relay := live.NewRelay(client, installation.Key, a.config.Log)
	a.closers = append(a.closers, func() error {
		relay.Close()
		return client.Close()
	})
	return relay, limit.NewShared(client, installation.Key), nil
}

var silenceRedis = sync.OnceFunc(logging.Disable)
