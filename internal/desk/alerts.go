package desk

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/complaint"
	"github.com/carrel-app/carrel/ent/reservation"
	"github.com/carrel-app/carrel/ent/seat"
	"github.com/carrel-app/carrel/ent/violation"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

// freshFor is how long a violation marks its seat: time enough to walk over and see what was left there.
const freshFor = 30 * time.Minute

// AlertKind is why a seat calls for a look.
type AlertKind string

// The kinds of alert.
const (
	Violated   AlertKind = "VIOLATION"
	Reported   AlertKind = "REPORT"
	Complained AlertKind = "COMPLAINT"
)

// Alert is a reason to look at a seat. It is derived, and never stored.
type Alert struct {
	Kind                  AlertKind
	At                    time.Time
	SeatID, ReservationID int
	Violation             *ent.Violation
	Complaint             *ent.Complaint
}

// Compare orders alerts from the newest to the oldest, and is 0 for two readings of the same one.
func (a *Alert) Compare(b *Alert) int {
	return cmp.Or(b.At.Compare(a.At), b.ReservationID-a.ReservationID, b.SeatID-a.SeatID, cmp.Compare(a.Kind, b.Kind))
}

// Alerts returns a room's fresh violations, open reports and open complaints, newest first.
func (s *Service) Alerts(ctx context.Context, actor access.Actor, roomID int) ([]*Alert, error) {
	if err := actor.Require(access.Staff); err != nil {
		return nil, err
	}
	return s.alerts.Get(ctx, roomID)
}

func (s *Service) fetchAlerts(ctx context.Context, roomIDs []int) (map[int][]*Alert, error) {
	byRoom := make(map[int][]*Alert, len(roomIDs))
	return byRoom, s.db.Search(ctx, func(tx *store.Tx) error {
		now, err := tx.Now(ctx)
		for _, id := range roomIDs {
			if err == nil {
				byRoom[id], err = roomAlerts(ctx, tx, id, now)
			}
		}
		return err
	})
}

func roomAlerts(ctx context.Context, tx *store.Tx, roomID int, now time.Time) ([]*Alert, error) {
	here := reservation.HasSeatWith(seat.RoomID(roomID))
	violations, violationsErr := tx.Violation.Query().
		Where(violation.AtGT(now.Add(-freshFor)), violation.VerdictNEQ(rules.Revoked), violation.HasReservationWith(here)).
		WithReservation().Order(violation.ByID()).All(ctx)
	// Nothing but a report gives someone who is checked in a deadline.
	reported, reportsErr := tx.Reservation.Query().
		Where(reservation.EndedAtIsNil(), reservation.StatusEQ(rules.CheckedIn), reservation.DeadlineNotNil(), here).All(ctx)
	// A complaint stays with its seat when the holder moves.
	complaints, complaintsErr := tx.Complaint.Query().Where(complaint.ResolvedAtIsNil(), func(query *entsql.Selector) {
		query.Where(entsql.In(complaint.FieldSeatID, entsql.Select(seat.FieldID).From(entsql.Table(seat.Table)).Where(entsql.EQ(seat.FieldRoomID, roomID))))
	}).All(ctx)

	alerts := make([]*Alert, 0, len(violations)+len(reported)+len(complaints))
	for _, v := range violations {
		alerts = append(alerts, &Alert{Kind: Violated, At: v.At, SeatID: v.Edges.Reservation.SeatID, ReservationID: v.ReservationID, Violation: v})
	}
	for _, r := range reported {
		alerts = append(alerts, &Alert{Kind: Reported, At: r.Deadline.Add(-r.Allowance), SeatID: r.SeatID, ReservationID: r.ID})
	}
	for _, c := range complaints {
		alerts = append(alerts, &Alert{Kind: Complained, At: c.At, SeatID: c.SeatID, ReservationID: c.ReservationID, Complaint: c})
	}
	slices.SortStableFunc(alerts, (*Alert).Compare)
	return alerts, errors.Join(violationsErr, reportsErr, complaintsErr)
}
