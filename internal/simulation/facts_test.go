package simulation

import (
	"fmt"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/rules"
)

const (
	seatFact      = "seat %d is %s"
	violationFact = "reservation %d cost person %d %s at %s, revoked %t"
	standingFact  = "person %d has credit %d and %g strikes, blocked until %s"
)

func (r *reservation) String() string {
	return fmt.Sprintf("reservation %d (person %d, seat %d, %s, %s, in %s, deadline %s, ended %s)",
		r.id, r.person.id, r.seat.id, r.status, r.period, stamp(r.checkedIn), stamp(r.deadline), stamp(r.ended))
}

// storedFacts also tells the model which ids the product gave to new reservations.
func (tr *trial) storedFacts() (facts []string) {
	ctx := tr.t.Context()
	for i, r := range tr.DB.Reservation.Query().Order(ent.Asc("id")).AllX(ctx) {
		if i < len(tr.m.reservations) {
			tr.m.reservations[i].id = r.ID
		}
		stored := &reservation{
			id: r.ID, person: &person{id: r.UserID}, seat: &seat{id: r.SeatID}, status: r.Status, period: period{r.StartsAt, r.EndsAt},
			checkedIn: orNever(r.CheckedInAt), deadline: orNever(r.Deadline), ended: orNever(r.EndedAt),
		}
		facts = append(facts, stored.String())
	}
	for _, s := range tr.DB.Seat.Query().AllX(ctx) {
		facts = append(facts, fmt.Sprintf(seatFact, s.ID, s.Status))
	}
	for _, v := range tr.DB.Violation.Query().Select("reservation_id", "user_id", "kind", "at", "verdict").AllX(ctx) {
		facts = append(facts, fmt.Sprintf(violationFact, v.ReservationID, v.UserID, v.Kind, stamp(v.At), v.Verdict == rules.Revoked))
	}
	for _, who := range tr.m.people {
		s, err := tr.Standings.Of(ctx, tr.staff, who.id)
		require.NoError(tr.t, err)
		facts = append(facts, fmt.Sprintf(standingFact, who.id, s.Credit, s.Strikes, stamp(s.BlockedUntil)))
	}
	return facts
}

// modelFacts also notes what the run has reached.
func (tr *trial) modelFacts() (facts []string) {
	for _, r := range tr.m.reservations {
		facts = append(facts, r.String())
		tr.reached[string(r.status)]++
		for event, happened := range map[string]bool{
			"restarted deadline": r.restarted, "meal break": !r.lastMeal.IsZero(),
			"early check-in": r.held().start.Before(r.start), "carried check-in": r.carried,
		} {
			if happened {
				tr.reached[event]++
			}
		}
	}
	for _, s := range tr.m.seats {
		facts = append(facts, fmt.Sprintf(seatFact, s.id, tr.m.shows(s)))
		tr.reached["seat "+string(tr.m.shows(s))]++
	}
	for _, who := range tr.m.people {
		for _, e := range who.ledger {
			if e.kind != "" {
				facts = append(facts, fmt.Sprintf(violationFact, e.reservation.id, who.id, e.kind, stamp(e.at), e.revoked))
				tr.reached["violation "+string(e.kind)]++
			}
		}
		s := tr.m.standing(who)
		facts = append(facts, fmt.Sprintf(standingFact, who.id, s.credit, s.count(), stamp(s.blockedUntil)))
	}
	return facts
}

func orNever(t *time.Time) time.Time {
	if t == nil {
		return never
	}
	return *t
}
