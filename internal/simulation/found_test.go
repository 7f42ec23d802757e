package simulation

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// Faults that the model has found stay here, since any change to the commands gives each seed another run.

func TestSittingDownNearAClosingTimeOffTheGrid(t *testing.T) {
	l := apptest.New(t)
	r, readers := l.AddRoom("Study", 2, func(p *rules.Policy) { p.MaxPerDay = 4 * hour }), l.AddReaders(3)
	l.SetHours(r, calendar.Daily(calendar.At(8, 0), calendar.At(19, 15)))
	_, err := l.Booking.SitDown(t.Context(), readers[0], booking.Request{SeatID: r.Seats[0]})
	require.NoError(t, err)

	l.Advance(apptest.At("15:20"))
	stay, err := l.Booking.SitDown(t.Context(), readers[1], booking.Request{SeatID: r.Seats[1]})
	require.NoError(t, err)
	assert.Equal(t, apptest.At("19:15"), stay.EndsAt.UTC(), "closing time comes before the longest stay")

	l.Advance(apptest.At("19:05"))
	_, err = l.Booking.SitDown(t.Context(), readers[0], booking.Request{SeatID: r.Seats[0]})
	assert.Equal(t, fault.QuotaReached, fault.CodeOf(err))
	_, err = l.Booking.SitDown(t.Context(), readers[2], booking.Request{SeatID: r.Seats[1]})
	assert.Equal(t, fault.SeatTaken, fault.CodeOf(err))
}
