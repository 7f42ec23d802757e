package booking

import (
	"context"

	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Edit changes rooms, the places of seats, or people.
type Edit struct {
	// Rooms and People are the existing rows that Apply may update. They are locked before it runs.
	Rooms, People []int
	// Apply may run more than once. An error from it undoes everything, and is returned.
	Apply func(*store.Tx) (Edited, error)
}

// Edited is what an Edit did.
type Edited struct {
	// Rooms were created, or had anything but their seats changed.
	Rooms []int
	// Seats were created, or had their place changed.
	Seats []int
	// People were deactivated.
	People []int
}

// Rearrange runs an edit in a transaction of its own, and makes reservations and maps agree with it: what
// no longer fits ends without penalty. The caller authorises.
func (s *Service) Rearrange(ctx context.Context, actor access.Actor, edit Edit) error {
	return s.writer.transact(ctx, scope{rooms: edit.Rooms, people: edit.People}, func(tx *store.Tx, locked, _ scope) (*unit, error) {
		if err := lock(ctx, tx, locked); err != nil {
			return nil, err
		}
		edited, err := edit.Apply(tx)
		if err != nil {
			return nil, err
		}
		asked := scope{wholeRooms: edited.Rooms, seats: edited.Seats, people: edited.People}
		locked.add(asked)
		// The edit has not raised any revision yet, and may never commit.
		u, err := load(ctx, tx, locked, new(roomCache))
		if err == nil {
			u.settle(asked)
			u.reconcile(actor, edited)
		}
		return u, err
	})
}

func (u *unit) reconcile(actor access.Actor, edited Edited) {
	for _, id := range edited.Rooms {
		u.rooms[id].edited = true
	}
	for _, id := range edited.Seats {
		u.seats[id].edited = true
		u.touch(u.seats[id])
	}
	gone := setOf(edited.People)
	for _, r := range u.where(func(r *reservation) bool { return r.Status.Live() }) {
		if s := u.seats[r.SeatID]; gone[r.UserID] {
			u.withdraw(actor, r, "The account was deactivated.")
		} else if s != nil && s.room.edited {
			u.fit(actor, r, s.room.Open(r.remaining(u)), "The opening hours changed.")
		}
	}
}

func (r *reservation) remaining(u *unit) calendar.Span {
	return calendar.Span{Start: calendar.Later(r.HeldFrom, u.now), End: r.EndsAt}
}

// fit cuts a reservation down to the longest of its parts that are still open. Someone who is seated
// keeps the part that they are in.
func (u *unit) fit(actor access.Actor, r *reservation, open calendar.Spans, reason string) {
	remaining := r.remaining(u)
	if remaining.Empty() || open.Covers(remaining) || !u.holds(r) {
		return
	}
	kept := open.Longest()
	if r.CheckedInAt != nil && len(open) > 0 && open[0].Contains(u.now) {
		kept = open[0]
	} else if r.CheckedInAt != nil || kept.Empty() {
		u.withdraw(actor, r, reason)
		return
	}
	u.change(r, func() {
		r.EndsAt = kept.End
		if kept.Start.After(remaining.Start) {
			r.StartsAt, r.HeldFrom = kept.Start, kept.Start
			u.startDeadline(r, u.now)
		}
		r.StartsAt = calendar.Earlier(r.StartsAt, r.EndsAt)
		if r.Status == rules.Pending {
			r.Deadline = new(calendar.Earlier(*r.Deadline, r.EndsAt))
		}
	})
	u.note(actor, r, rules.Shorten).Reason = reason
}

func (u *unit) withdraw(actor access.Actor, r *reservation, reason string) {
	if u.holds(r) {
		u.step(actor, r, rules.Must(r.Status, rules.Withdraw), u.now).Reason = reason
	}
}
