package simulation

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/rules"
)

// hall is what a new room should be, so the product is told nothing about it.
var hall = &room{
	opens: 8 * hour, closes: 22 * hour,
	step: 30 * minute, minLength: 30 * minute, maxLength: 4 * hour,
	advanceDays: 7, releaseTime: 8 * hour, maxUpcoming: 3, maxPerDay: 12 * hour,
	checkInEarly: 30 * minute, checkInLate: 15 * minute,
	awayLimit: 30 * minute, awayCount: 1, mealLimit: hour,
	extendWindow: hour, extensions: 2, freeCancels: 5,
}

// study opens and closes off its grid, and has limits that a short run can reach.
var study = &room{
	opens: 8*hour + 30*minute, closes: 19*hour + 30*minute,
	step: hour, minLength: hour, maxLength: 3 * hour,
	advanceDays: 1, releaseTime: 20 * hour, maxUpcoming: 2, maxPerDay: 4 * hour, maxPerWeek: 7 * hour,
	checkInEarly: 10 * minute, checkInLate: 10 * minute,
	awayLimit: 20 * minute, awayCount: 1, mealLimit: 45 * minute,
	extendWindow: 30 * minute, extensions: 1, freeCancels: 1, requireCheckOut: true,
}

func (r *room) configure(p *rules.Policy) {
	p.Step, p.MinLength, p.MaxLength = r.step, r.minLength, r.maxLength
	p.AdvanceDays, p.ReleaseTime = r.advanceDays, localTime(r.releaseTime)
	p.MaxUpcoming, p.MaxPerDay, p.MaxPerWeek = r.maxUpcoming, r.maxPerDay, r.maxPerWeek
	p.CheckInEarly, p.CheckInLate = r.checkInEarly, r.checkInLate
	p.AwayLimit, p.AwayCount = r.awayLimit, r.awayCount
	p.MealWindows[0].Limit, p.MealWindows[1].Limit = r.mealLimit, r.mealLimit
	p.ExtendWindow, p.MaxExtensions = r.extendWindow, r.extensions
	p.FreeCancelsPerDay, p.RequireCheckOut = r.freeCancels, r.requireCheckOut
}

func localTime(d time.Duration) calendar.LocalTime { return calendar.LocalTime(d / minute) }

// trial is one seed's run: the product and the model, side by side.
type trial struct {
	*apptest.Library
	t       *testing.T
	m       *model
	random  *rand.Rand
	staff   access.Actor
	roomIDs map[*room]int
	// reached counts what has happened in this trial and those before it.
	reached map[string]int
}

func newTrial(t *testing.T, seed uint64, reached map[string]int) *trial {
	l := apptest.New(t)
	tr := &trial{
		Library: l, t: t, m: &model{now: l.Now()}, random: rand.New(rand.NewPCG(seed, 0)),
		staff: l.AddPerson("librarian", access.Staff), roomIDs: map[*room]int{}, reached: reached,
	}
	for _, reader := range l.AddReaders(4) {
		tr.m.people = append(tr.m.people, &person{id: reader.UserID})
	}
	tr.furnish(hall, l.AddRoom("Hall", 4), rules.Reservable, rules.Reservable, rules.WalkIn, rules.Assigned)
	small := l.AddRoom("Study", 4, study.configure)
	l.SetHours(small, calendar.Daily(localTime(study.opens), localTime(study.closes)))
	tr.furnish(study, small, rules.Reservable, rules.Reservable, rules.WalkIn, rules.Assigned)
	return tr
}

func (tr *trial) furnish(r *room, stored apptest.Room, kinds ...rules.SeatKind) {
	tr.roomIDs[r] = stored.ID
	for i, id := range stored.Seats {
		require.NoError(tr.t, tr.Floorplan.UpdateSeat(tr.t.Context(), access.Operator(), id, floorplan.Seat{Kind: kinds[i]}, nil))
		tr.m.seats = append(tr.m.seats, &seat{id: id, room: r, kind: kinds[i]})
	}
}

func (p *person) actor() access.Actor { return access.Actor{UserID: p.id, Role: access.Reader} }
