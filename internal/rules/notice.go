package rules

import (
	"time"

	"github.com/carrel-app/carrel/internal/calendar"
)

// NoticeKind is what a notice is about.
type NoticeKind string

// The kinds of notice. The API's schema describes each.
const (
	StartsSoon           NoticeKind = "STARTS_SOON"
	CheckInDue           NoticeKind = "CHECK_IN_DUE"
	BreakEndsSoon        NoticeKind = "BREAK_ENDS_SOON"
	StayEndsSoon         NoticeKind = "STAY_ENDS_SOON"
	ReservationWithdrawn NoticeKind = "RESERVATION_WITHDRAWN"
	ReservationShortened NoticeKind = "RESERVATION_SHORTENED"
	SeatSuspended        NoticeKind = "SEAT_SUSPENDED"
	StaffActed           NoticeKind = "STAFF_ACTED"
	ViolationRecorded    NoticeKind = "VIOLATION_RECORDED"
	WarningRecorded      NoticeKind = "WARNING_RECORDED"
	ViolationUpheld      NoticeKind = "VIOLATION_UPHELD"
	ViolationRevoked     NoticeKind = "VIOLATION_REVOKED"
	Blocked              NoticeKind = "BLOCKED"
	Unblocked            NoticeKind = "UNBLOCKED"
	ComplaintFiled       NoticeKind = "COMPLAINT_FILED"
	OfferMade            NoticeKind = "OFFER_MADE"
	OfferAccepted        NoticeKind = "OFFER_ACCEPTED"
	DrawWon              NoticeKind = "DRAW_WON"
	DrawWaitlisted       NoticeKind = "DRAW_WAITLISTED"
	DrawLost             NoticeKind = "DRAW_LOST"
	SeatReported         NoticeKind = "SEAT_REPORTED"

	SupervisorAppointed NoticeKind = "SUPERVISOR_APPOINTED"
	PickReceived        NoticeKind = "PICK_RECEIVED"
	PickWithdrawn       NoticeKind = "PICK_WITHDRAWN"
	StudentsAssigned    NoticeKind = "STUDENTS_ASSIGNED"
	PickConfirmed       NoticeKind = "PICK_CONFIRMED"
	PickRejected        NoticeKind = "PICK_REJECTED"
	PickExpired         NoticeKind = "PICK_EXPIRED"
	PickCancelled       NoticeKind = "PICK_CANCELLED"
	TopicAssigned       NoticeKind = "TOPIC_ASSIGNED"
	NotPlaced           NoticeKind = "NOT_PLACED"
	TopicRemoved        NoticeKind = "TOPIC_REMOVED"
	SupervisorChanged   NoticeKind = "SUPERVISOR_CHANGED"
)

// RoundNotices are the kinds about thesis topics, which are none of the library staff's business.
func RoundNotices() []NoticeKind {
	return []NoticeKind{
		SupervisorAppointed, PickReceived, PickWithdrawn, StudentsAssigned, PickConfirmed, PickRejected,
		PickExpired, PickCancelled, TopicAssigned, NotPlaced, TopicRemoved, SupervisorChanged,
	}
}

// Values lists the kinds for the database schema.
func (NoticeKind) Values() []string {
	return append(names(StartsSoon, CheckInDue, BreakEndsSoon, StayEndsSoon, ReservationWithdrawn, ReservationShortened, SeatSuspended,
		StaffActed, ViolationRecorded, WarningRecorded, ViolationUpheld, ViolationRevoked, Blocked, Unblocked, ComplaintFiled,
		OfferMade, OfferAccepted, DrawWon, DrawWaitlisted, DrawLost, SeatReported), names(RoundNotices()...)...)
}

// Facts are what a notice's words are made from, as they were when it was written.
type Facts struct {
	Zone     calendar.Zone `json:"zone"`
	Room     string        `json:"room,omitempty"`
	Seat     string        `json:"seat,omitempty"`
	StartsAt time.Time     `json:"startsAt,omitzero"`
	EndsAt   time.Time     `json:"endsAt,omitzero"`
	// Until is a deadline, or the end of a block.
	Until     time.Time     `json:"until,omitzero"`
	Action    Action        `json:"action,omitempty"`
	Violation ViolationKind `json:"violation,omitempty"`
	Problem   Problem       `json:"problem,omitempty"`
	Round     string        `json:"round,omitempty"`
	Topic     string        `json:"topic,omitempty"`
	// Reason is somebody's own words.
	Reason string `json:"reason,omitempty"`
}

// Language is one in which Carrel writes to people.
type Language string

// The languages.
const (
	English Language = "EN"
	Chinese Language = "ZH"
)

// Values lists the languages for the database schema.
func (Language) Values() []string { return names(English, Chinese) }
