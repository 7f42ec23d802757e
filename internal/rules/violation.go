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
