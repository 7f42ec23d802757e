package main

import (
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/require"
)

func TestTheLibraryIsInItsMorningAtAnyHour(t *testing.T) {
	for hour := range 24 {
		now := time.Date(2027, time.March, 1, hour, 59, 0, 0, time.UTC)
		zone, err := time.LoadLocation(morningZone(now))
		require.NoError(t, err)
		require.Equal(t, "09:59", now.In(zone).Format("15:04"))
	}
}
