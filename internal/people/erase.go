package people

import (
	"context"
	"errors"
	"math"

	"github.com/jackc/pgx/v5"

	"github.com/carrel-app/carrel/ent/reservation"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/store"
)

// Erase deactivates a person, and then removes their identity for good. Their reservations, violations and audit
// trails stay, as nobody's. Only admins may. It fails with NotFound, Busy, or InvalidState for the last admin.
func (s *Service) Erase(ctx context.Context, actor access.Actor, id int) error {
	// Ending their reservations writes records too, so it comes first, in a transaction of its own.
	if _, err := s.Update(ctx, actor, id, Change{Active: new(false)}); err != nil {
		if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Field != "" {
			return refusal.On("id")
		}
		return err
	}
	return s.scrubbing(ctx, []int{id}, func(tx *store.Tx) error { return erase(ctx, tx, actor, id) })
}

func erase(ctx context.Context, tx *store.Tx, actor access.Actor, id int) error {
	person, err := find(ctx, tx, id)
	if err != nil {
		return err
	}
	switch holds, err := person.QueryReservations().Where(reservation.EndedAtIsNil()).Exist(ctx); {
	case err != nil:
		return err
	case holds || person.Active:
		return fault.New(fault.Busy, "Someone else changed this account just now. It was not erased: try again.")
	}
	everything := scrub{people: []int{id}, before: calendar.Forever(), limit: math.MaxInt64}
	if everything.violations, err = person.QueryViolations().IDs(ctx); err != nil {
		return err
	}
	// Written first, so that admins who erase themselves go from this entry too.
	if err := audit.Record(ctx, tx, actor, &audit.Entry{Action: "user.erase", From: string(person.Role)}); err != nil {
		return err
	}
	var statements pgx.Batch
	// Staff's notices quote their complaints.
	statements.Queue(`
		UPDATE notices SET facts = facts - 'reason'
		WHERE kind = 'COMPLAINT_FILED' AND reservation_id IN (SELECT id FROM reservations WHERE user_id = $1)`, id)
	// The reasons that they gave as staff belong to other people's records, and stay.
	statements.Queue(`UPDATE audit_entries SET actor_id = NULL WHERE actor_id = $1 AND actor_id IS DISTINCT FROM user_id`, id)
	// This takes the lock of their rounds, and has each node read them again.
	statements.Queue(`
		UPDATE rounds SET version = version + 1, revision = revision + 1
		WHERE id IN (SELECT round_id FROM supervisors WHERE user_id = $1 UNION SELECT round_id FROM picks WHERE user_id = $1)`, id)
	statements.Queue(`DELETE FROM appraisals WHERE supervisor_id IN (SELECT id FROM supervisors WHERE user_id = $1)`, id)
	if err := tx.Send(ctx, &statements); err != nil {
		return err
	}
	if _, err := everything.run(ctx, tx); err != nil {
		return err
	}
	// Credentials, favourites and sanctions go with the row.
	return tx.User.DeleteOne(person).Exec(ctx)
}
