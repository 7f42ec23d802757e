package notify

import "github.com/carrel-app/carrel/internal/rules"

var english = phrasebook{
	kinds: map[rules.NoticeKind]wording{
		rules.StartsSoon: {
			"Your reservation starts soon",
			"Check in by {until} to keep your seat. If you cannot come, cancel now so that someone else can have it.",
		},
		rules.CheckInDue: {
			"Check in to keep your seat",
			"Your reservation has started and you have not checked in. Check in by {until}, or the seat will be released.",
		},
		rules.BreakEndsSoon: {
			"Your break ends soon",
			"Be back and confirm your return by {until}, or the seat will be released. If you are not coming back, check out.",
		},
		rules.StayEndsSoon: {
			"Your time ends soon",
			"Your reservation is about to end. Ask to extend it if you need longer, or take your things and check out.",
		},
		rules.ReservationWithdrawn: {
			"Your reservation was withdrawn",
			"The library had to end your reservation. Please look for another seat or time.",
		},
		rules.ReservationShortened: {
			"Your reservation was shortened",
			"The library had to shorten your reservation. The seat is still yours for the time below.",
		},
		rules.SeatSuspended: {
			"Your seat will be closed for a while",
			"The seat assigned to you cannot be used for the time below. It is yours again afterwards, and you need do nothing.",
		},
		rules.StaffActed: {
			"Staff acted for you",
			"Staff made a change for you. Ask at the desk if you did not expect it.",
		},
		rules.ViolationRecorded: {
			"A violation was recorded",
			"A violation now counts against your standing, and more can lead to a block. If it is a mistake, you can appeal it once.",
		},
		rules.WarningRecorded: {
			"A warning was recorded",
			"You broke a rule of the library. This is only a warning and carries no penalty, but please avoid it next time.",
		},
		rules.ViolationUpheld: {
			"Your violation was upheld",
			"Staff reviewed the violation and decided that it stands, so it counts against your standing. Ask at the desk if you have questions.",
		},
		rules.ViolationRevoked: {
			"Your violation was revoked",
			"The violation no longer counts against your standing, and you need do nothing.",
		},
		rules.Blocked: {
			"You are blocked from reserving",
			"You cannot reserve or extend until {until}. Walk-in seats are still open to you. Your record shows why.",
		},
		rules.Unblocked: {
			"You can reserve again",
			"Your block has been lifted, and you can reserve seats again.",
		},
		rules.ComplaintFiled: {
			"A reader reported a problem with a seat",
			"A reader cannot use their seat. Please go and look, and then resolve the complaint.",
		},
		rules.OfferMade: {
			"A seat is held for you",
			"A seat that you are waiting for has come free. Accept it by {until}, or it goes to the next in line.",
		},
		rules.OfferAccepted: {
			"You have a seat from the waitlist",
			"A seat came free and was accepted for you, as you asked. Check in by {until}, or cancel if you cannot come.",
		},
		rules.DrawWon: {
			"The draw gave you a seat",
			"Check in by {until} to keep it, or cancel if you cannot come.",
		},
		rules.DrawWaitlisted: {
			"You are on the waitlist",
			"The draw had no seat left for you. You are now in line, and will be offered one if it comes free.",
		},
		rules.DrawLost: {
			"The draw gave you no seat",
			"You got no seat, and could not join the waitlist: you are blocked, seated elsewhere or at a quota. You can still look for a free one.",
		},
		rules.SeatReported: {
			"Your seat was reported as empty",
			"Scan the label on your desk by {until}, or ask at the desk. Otherwise the seat will be released. If you have left, check out.",
		},
		rules.SupervisorAppointed: {
			"You are a supervisor in a round",
			"You can offer thesis topics in the round below until {until}.",
		},
		rules.PickReceived: {
			"A student picked your topic",
			"Confirm or reject the pick by {until}.",
		},
		rules.PickWithdrawn: {
			"A student left your topic",
			"Their place is free again, and you need do nothing.",
		},
		rules.StudentsAssigned: {
			"You have new students",
			"Students were placed on your topics. The round's page lists them.",
		},
		rules.PickConfirmed: {
			"Your thesis topic is confirmed",
			"The topic that you picked is yours. Get in touch with its supervisor.",
		},
		rules.PickRejected: {
			"Your pick was rejected",
			"The supervisor did not take you for this topic. You can pick another while picking is open.",
		},
		rules.PickExpired: {
			"Your pick has expired",
			"The supervisor did not answer in time. Pick again if picking is open, or ask your department.",
		},
		rules.PickCancelled: {
			"You were taken off your thesis topic",
			"The topic below is no longer yours. Pick again if picking is open, or ask your department.",
		},
		rules.TopicAssigned: {
			"You have a thesis topic",
			"The topic below is yours. Get in touch with its supervisor.",
		},
		rules.NotPlaced: {
			"You got none of your choices",
			"None of your choices had a place left for you. You can pick from the remaining topics until {until}.",
		},
		rules.SupervisorChanged: {
			"Your topic has a new supervisor",
			"You keep the topic below. The round's page names its new supervisor.",
		},
		rules.TopicRemoved: {
			"A topic on your list was removed",
			"The topic below is no longer offered. Your other choices stand, and you can change them while choosing is open.",
		},
	},
	actions: map[rules.Action]wording{
		rules.Reserve:  {"Staff reserved a seat for you", "Check in when you arrive, or cancel if you cannot come."},
		rules.Assign:   {"Staff assigned you a seat", "The seat is yours for the time below. Tell staff if you no longer need it."},
		rules.SitDown:  {"Staff gave you a seat", "You are checked in at the seat below. Check out when you leave."},
		rules.Cancel:   {"Staff cancelled your reservation", "The seat is no longer held for you. Ask at the desk if you did not expect this."},
		rules.CheckIn:  {"Staff checked you in", "The seat is yours for the time below. Check out when you leave."},
		rules.StepAway: {"Staff started a break for you", "Confirm your return before the break runs out, or the seat will be released."},
		rules.Return:   {"Staff ended your break", "You are recorded as back at your seat, and need do nothing."},
		rules.CheckOut: {"Staff checked you out", "The seat is no longer yours. Collect anything that you left there."},
		rules.Extend:   {"Staff extended your reservation", "The seat is now yours for the time below."},
		rules.Move:     {"Staff moved you to another seat", "Please use the seat below instead."},
		rules.Complain: {"Staff reported a problem with your seat", "The problem is on record. Ask at the desk if you need another seat."},
		accommodate:    {"Staff changed your allowances", "The extra time or breaks that you are allowed have changed. Ask at the desk if they do not suit you."},
		resetStanding:  {"Your standing was reset", "You start afresh: earlier violations no longer count, and you need do nothing."},
	},
	violations: map[rules.ViolationKind]string{
		rules.ViolationNoShow:       "not checking in on time",
		rules.ViolationAwayTimeout:  "not returning from a break on time",
		rules.ViolationUnattended:   "leaving the seat unattended",
		rules.ViolationExcessCancel: "cancelling too often in one day",
		rules.ViolationLateCancel:   "cancelling after the start",
		rules.ViolationNoCheckOut:   "leaving without checking out",
		rules.ViolationSquatting:    "holding a seat against the rules",
	},
	problems: map[rules.Problem]string{
		rules.Taken:  "someone else is in the seat",
		rules.Broken: "the seat is broken",
	},
	weekdays:       [7]string{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"},
	blockedForever: "You cannot reserve or extend until further notice. Walk-in seats are still open to you. Your record shows why.",
	stamp:          "%[2]s %[1]s %[3]s",
	seat:           "Seat: %s, %s",
	period:         "Time: %s to %s",
	openPeriod:     "Time: from %s until further notice",
	violation:      "Recorded for: %s",
	problem:        "Problem: %s",
	round:          "Round: %s",
	topic:          "Topic: %s",
	reason:         "Reason: %s",
}
