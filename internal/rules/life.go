// Package rules decides: what a reservation may do next, what a policy admits, and what a seat shows.
// It is pure. The booking writer loads the facts, asks here, and stores the answer.
package rules

import "github.com/carrel-app/carrel/internal/fault"

// Status is where a reservation is in its life.
type Status string

// The statuses. None is that of a reservation that does not exist yet.
const (
	None      Status = ""
	Offered   Status = "OFFERED"
	Pending   Status = "PENDING"
	CheckedIn Status = "CHECKED_IN"
	Away      Status = "AWAY"
	Completed Status = "COMPLETED"
	Cancelled Status = "CANCELLED"
	NoShow    Status = "NO_SHOW"
	Released  Status = "RELEASED"
)

// Values lists the statuses for the database schema.
func (Status) Values() []string {
	return names(Offered, Pending, CheckedIn, Away, Completed, Cancelled, NoShow, Released)
}

// Live reports whether a reservation in this status holds its seat.
func (s Status) Live() bool { return s == Offered || s == Pending || s == CheckedIn || s == Away }

// Action is something that a person or the clock does to a reservation. It is also the audit log's word for it.
type Action string

// The actions of people.
const (
	Reserve  Action = "reservation.reserve"
	Assign   Action = "reservation.assign"
	SitDown  Action = "reservation.sit_down"
	Accept   Action = "reservation.accept"
	Cancel   Action = "reservation.cancel"
	CheckIn  Action = "reservation.check_in"
	StepAway Action = "reservation.step_away"
	Return   Action = "reservation.return"
	CheckOut Action = "reservation.check_out"
	// Withdraw is the library taking a seat back, through no fault of its holder.
	Withdraw Action = "reservation.withdraw"
)

// The actions of the clock, the waitlist and the draw.
const (
	Offer        Action = "reservation.offer"
	Win          Action = "reservation.win"
	MissDeadline Action = "reservation.miss_deadline"
	ReachEnd     Action = "reservation.reach_end"
)

// The changes that leave the status as it is.
const (
	RestartDeadline Action = "reservation.restart_deadline"
	Shorten         Action = "reservation.shorten"
	Extend          Action = "reservation.extend"
	Move            Action = "reservation.move"
	MoveOut         Action = "reservation.move_out"
	Report          Action = "reservation.report"
	AnswerReport    Action = "reservation.answer_report"
	Complain        Action = "reservation.complain"
)

// Edge is one step of a reservation's life.
type Edge struct {
	From   Status
	Action Action
	To     Status
	// Violation is what the step always costs, if anything.
	Violation ViolationKind
}

// life holds every step there is.
var life = []Edge{
	{From: None, Action: Reserve, To: Pending},
	{From: None, Action: Assign, To: Pending},
	{From: None, Action: SitDown, To: CheckedIn},
	{From: None, Action: Win, To: Pending},
	{From: None, Action: Offer, To: Offered},

	{From: Offered, Action: Accept, To: Pending},
	{From: Offered, Action: Cancel, To: Cancelled},
	{From: Offered, Action: MissDeadline, To: Cancelled},
	{From: Offered, Action: ReachEnd, To: Cancelled},
	{From: Offered, Action: Withdraw, To: Cancelled},

	{From: Pending, Action: CheckIn, To: CheckedIn},
	{From: Pending, Action: Cancel, To: Cancelled},
	{From: Pending, Action: MissDeadline, To: NoShow, Violation: ViolationNoShow},
	{From: Pending, Action: ReachEnd, To: Cancelled},
	{From: Pending, Action: Withdraw, To: Cancelled},

	{From: CheckedIn, Action: StepAway, To: Away},
	{From: CheckedIn, Action: CheckOut, To: Completed},
	{From: CheckedIn, Action: MissDeadline, To: Released, Violation: ViolationUnattended},
	{From: CheckedIn, Action: ReachEnd, To: Completed},
	{From: CheckedIn, Action: Withdraw, To: Released},

	{From: Away, Action: Return, To: CheckedIn},
	{From: Away, Action: CheckOut, To: Completed},
	{From: Away, Action: MissDeadline, To: Released, Violation: ViolationAwayTimeout},
	{From: Away, Action: ReachEnd, To: Completed},
	{From: Away, Action: Withdraw, To: Released},
}

// Next returns the step that an action takes from a status, or fails with InvalidState.
func Next(from Status, action Action) (Edge, error) {
	for _, edge := range life {
		if edge.From == from && edge.Action == action {
			return edge, nil
		}
	}
	return Edge{}, from.refusal()
}

// Alter fails with InvalidState unless a reservation in that status can be extended, moved or complained of.
func Alter(from Status) error {
	if from == Pending || from == CheckedIn || from == Away {
		return nil
	}
	return from.refusal()
}

// Must is Next for a step that the caller knows to exist.
func Must(from Status, action Action) Edge {
	edge, err := Next(from, action)
	if err != nil {
		panic("rules: no " + string(action) + " from " + string(from))
	}
	return edge
}

// Done reports whether the action has already had its effect, so that repeating it changes nothing.
func Done(status Status, action Action) bool {
	for _, edge := range life {
		if edge.Action == action && edge.To == status {
			return true
		}
	}
	return false
}

// refusal says why an action is not possible in this status, and what is.
func (s Status) refusal() error {
	switch s {
	case Offered:
		return fault.New(fault.InvalidState, "The seat is only offered to you. Accept it first.")
	case Pending:
		return fault.New(fault.InvalidState, "You have not checked in yet. Check in, or cancel.")
	case CheckedIn:
		return fault.New(fault.InvalidState, "You are checked in. Check out to leave.")
	case Away:
		return fault.New(fault.InvalidState, "You are on a break. Return, or check out.")
	case NoShow:
		return fault.New(fault.InvalidState, "The seat was released because you did not check in. Reserve again.")
	case Released:
		return fault.New(fault.InvalidState, "The seat was released. Reserve again.")
	case Cancelled:
		return fault.New(fault.InvalidState, "The reservation was cancelled. Reserve again.")
	default:
		return fault.New(fault.InvalidState, "The reservation has ended. Reserve again.")
	}
}

func names[T ~string](values ...T) []string {
	out := make([]string, len(values))
	for i, value := range values {
		out[i] = string(value)
	}
	return out
}
