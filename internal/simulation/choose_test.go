package simulation

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/carrel-app/carrel/internal/rules"
)

// The choices lean toward what can succeed, and toward the very moments at which a rule turns. Even ones would
// nearly all be refused.

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func (tr *trial) oneIn(n int) bool { return tr.random.IntN(n) == 0 }

func (tr *trial) somePerson() *person { return pick(tr.random, tr.m.people...) }

func (tr *trial) someSeat(kinds ...rules.SeatKind) *seat {
	for {
		if s := pick(tr.random, tr.m.seats...); slices.Contains(kinds, s.kind) || tr.oneIn(15) {
			return s
		}
	}
}

// someReservation usually has one of the statuses. It is nil if none has.
func (tr *trial) someReservation(statuses ...rules.Status) *reservation {
	all := tr.m.reservations
	if len(all) > 0 && tr.oneIn(25) {
		return pick(tr.random, all[max(0, len(all)-8):]...)
	}
	fitting := slices.DeleteFunc(tr.m.live(), func(r *reservation) bool { return !r.is(statuses...) || r.assigned() })
	if len(fitting) == 0 {
		return nil
	}
	return pick(tr.random, fitting...)
}

func (tr *trial) someStart(r *room) time.Time {
	step := tr.m.now.Truncate(r.step)
	if tr.oneIn(5) {
		return pick(tr.random, step.Add(-r.step), step.Add(10*minute), step.Add(r.step+10*minute),
			r.open(step).end.Add(-90*minute), wall(step, 1, r.opens), wall(step, r.advanceDays+1, 10*hour))
	}
	return pick(tr.random, never, step, step.Add(r.step), step.Add(r.step), step.Add(2*r.step))
}

func (tr *trial) someEnd(r *room, start time.Time) time.Time {
	step := later(start, tr.m.now).Truncate(r.step)
	if tr.oneIn(5) {
		return pick(tr.random, step, step.Add(70*minute), step.Add(r.maxLength+r.step), r.open(step).end)
	}
	return step.Add(pick(tr.random, r.step, 2*r.step, 3*r.step, r.maxLength))
}

func (tr *trial) someMoment() time.Time {
	now := tr.m.now
	if now.After(wall(now, 0, 20*hour)) || tr.oneIn(50) {
		return wall(now, pick(tr.random, 1, 1, 1, 2, 7, 14), pick(tr.random, 7*hour+45*minute, 10*hour, 16*hour))
	}
	var turns []time.Time
	for _, r := range tr.m.live() {
		room := r.seat.room
		turns = append(turns, r.start.Add(-room.checkInEarly), r.start, r.made.Add(5*minute), r.end.Add(-room.extendWindow),
			r.due(), r.due().Add(2*minute))
	}
	turns = slices.DeleteFunc(turns, func(t time.Time) bool { return !t.After(now) || t.After(now.Add(2*hour)) })
	if len(turns) == 0 || tr.oneIn(6) {
		return now.Truncate(minute).Add(pick(tr.random, 3*minute, 12*minute, 25*minute, hour))
	}
	slices.SortFunc(turns, time.Time.Compare)
	return pick(tr.random, turns[:min(4, len(turns))]...).Add(pick(tr.random, -time.Second, 0, 0, time.Second))
}
