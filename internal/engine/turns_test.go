package engine

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestABulkyQueryWaitsForItsTurnButNotForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		line, start := make(turns, 1), time.Now()
		time.AfterFunc(time.Millisecond, line.take(t.Context()))
		line.take(t.Context())
		assert.Equal(t, time.Millisecond, time.Since(start))
		line.take(t.Context())()
		assert.Equal(t, 501*time.Millisecond, time.Since(start))
		assert.Len(t, line, 1, "one who had no turn ends nobody else's")
	})
}
