package booking

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/complaint"
	entreservation "github.com/carrel-app/carrel/ent/reservation"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// Complain tells staff that a holder found their seat taken or broken. Twice a week, that also lets them cancel
// without penalty. It fails with InvalidState, or TooEarly before check-in opens.
func (s *Service) Complain(ctx context.Context, actor access.Actor, act Act, problem rules.Problem, note string) (*ent.Reservation, error) {
	if err := actor.Require(access.Reader); err != nil {
		return nil, err
	}
	if err := fault.CheckWords("note", cmp.Or(note, "none")); err != nil {
		return nil, err
	}
	staff, staffErr := s.db.User.Query().Where(user.RoleNEQ(access.Reader), user.Active(true)).IDs(ctx)
	earlier, earlierErr := s.db.Complaint.Query().Where(complaint.ReservationID(act.ID), complaint.ProblemEQ(problem), complaint.ResolvedAtIsNil()).
		Select(complaint.FieldSeatID).Ints(ctx)
	if err := errors.Join(staffErr, earlierErr); err != nil {
		return nil, err
	}
	return s.act(ctx, actor, act, func(u *unit, by agent, r *reservation) error {
		if err := cmp.Or(rules.Alter(r.Status), u.rulesOf(r).CheckInOpen(r.StartsAt, u.now)); err != nil {
			return err
		}
		if slices.Contains(earlier, r.SeatID) || !u.holdsPeople(staff) {
			return nil
		}
		u.rare.Queue(`INSERT INTO complaints (reservation_id, seat_id, problem, note, at) VALUES ($1, $2, $3, nullif($4, ''), $5) ON CONFLICT DO NOTHING`,
			r.ID, r.SeatID, string(problem), note, u.now)
		u.excuse(r)
		u.note(by, r, rules.Complain)
		for _, id := range staff {
			u.tell(id, r, rules.ComplaintFiled, rules.Facts{Problem: problem, Reason: note})
		}
		return nil
	})
}

func (u *unit) excuse(r *reservation) {
	zone, excuses := u.rulesOf(r).Zone, 0
	week := zone.Week(zone.Date(u.now))
	for _, other := range u.people[r.UserID].reservations {
		if other.ExcusedAt != nil && week.Contains(*other.ExcusedAt) {
			excuses++
		}
	}
	if r.Status == rules.Pending && r.ExcusedAt == nil && excuses < rules.ExcusesPerWeek {
		u.change(r, func() { r.ExcusedAt = new(u.now) })
	}
}

// Complaints returns a page of complaints to staff, newest first.
func (s *Service) Complaints(ctx context.Context, actor access.Actor, openOnly bool, page store.Page) (store.Paged[*ent.Complaint], error) {
	if err := actor.Require(access.Staff); err != nil {
		return store.Paged[*ent.Complaint]{}, err
	}
	query := s.db.Complaint.Query()
	if openOnly {
		query.Where(complaint.ResolvedAtIsNil())
	}
	rows, err := query.Modify(page.Select).All(ctx)
	return store.Cut(page, rows), err
}

// Complaint returns one complaint to staff and to whoever made it, or nil.
func (s *Service) Complaint(ctx context.Context, actor access.Actor, id int) (*ent.Complaint, error) {
	query := s.db.Complaint.Query().Where(complaint.ID(id))
	if !actor.Is(access.Staff) {
		query.Where(complaint.HasReservationWith(entreservation.UserID(actor.Self())))
	}
	return store.Absent(query.Only(ctx))
}

// ResolveComplaint lets staff say what they did about a complaint. It fails with NotFound.
func (s *Service) ResolveComplaint(ctx context.Context, actor access.Actor, id int, reason string) (found *ent.Complaint, err error) {
	if err := cmp.Or(actor.Require(access.Staff), fault.CheckWords("reason", reason)); err != nil {
		return nil, err
	}
	err = s.db.Write(ctx, func(tx *store.Tx) error {
		found, err = tx.Complaint.Query().Where(complaint.ID(id)).WithReservation().ForUpdate().Only(ctx)
		if ent.IsNotFound(err) {
			return fault.New(fault.NotFound, "There is no such complaint.").On("id")
		} else if err != nil || found.ResolvedAt != nil {
			return err
		}
		now, err := tx.Now(ctx)
		if err != nil {
			return err
		}
		at, err := tx.Seat.Get(ctx, found.SeatID)
		if err != nil {
			return err
		}
		found.ResolvedAt = &now
		return errors.Join(tx.Complaint.UpdateOne(found).SetResolvedAt(now).Exec(ctx), audit.Write(ctx, tx, &audit.Entry{
			At: now, ActorID: actor.UserID, Action: "complaint.resolve", Reason: reason,
			RoomID: at.RoomID, SeatID: found.SeatID, ReservationID: found.ReservationID, UserID: found.Edges.Reservation.UserID,
		}))
	})
	if err != nil {
		return nil, err
	}
	return found, nil
}
