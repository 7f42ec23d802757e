package model

import (
	"context"
	"errors"
	"time"

	"github.com/carrel-app/carrel/internal/booking"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/people"
)

// The payloads of the schema. gqlgen.yml gives each Result its field's name.
type (
	DonePayload            = Payload[bool]
	BuildingPayload        = Payload[*Building]
	RoomPayload            = Payload[*Room]
	SeatPayload            = Payload[*Seat]
	PolicyPayload          = Payload[*Policy]
	ReservationPayload     = Payload[*Reservation]
	ComplaintPayload       = Payload[*Complaint]
	GateEventsPayload      = Payload[[]string]
	KioskPayload           = Payload[*KioskVisit]
	ClosurePayload         = Payload[*Closure]
	ViolationPayload       = Payload[*Violation]
	ViolationsWaivePayload = Payload[int]
	StandingRulesPayload   = Payload[*StandingRules]
	NoticePayload          = Payload[*Notice]
	UserPayload            = Payload[*User]
	PasswordLinkPayload    = Payload[*string]
	CalendarFeedPayload    = Payload[*string]
	UsersInvitePayload     = Payload[int]
	GroupPayload           = Payload[*people.Group]
	WaitlistPayload        = Payload[*WaitlistEntry]
	DrawPayload            = Payload[*Draw]
	ClosurePreview         = Payload[[]*AffectedReservation]
)

// Payload is what a mutation made, or the rule that it broke.
type Payload[T any] struct {
	Result     T
	UserErrors []*UserError
}

// UserError is a broken rule.
type UserError struct {
	Code    fault.Code
	Field   []string
	RetryAt *time.Time
	// Taken is set for a seat that is.
	Taken *booking.TakenError

	phrase fault.Phrase
}

// Message is in the language that the request asked for.
func (e *UserError) Message(ctx context.Context) string { return e.phrase.For(ctx) }

// Answer sorts a mutation's outcome: a broken rule goes in the payload, and any other failure stays an error.
func Answer[T any](result T, err error) (*Payload[T], error) {
	if err == nil {
		return &Payload[T]{Result: result}, nil
	}
	refused, ok := errors.AsType[*fault.Error](err)
	if !ok || !refused.Code.Refusal() {
		return nil, err
	}
	userError := &UserError{Code: refused.Code, phrase: refused.Phrase, RetryAt: unlessZero(refused.RetryAt)}
	userError.Taken, _ = errors.AsType[*booking.TakenError](err)
	if refused.Field != "" {
		userError.Field = []string{"input", refused.Field}
	}
	return &Payload[T]{UserErrors: []*UserError{userError}}, nil
}
