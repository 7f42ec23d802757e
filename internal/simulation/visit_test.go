package simulation

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/notice"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

// tick is the grain of the readers' plans, so that many act in the same step.
const tick = 10 * minute

// arrivals is the percentage of a day's readers who come in each hour from 08:00.
var arrivals = []int{2, 5, 8, 10, 12, 13, 12, 11, 9, 7, 5, 3, 2, 1}

// visit is one reader's day.
type visit struct {
	*crowd
	reader access.Actor
	random *rand.Rand
	// id stays zero if they find no seat.
	id int
}

func (v *visit) chance(percent int) bool { return v.random.IntN(100) < percent }

func (v *visit) arrival(midnight time.Time) time.Time {
	at, left := midnight.Add(8*hour), v.random.IntN(100)
	for _, share := range arrivals {
		if left -= share; left < 0 {
			break
		}
		at = at.Add(hour)
	}
	return at.Add(pick(v.random, 0, 30*minute))
}

// plan puts a whole visit on the agenda, with at most one act in any step.
func (c *crowd) plan(v *visit, midnight time.Time) {
	b, start, closes := c.Booking, v.arrival(midnight), midnight.Add(22*hour)
	end := earlier(start.Add(pick(v.random, hour, 90*minute, 2*hour, 3*hour, 4*hour)), closes)

	if booked := start.Add(-pick(v.random, hour, 3*hour, day)); booked.Before(c.Now()) || v.chance(35) {
		v.take(start.Add(pick(v.random, 0, tick)), "sit down", b.SitDown, booking.Request{EndsAt: end})
	} else {
		v.take(booked, "reserve", b.Reserve, booking.Request{StartsAt: start, EndsAt: end})
		switch {
		case v.chance(5):
			v.do(start.Add(-2*tick), "cancel", b.Cancel)
			return
		case v.chance(10):
			return
		}
		v.do(start.Add(pick(v.random, 0, tick)), "check in", b.CheckIn)
	}

	if end.Sub(start) >= 2*hour && v.chance(50) {
		v.do(start.Add(4*tick), "step away", b.StepAway)
		if v.chance(7) {
			return
		}
		v.do(start.Add(6*tick), "return", b.Return)
	}
	if longer := end.Add(hour); !longer.After(closes) && v.chance(20) {
		v.do(end.Add(-2*tick), "extend", func(ctx context.Context, reader access.Actor, act booking.Act) (*ent.Reservation, error) {
			return b.Extend(ctx, reader, act, longer)
		}, fault.SeatTaken, fault.Closed, fault.Blocked)
	} else if v.chance(60) {
		v.do(end.Add(-tick), "check out", b.CheckOut)
	}
}

type taking = func(context.Context, access.Actor, booking.Request) (*ent.Reservation, error)

// take tries one seat after another, until the reader has one or loses patience.
func (v *visit) take(at time.Time, name string, take taking, request booking.Request) {
	v.at(at, func() {
		for range 12 {
			request.SeatID = pick(v.random, v.seats...)
			r, err := take(v.t.Context(), v.reader, request)
			v.note(name, err, fault.SeatTaken, fault.Closed, fault.Blocked)
			if err == nil {
				v.id = r.ID
				return
			}
		}
	})
}

// do acts on the reservation, unless the closure has ended it or put it off.
func (v *visit) do(at time.Time, name string, do action, expected ...fault.Code) {
	v.at(at, func() {
		if v.id == 0 {
			return
		}
		_, err := do(v.t.Context(), v.reader, booking.Act{ID: v.id})
		if err != nil && v.disturbed() {
			v.id = 0
			return
		}
		v.note(name, err, expected...)
	})
}

// disturbed reports whether the reader was told that the closure took some of their time.
func (v *visit) disturbed() bool {
	told, err := v.DB.Notice.Query().
		Where(notice.ReservationID(v.id), notice.KindIn(rules.ReservationWithdrawn, rules.ReservationShortened)).Exist(v.t.Context())
	return assert.NoError(v.t, err) && told
}
