package booking_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/violation"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

var at = apptest.At

// hall is a library with one room of ten seats and two readers, on Monday at 08:00.
type hall struct {
	*apptest.Library
	t        *testing.T
	room     apptest.Room
	seat     int
	ada, ben access.Actor
}

func newHall(t *testing.T, policy ...func(*rules.Policy)) *hall {
	t.Parallel()
	l := apptest.New(t)
	room := l.AddRoom("Hall", 10, policy...)
	return &hall{l, t, room, room.Seats[0], l.AddPerson("ada", access.Reader), l.AddPerson("ben", access.Reader)}
}

func request(seat int, from, to string) booking.Request {
	r := booking.Request{SeatID: seat, EndsAt: at(to)}
	if from != "now" {
		r.StartsAt = at(from)
	}
	return r
}

func (h *hall) try(who access.Actor, seat int, from, to string) error {
	_, err := h.Booking.Reserve(h.t.Context(), who, request(seat, from, to))
	return err
}

func (h *hall) reserve(who access.Actor, seat int, from, to string) *ent.Reservation {
	h.t.Helper()
	r, err := h.Booking.Reserve(h.t.Context(), who, request(seat, from, to))
	require.NoError(h.t, err)
	return r
}

type action func(context.Context, access.Actor, booking.Act) (*ent.Reservation, error)

func (h *hall) attempt(act action, r *ent.Reservation) error {
	_, err := act(h.t.Context(), access.Actor{UserID: r.UserID, Role: access.Reader}, booking.Act{ID: r.ID})
	return err
}

func (h *hall) do(r *ent.Reservation, acts ...action) *ent.Reservation {
	h.t.Helper()
	for _, act := range acts {
		require.NoError(h.t, h.attempt(act, r))
	}
	return h.stored(r)
}

func (h *hall) stored(r *ent.Reservation) *ent.Reservation {
	return h.DB.Reservation.GetX(h.t.Context(), r.ID)
}

func (h *hall) shows(seat int) rules.SeatStatus { return h.DB.Seat.GetX(h.t.Context(), seat).Status }

func (h *hall) violations(r *ent.Reservation) (kinds []rules.ViolationKind) {
	for _, v := range h.DB.Violation.Query().Where(violation.ReservationID(r.ID)).Order(violation.ByID()).AllX(h.t.Context()) {
		kinds = append(kinds, v.Kind)
	}
	return kinds
}

// is asserts a reservation's status and its violations.
func (h *hall) is(r *ent.Reservation, status rules.Status, violations ...rules.ViolationKind) {
	h.t.Helper()
	assert.Equal(h.t, status, h.stored(r).Status)
	assert.Equal(h.t, violations, h.violations(r))
}

func (h *hall) refused(code fault.Code, err error) {
	h.t.Helper()
	assert.Equal(h.t, code, fault.CodeOf(err), "%v", err)
}

func (h *hall) when(want string, got time.Time) {
	h.t.Helper()
	assert.Equal(h.t, at(want), got.UTC())
}
