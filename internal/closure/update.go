package closure

import (
	"cmp"
	"context"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// Update edits a closure for staff: nil keeps a value, and a zero time means what it does in a Request. What the
// closure has already cut or ended stays so. It fails as Create does, and with InvalidState if the closure has
// ended, or has begun and is given another start.
func (s *Service) Update(ctx context.Context, actor access.Actor, id int, startsAt, endsAt *time.Time, reason *string) (*ent.Closure, error) {
	if err := actor.Require(access.Staff); err != nil {
		return nil, err
	}
	return s.amend(ctx, actor, id, "closure.update", func(c *ent.Closure, now time.Time) (why string, err error) {
		if ended(c, now) {
			return "", fault.New(fault.InvalidState, "This closure has ended. Make a new one.").On("id")
		}
		begun := !c.StartsAt.After(now)
		if begun && startsAt != nil && !startsAt.Equal(c.StartsAt) {
			return "", fault.New(fault.InvalidState, "This closure has begun, so its start stays. Lift it, and make a new one.").On("startsAt")
		}
		span, err := ahead(calendar.Span{Start: *cmp.Or(startsAt, &c.StartsAt), End: *cmp.Or(endsAt, &c.EndsAt)}, now)
		if err != nil {
			return "", err
		}
		if !begun {
			c.StartsAt = span.Start
		}
		c.EndsAt, c.Reason = span.End, *cmp.Or(reason, &c.Reason)
		return c.Reason, fault.CheckWords("reason", c.Reason)
	})
}

// Lift ends a closure now for staff, or calls it off if it has not begun. One that has ended stays as it is.
// It fails with InvalidInput, NotFound or Busy.
func (s *Service) Lift(ctx context.Context, actor access.Actor, id int, reason string) (*ent.Closure, error) {
	if err := actor.Require(access.Staff); err != nil {
		return nil, err
	}
	if err := fault.CheckWords("reason", reason); err != nil {
		return nil, err
	}
	return s.amend(ctx, actor, id, "closure.lift", func(c *ent.Closure, now time.Time) (string, error) {
		c.EndsAt = calendar.Earlier(c.EndsAt, calendar.Later(c.StartsAt, now))
		return reason, nil
	})
}

// amend stores what edit makes of a closure, if that differs. edit returns the reason for the audit log.
func (s *Service) amend(ctx context.Context, actor access.Actor, id int, action string,
	edit func(c *ent.Closure, now time.Time) (reason string, err error),
) (*ent.Closure, error) {
	seen, err := find(ctx, s.db.Client, id)
	if err != nil {
		return nil, err
	}
	c, err := s.prepare(ctx, actor, target{seen.BuildingID, seen.RoomID, seen.SeatIds}, func(tx *store.Tx, now time.Time) (*outcome, error) {
		was, err := find(ctx, tx.Client, id)
		if err != nil {
			return nil, err
		}
		next := *was
		reason, err := edit(&next, now)
		if err != nil || describe(&next) == describe(was) {
			return &outcome{closure: was}, err
		}
		err = tx.Closure.UpdateOneID(id).SetStartsAt(next.StartsAt).SetEndsAt(next.EndsAt).SetReason(next.Reason).Exec(ctx)
		return &outcome{closure: &next, action: action, was: describe(was), reason: reason}, err
	})
	if err != nil {
		return nil, err
	}
	return s.commit(ctx, c)
}

func find(ctx context.Context, client *ent.Client, id int) (*ent.Closure, error) {
	found, err := client.Closure.Get(ctx, id)
	if ent.IsNotFound(err) {
		return nil, fault.New(fault.NotFound, "There is no such closure.").On("id")
	}
	return found, err
}
