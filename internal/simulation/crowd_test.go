package simulation

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/closure"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
)

const (
	days    = 5
	readers = 1000
)

// crowd is a library full of readers, each with a visit planned for every day.
type crowd struct {
	*apptest.Library
	t      *testing.T
	seats  []int
	agenda map[time.Time][]func()

	mu      sync.Mutex
	answers map[string]int
}

func TestFiveBusyDaysLeaveTheDataSound(t *testing.T) {
	c := &crowd{Library: apptest.New(t), t: t, agenda: map[time.Time][]func(){}, answers: map[string]int{}}
	var rooms []apptest.Room
	for i := range 5 {
		rooms = append(rooms, c.AddRoom(fmt.Sprint("Floor ", i), 100))
		c.seats = append(c.seats, rooms[i].Seats...)
	}
	for i, reader := range c.AddReaders(readers) {
		for d := range days {
			c.plan(&visit{crowd: c, reader: reader, random: rand.New(rand.NewPCG(uint64(i), uint64(d)))}, wall(c.Now(), d, 0))
		}
	}
	staff, leak := c.AddPerson("librarian", access.Staff), wall(c.Now(), 2, 14*hour+tick)
	c.at(leak, func() {
		_, err := c.Closures.Create(t.Context(), staff,
			closure.Request{RoomID: rooms[0].ID, Span: calendar.Span{End: leak.Add(3 * hour)}, Reason: "A leak"})
		assert.NoError(t, err)
	})

	end := wall(c.Now(), days, 0)
	for _, moment := range slices.SortedFunc(maps.Keys(c.agenda), time.Time.Compare) {
		c.Advance(moment)
		var all sync.WaitGroup
		for _, act := range c.agenda[moment] {
			all.Go(act)
		}
		all.Wait()
	}
	c.Advance(end)

	problems, err := c.Booking.Check(t.Context())
	require.NoError(t, err)
	assert.Empty(t, problems)
	c.checkTallies()
}

func (c *crowd) at(moment time.Time, act func()) {
	c.agenda[moment.UTC()] = append(c.agenda[moment.UTC()], act)
}

// note counts an answer, which must be a success or one of the refusals that the reader had to expect.
func (c *crowd) note(action string, err error, expected ...fault.Code) {
	if err != nil {
		assert.Contains(c.t, expected, fault.CodeOf(err), "%s at %s: %v", action, stamp(c.Now()), err)
		action = string(fault.CodeOf(err))
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.answers[action]++
}

// checkTallies is exact where the readers' answers fix a number. Who wins a seat varies, so the rest are ranges.
func (c *crowd) checkTallies() {
	t, ctx, did := c.t, c.t.Context(), c.answers
	statuses, violations := map[rules.Status]int{}, map[rules.ViolationKind]int{}
	var all, attended, extended int
	for _, r := range c.DB.Reservation.Query().AllX(ctx) {
		all++
		statuses[r.Status]++
		extended += r.Extensions
		if r.CheckedInAt != nil {
			attended++
		}
	}
	for _, v := range c.DB.Violation.Query().AllX(ctx) {
		violations[v.Kind]++
	}

	assert.Equal(t, did["reserve"]+did["sit down"], all)
	assert.Equal(t, did["check in"]+did["sit down"], attended)
	assert.Equal(t, did["extend"], extended)
	assert.Equal(t, attended, statuses[rules.Completed]+statuses[rules.Released])
	assert.Equal(t, all-attended, statuses[rules.Cancelled]+statuses[rules.NoShow])
	assert.Equal(t, map[rules.ViolationKind]int{
		rules.ViolationNoShow:      statuses[rules.NoShow],
		rules.ViolationAwayTimeout: violations[rules.ViolationAwayTimeout],
	}, violations)

	for name, tally := range map[string]struct{ got, least, most int }{
		"reservations":              {all, 4800, days * readers},
		"no-shows":                  {statuses[rules.NoShow], 200, 350},
		"cancellations":             {did["cancel"], 100, 220},
		"breaks":                    {did["step away"], 1000, 1600},
		"breaks overstayed":         {violations[rules.ViolationAwayTimeout], 30, 150},
		"extensions":                {extended, 500, 900},
		"seats found taken":         {did[string(fault.SeatTaken)], 1000, 10000},
		"sent out by the closure":   {statuses[rules.Released] - violations[rules.ViolationAwayTimeout], 25, 100},
		"called off by the closure": {statuses[rules.Cancelled] - did["cancel"], 5, 100},
	} {
		assert.True(t, tally.least <= tally.got && tally.got <= tally.most, "%s: %+v", name, tally)
	}
}
