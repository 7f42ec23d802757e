package booking_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/notice"
	"github.com/carrel-app/carrel/ent/violation"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/closure"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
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
	staff    access.Actor
}

func newHall(t *testing.T, policy ...func(*rules.Policy)) *hall {
	t.Parallel()
	l := apptest.New(t)
	room := l.AddRoom("Hall", 10, policy...)
	return &hall{l, t, room, room.Seats[0], l.AddPerson("ada", access.Reader), l.AddPerson("ben", access.Reader), l.AddPerson("sam", access.Staff)}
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

// told returns the kinds of a person's notices, oldest first.
func (h *hall) told(who access.Actor) (kinds []rules.NoticeKind) {
	for _, n := range h.DB.Notice.Query().Where(notice.UserID(who.UserID)).Order(notice.ByID()).AllX(h.t.Context()) {
		kinds = append(kinds, n.Kind)
	}
	return kinds
}

// seatOf turns one of the hall's seats into another kind.
func (h *hall) seatOf(kind rules.SeatKind, index int) int {
	require.NoError(h.t, h.Floorplan.UpdateSeat(h.t.Context(), access.Operator(), h.room.Seats[index], floorplan.Seat{Kind: kind}, nil))
	return h.room.Seats[index]
}

func (h *hall) close(seat int, from, to string) {
	_, err := h.Closures.Create(h.t.Context(), h.staff, closure.Request{SeatIDs: []int{seat}, Span: calendar.Span{Start: at(from), End: at(to)}, Reason: "Repairs"})
	require.NoError(h.t, err)
}

func (h *hall) sit(who access.Actor, seat int) (*ent.Reservation, error) {
	return h.Booking.SitDown(h.t.Context(), who, booking.Request{SeatID: seat})
}

func (h *hall) extend(end string) action {
	return func(ctx context.Context, who access.Actor, act booking.Act) (*ent.Reservation, error) {
		return h.Booking.Extend(ctx, who, act, at(end))
	}
}

func (h *hall) move(seat int) action {
	return func(ctx context.Context, who access.Actor, act booking.Act) (*ent.Reservation, error) {
		return h.Booking.Move(ctx, who, act, seat)
	}
}

func withCode(code string, plain action) action {
	return func(ctx context.Context, who access.Actor, act booking.Act) (*ent.Reservation, error) {
		act.Code = code
		return plain(ctx, who, act)
	}
}

func (h *hall) refused(code fault.Code, err error) {
	h.t.Helper()
	assert.Equal(h.t, code, fault.CodeOf(err), "%v", err)
}

func (h *hall) when(want string, got time.Time) {
	h.t.Helper()
	assert.Equal(h.t, at(want), got.UTC())
}
