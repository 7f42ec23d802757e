package rules

import "time"

// ViolationKind names a broken rule.
type ViolationKind string

// The kinds of violation.
const (
	ViolationNoShow       ViolationKind = "NO_SHOW"
	ViolationAwayTimeout  ViolationKind = "AWAY_TIMEOUT"
	ViolationUnattended   ViolationKind = "UNATTENDED"
	ViolationExcessCancel ViolationKind = "EXCESS_CANCEL"
	ViolationLateCancel   ViolationKind = "LATE_CANCEL"
	ViolationNoCheckOut   ViolationKind = "NO_CHECK_OUT"
	ViolationSquatting    ViolationKind = "SQUATTING"
)

// Values lists the kinds for the database schema.
func (ViolationKind) Values() []string {
	return names(ViolationNoShow, ViolationAwayTimeout, ViolationUnattended, ViolationExcessCancel,
		ViolationLateCancel, ViolationNoCheckOut, ViolationSquatting)
}

// secondThoughts is how long after booking a cancellation is never late.
const secondThoughts = 5 * time.Minute

// LateCancel reports whether cancelling now is a violation.
func LateCancel(bookedAt, startsAt, now time.Time) bool {
	return now.After(startsAt) && now.Sub(bookedAt) > secondThoughts
}

// ExcusesPerWeek is how often a holder who finds their seat taken or broken may leave it without penalty.
const ExcusesPerWeek = 2

// Verdict is where a violation stands.
type Verdict string

// The verdicts. An appealed violation is suspended until staff decide.
const (
	Recorded Verdict = "RECORDED"
	Appealed Verdict = "APPEALED"
	Upheld   Verdict = "UPHELD"
	Revoked  Verdict = "REVOKED"
)

// Values lists the verdicts for the database schema.
func (Verdict) Values() []string { return names(Recorded, Appealed, Upheld, Revoked) }

// Stands reports whether a violation with that verdict counts.
func (v Verdict) Stands() bool { return v == Recorded || v == Upheld }

// Problem is what a holder finds wrong with their seat.
type Problem string

// The problems.
const (
	Taken  Problem = "TAKEN"
	Broken Problem = "BROKEN"
)

// Values lists the problems for the database schema.
func (Problem) Values() []string { return names(Taken, Broken) }
