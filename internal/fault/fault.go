// Package fault owns the errors that are safe to show: each has a code and a message that says what to
// do. Any other error is internal, and its text stays in the log.
package fault

import (
	"errors"
	"time"
)

// Code names a kind of failure. Clients branch on it.
type Code string

// Refusals: the request was understood, and broke a rule.
const (
	NotFound            Code = "NOT_FOUND"
	InvalidInput        Code = "INVALID_INPUT"
	InvalidState        Code = "INVALID_STATE"
	IdempotencyMismatch Code = "IDEMPOTENCY_MISMATCH"
	SeatTaken           Code = "SEAT_TAKEN"
	SeatUnavailable     Code = "SEAT_UNAVAILABLE"
	AlreadySeated       Code = "ALREADY_SEATED"
	Closed              Code = "CLOSED"
	NotEligible         Code = "NOT_ELIGIBLE"
	Blocked             Code = "BLOCKED"
	PresenceRequired    Code = "PRESENCE_REQUIRED"
	QuotaReached        Code = "QUOTA_REACHED"
	InThePast           Code = "IN_THE_PAST"
	NotReleased         Code = "NOT_RELEASED"
	TooShort            Code = "TOO_SHORT"
	TooLong             Code = "TOO_LONG"
	OffStep             Code = "OFF_STEP"
	TooEarly            Code = "TOO_EARLY"
	NoBreaksLeft        Code = "NO_BREAKS_LEFT"
	AlreadyExists       Code = "ALREADY_EXISTS"
	WrongPassword       Code = "WRONG_PASSWORD"
	LinkExpired         Code = "LINK_EXPIRED"
	TopicFull           Code = "TOPIC_FULL"
	AlreadyPicked       Code = "ALREADY_PICKED"
	NotAdmitted         Code = "NOT_ADMITTED"
	WindowClosed        Code = "WINDOW_CLOSED"
)

// Failures of the request itself: no rule was consulted.
const (
	Unauthenticated Code = "UNAUTHENTICATED"
	Forbidden       Code = "FORBIDDEN"
	RateLimited     Code = "RATE_LIMITED"
	Busy            Code = "BUSY"
	BadInput        Code = "BAD_INPUT"
	TooComplex      Code = "TOO_COMPLEX"
	Internal        Code = "INTERNAL"
)

// Refusal reports whether the code stands for a broken rule.
func (c Code) Refusal() bool {
	switch c {
	case Unauthenticated, Forbidden, RateLimited, Busy, BadInput, TooComplex, Internal:
		return false
	default:
		return true
	}
}

// Error is a failure that its caller may see.
type Error struct {
	Code Code
	Phrase
	// Field names the input at fault, if one is.
	Field string
	// RetryAt is when a refused request could succeed, if that is known.
	RetryAt time.Time
	// RetryAfter is how long to wait after RateLimited or Busy.
	RetryAfter time.Duration
}

// New makes a message for the person who made the request, as Say does.
func New(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Phrase: Say(format, args...)}
}

func (e *Error) Error() string { return e.String() }

// On blames an input field.
func (e *Error) On(field string) *Error {
	e.Field = field
	return e
}

// Until says when the same request could succeed.
func (e *Error) Until(retryAt time.Time) *Error {
	e.RetryAt = retryAt
	return e
}

// After says how long to wait before trying again.
func (e *Error) After(wait time.Duration) *Error {
	e.RetryAfter = wait
	return e
}

// CodeOf returns the code of err: empty for nil, and Internal for an error from elsewhere.
func CodeOf(err error) Code {
	if err == nil {
		return ""
	}
	if known, ok := errors.AsType[*Error](err); ok {
		return known.Code
	}
	return Internal
}
