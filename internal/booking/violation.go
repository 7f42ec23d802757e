package booking

import (
	"slices"
	"time"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/internal/audit"
	"github.com/carrel-app/carrel/internal/rules"
)

// charge records a violation under the settings now in force, and tells its person what follows from it.
func (u *unit) charge(r *reservation, kind rules.ViolationKind, at time.Time, reason string) {
	room, tariff := u.rulesOf(r), u.tariff()
	terms := rules.Terms{Penalty: tariff.Penalties[kind], Thresholds: tariff.Thresholds, Zone: room.Zone, BookedAt: r.CreatedAt, Warning: !room.Penalties}
	u.violations = append(u.violations, &ent.Violation{ReservationID: r.ID, UserID: r.UserID, Kind: kind, At: at, Terms: terms})

	before := u.books.BlockedUntil(r.UserID, u.now)
	// It has no id yet, but will have a later one than the rest.
	const newest = 1 << 62
	u.books[r.UserID] = append(u.ledgerOf(r.UserID), rules.Entry{Kind: rules.Violated, ID: newest, At: at, Violation: kind, Verdict: rules.Recorded, Terms: terms})

	told := rules.ViolationRecorded
	if terms.Warning {
		told = rules.WarningRecorded
	}
	u.tell(r.UserID, r, told, rules.Facts{Violation: kind, Reason: reason})
	if until := u.books.BlockedUntil(r.UserID, u.now); until.After(before) {
		u.tell(r.UserID, r, rules.Blocked, rules.Facts{Until: until})
	}
}

// revoke takes back the violation that a reservation ended in, if it is of those kinds and nobody has taken it up.
func (u *unit) revoke(by agent, r *reservation, reason string, kinds ...rules.ViolationKind) {
	ledger := u.ledgerOf(r.UserID)
	i := slices.IndexFunc(ledger, func(e rules.Entry) bool {
		return e.At.Equal(*r.EndedAt) && slices.Contains(kinds, e.Violation) && e.Verdict == rules.Recorded
	})
	if i < 0 {
		return
	}
	before := u.books.BlockedUntil(r.UserID, u.now)
	ledger[i].Verdict, ledger[i].Until = rules.Revoked, u.now
	u.rare.Queue(`UPDATE violations SET (verdict, decision, decided_at, ceased_at) = ($3, $4, $5, $5) WHERE reservation_id = $1 AND kind = $2`,
		r.ID, ledger[i].Violation, rules.Revoked, reason, u.now)
	u.log = append(u.log, &audit.Entry{
		At: u.now, ActorID: by.UserID, Action: "violation.revoke", From: string(rules.Recorded), To: string(rules.Revoked), Reason: reason,
		RoomID: u.seats[r.SeatID].RoomID, SeatID: r.SeatID, UserID: r.UserID, ReservationID: r.ID,
	})
	u.tell(r.UserID, r, rules.ViolationRevoked, rules.Facts{Violation: ledger[i].Violation, Reason: reason})
	if !before.IsZero() && u.books.BlockedUntil(r.UserID, u.now).IsZero() {
		u.tell(r.UserID, r, rules.Unblocked, rules.Facts{Reason: reason})
	}
}
