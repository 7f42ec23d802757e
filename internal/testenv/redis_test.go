//go:build integration

package testenv_test

import (
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/testenv"
)

func TestRedisComesBackEmptyAtTheSameAddress(t *testing.T) {
	server := testenv.Redis(t)
	options, err := redis.ParseURL(server.URL())
	require.NoError(t, err)
	client := redis.NewClient(options)
	defer client.Close()
	require.NoError(t, client.Set(t.Context(), "seat", "A1", 0).Err())

	server.Restart()
	require.ErrorIs(t, client.Get(t.Context(), "seat").Err(), redis.Nil)

	server.Kill()
	_, err = options.NewDialer()(t.Context(), "tcp", options.Addr)
	require.ErrorContains(t, err, "refused")

	server.Restart()
	require.NoError(t, client.Ping(t.Context()).Err())
}
