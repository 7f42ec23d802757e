package booking_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent/reservation"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

func TestScriptsWinMoreOnlyWithoutADraw(t *testing.T) {
	for name, window := range map[string]time.Duration{"with a draw": 30 * time.Minute, "without": 0} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := newContest(t, window)
			c.play()

			scripts, people := c.share(c.scripts), c.share(c.people)
			t.Logf("%.1f%% of the scripts and %.1f%% of the people got a seat", 100*scripts, 100*people)
			// The standard error of the difference, if all have the same chance.
			chance := float64(contestSeats+cancellations) / contestants
			samplingError := math.Sqrt(chance * (1 - chance) * (1/float64(len(c.scripts)) + 1/float64(len(c.people))))
			if window == 0 {
				assert.Greater(t, scripts-people, 5*samplingError)
				return
			}
			assert.InDelta(t, people, scripts, 2*samplingError)
			assert.Zero(t, c.snatched, "seats got by polling")
			assert.Equal(t, contestSeats+cancellations, c.DB.Reservation.Query().CountX(t.Context()))
		})
	}
}

const (
	contestants   = 400
	contestSeats  = 100
	cancellations = 6
	// contestSteps is how many moments there are before the release, and as many after it.
	contestSteps = 3
)

// contest is a crowd after the same morning in one room. A tenth are scripts, which act first at every step.
type contest struct {
	*apptest.Library
	t               *testing.T
	random          *rand.Rand
	drawn           bool
	room            apptest.Room
	wish            booking.Wish
	scripts, people []access.Actor
	snatched        int
}

func newContest(t *testing.T, window time.Duration) *contest {
	c := &contest{Library: apptest.New(t), t: t, random: rand.New(rand.NewPCG(1, 1)), drawn: window > 0}
	// The secret decides the draw's seed and every pseudonym.
	_, err := c.DB.Pool.Exec(t.Context(), `UPDATE installations SET secret = sha256('contest')`)
	require.NoError(t, err)
	c.room = c.AddRoom("Hall", contestSeats, byDraw, func(p *rules.Policy) { p.DrawWindow = window })
	c.wish = booking.Wish{RoomID: c.room.ID, StartsAt: at(tuesday + " 09:00"), EndsAt: at(tuesday + " 12:00")}
	readers := c.AddReaders(contestants)
	c.scripts, c.people = readers[:contestants/10], readers[contestants/10:]
	return c
}

// play has each person come once, at a random step: to enter the draw if there is one, or else after the release.
func (c *contest) play() {
	const step = 7 * time.Minute
	var arrivals [contestSteps][]access.Actor
	for _, person := range c.people {
		when := c.random.IntN(contestSteps)
		arrivals[when] = append(arrivals[when], person)
	}

	c.Jump(at("08:30"))
	c.enter(c.scripts)
	for _, people := range arrivals {
		c.poll()
		c.Advance(c.Now().Add(step))
		c.enter(people)
	}

	c.Jump(at("09:00"))
	c.poll() // Released, and not yet drawn.
	c.Advance(c.Now())
	for _, people := range arrivals {
		c.poll()
		if !c.drawn {
			c.grab(people)
		}
		c.Advance(c.Now().Add(time.Minute))
	}

	for _, seat := range c.random.Perm(contestSeats)[:cancellations] {
		held := c.DB.Reservation.Query().Where(reservation.SeatID(c.room.Seats[seat])).OnlyX(c.t.Context())
		_, err := c.Booking.Cancel(c.t.Context(), access.Actor{UserID: held.UserID, Role: access.Reader}, booking.Act{ID: held.ID})
		require.NoError(c.t, err)
		c.poll()
	}
}

func (c *contest) enter(readers []access.Actor) {
	if !c.drawn {
		return
	}
	entry := booking.Entry{RoomID: c.room.ID, Period: calendar.Span{Start: c.wish.StartsAt, End: c.wish.EndsAt}}
	require.Equal(c.t, map[fault.Code]int{"": len(readers)}, together(len(readers), func(i int) error {
		_, err := c.Booking.Enter(c.t.Context(), readers[i], entry)
		return err
	}))
}

func (c *contest) poll() {
	before := c.DB.Reservation.Query().CountX(c.t.Context())
	c.grab(c.scripts)
	c.snatched += c.DB.Reservation.Query().CountX(c.t.Context()) - before
}

// grab has each try to reserve any seat, and failing that to join the waitlist.
func (c *contest) grab(readers []access.Actor) {
	together(len(readers), func(i int) error {
		_, err := c.Booking.ReserveAny(c.t.Context(), readers[i], c.wish, "")
		if err != nil {
			_, err = c.Booking.Join(c.t.Context(), readers[i], c.wish, true)
		}
		return err
	})
}

// share is the part of a group that was given or offered a seat.
func (c *contest) share(group []access.Actor) float64 {
	seated := map[int]bool{}
	for _, r := range c.DB.Reservation.Query().AllX(c.t.Context()) {
		seated[r.UserID] = true
	}
	winners := 0
	for _, reader := range group {
		if seated[reader.UserID] {
			winners++
		}
	}
	return float64(winners) / float64(len(group))
}
