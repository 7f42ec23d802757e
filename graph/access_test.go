package graph_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/vektah/gqlparser/v2/ast"
)

// row says who is let through to a selection. They must get all that it selects: no null, false, zero or empty
// list. The rest must get none of it, and change nothing. Each $word is a prop: see scene.build.
type row struct {
	who       viewers
	selection string
}

var queries = []row{
	{anyone, `buildings { name }`},
	{anyone, `room(id: $room) { name freeSeatCount slots(date: "2027-03-01") { startsAt } }`},
	{anyone, `policies { name }`},
	{anyone, `standingRules { strikeLimit }`},
	{people, `viewer { username }`},
	{people, `reservationCheck(input: {seatId: $seat, endsAt: "2027-03-01T09:10:00+01:00"}) { message }`},
	{ownerAndStaff, `reservationCheck(input: {seatId: $seat, endsAt: "2027-03-01T09:10:00+01:00", userId: $owner, reason: "r"}) { message }`},
	{allStaff, `auditEntries(filter: {userId: $owner, seatId: $heldSeat}) { nodes { action } }`},
	{allStaff, `closures { nodes { reason } } # $closure`},
	{allStaff, `closurePreview(input: {seatIds: [$heldSeat], startsAt: $now, endsAt: $later, reason: "r"}) { affected { reservation { id } } }`},
	{allStaff, `complaints { nodes { problem } } # $complaint`},
	{allStaff, `reservations(filter: {userId: $owner, seatId: $heldSeat}) { nodes { status } }`},
	{allStaff, `seatAlerts(roomId: $room) { kind seat { id } reservation { id } complaint { id } } # $complaint`},
	{allStaff, `undeliveredNotices { nodes { failure } } # $failedNotice`},
	{allStaff, `users(filter: {text: $username}) { nodes { username } }`},
	{allStaff, `groups { name size } # $group`},
	{allStaff, `violations { nodes { kind } } # $violation`},
	{allStaff, `heatmap(roomId: $room, from: "2027-03-01", to: "2027-03-01") { seats { seat { label } } }`},
	{allStaff, `report(roomId: $room, from: "2027-03-01", to: "2027-03-01") { days { from } }`},
	{admin, `retentionMonths`},
	{admin, `tokens(userId: $owner) { nodes { scope } } # $token`},
	{admin, `webhooks { url } # $webhook`},
	{anyone, `signInOptions { mail }`},
	{seatViewers, `seats(filter: {roomId: $room}) { nodes { label } }`},
	{allStaff, `seats(filter: {roomId: $hiddenRoom}) { nodes { label } }`},
	{gate | kiosks | doors, `device { scope building { name } now }`},
	{admin | doors, `publicUrl`},
	{kiosks, `kioskVisit(card: $username) { visit { actions } }`},

	{anyone, `node(id: $building) { ... on Building { name } }`},
	{anyone, `node(id: $room) { ... on Room { name } }`},
	{anyone, `node(id: $policy) { ... on Policy { name } }`},
	{anyone, `node(id: $buildingClosure) { ... on Closure { building { name } } }`},
	{anyone, `node(id: $closure) { ... on Closure { reason } }`},
	{seatViewers, `node(id: $seat) { ... on Seat { label } }`},
	{ownerAndStaff, `node(id: $owner) { ... on User { username standing { credit } } }`},
	{ownerAndStaff, `node(id: $pending) { ... on Reservation { status user { id } seat { id } } }`},
	{ownerAndStaff, `node(id: $violation) { ... on Violation { kind reservation { id } } }`},
	{ownerAndStaff, `node(id: $complaint) { ... on Complaint { problem reservation { id } seat { id } } }`},
	{ownerAndStaff, `node(id: $failedNotice) { ... on Notice { subject body user { id } reservation { id } } }`},
	{ownerAndStaff, `node(id: $waiting) { ... on WaitlistEntry { position building { id } room { id } seats { id } } }`},
	{allStaff, `node(id: $auditEntry) { ... on AuditEntry { action actor { id } user { id } room { id } seat { id } reservation { id } } }`},
	{admin, `node(id: $token) { ... on Token { name user { id } } }`},
	{admin, `node(id: $webhook) { ... on Webhook { url deliveries { nodes { event } } } } # $delivery`},
	{admin, `node(id: $delivery) { ... on WebhookDelivery { event } }`},

	// Fields that fewer may see than the thing that has them.
	{seatViewers, `room(id: $room) { seats { label } }`},
	{seatViewers, `room(id: $room) { seat(label: "1") { label } }`},
	{seatViewers, `room(id: $room) { availableSeats(startsAt: $now, endsAt: $later) { label } }`},
	{seatViewers, `node(id: $closure) { ... on Closure { seats { label } } }`},
	{ownerAndStaff, `node(id: $heldSeat) { ... on Seat { currentReservation { id } } }`},
	{allStaff, `room(id: $room) { seats { code } }`},
	{allStaff, `room(id: $room) { seat(label: "1") { eligibility } } # $keptSeat`},
	{allStaff, `room(id: $room) { planVersion }`},
	{admin, `room(id: $room) { floorImage { dataUrl } } # $floorImage`},
	{allStaff, `room(id: $room) { policy { yaml } }`},
	{allStaff, `node(id: $policy) { ... on Policy { eligibility } }`},
	{allStaff | doors, `room(id: $room) { doorCode { code expiresAt } }`},
	{allStaff, `room(id: $emptyRoom) { doorCode { code } }`},
	{allStaff, `node(id: $failedNotice) { ... on Notice { failure } }`},
	{allStaff, `node(id: $pending) { ... on Reservation { auditTrail { nodes { action } } } }`},
	{owner | admin, `node(id: $owner) { ... on User { dataExport } }`},
	{anyone, `room(id: $drawRoom) { draw(date: "2027-03-02") { seedHash entryCount } } # $drawEntry`},
	{owner, `room(id: $drawRoom) { draw(date: "2027-03-02") { entry { pseudonym room { id } } } } # $drawEntry`},
	{owner, `node(id: $owner) { ... on User { drawEntries { pseudonym draw { seedHash } } } } # $drawEntry`},

	{allStaff, `room(id: $hiddenRoom) { name seats { label } }`},
	{allStaff, `node(id: $hiddenRoom) { id }`},
	{allStaff, `node(id: $hiddenSeat) { id }`},
	{allStaff, `node(id: $building) { ... on Building { rooms { name } } } # $hiddenAnnex`},
	{allStaff, `node(id: $hiddenRoomClosure) { ... on Closure { room { name } } }`},
	{allStaff, `node(id: $hiddenSeatClosure) { ... on Closure { seats { label } } }`},
	{allStaff, `node(id: $hiddenRoomClosure) { ... on Closure { reason } }`},
	{allStaff, `node(id: $hiddenSeatClosure) { ... on Closure { reason } }`},
}

var mutations = []row{
	{anyone, `sessionCreate(input: {username: $username, password: $password}) { user { id } }`},
	{anyone, `sessionDelete { __typename }`},
	{anyone, `passwordSet(input: {code: $passwordLink, password: "correct horse"}) { user { id } }`},
	{owner, `passwordChange(input: {currentPassword: $password, password: "battery staple"}) { user { id } }`},
	// There is an admin already. TestTheSetupLinkMakesTheFirstAdmin has the other case.
	{nobody, `adminCreate(input: {code: $setupLink, username: $new, password: "correct horse"}) { user { id } }`},
	{allStaff, `passwordLinkCreate(input: {id: $owner}) { code }`},
	{admin, `passwordLinkCreate(input: {id: $colleague}) { code }`},
	{anyone, `passwordResetRequest(input: {username: $username}) { done }`},
	{anyone, `registrationRequest(input: {email: "new@example.edu"}) { done }`},
	// Its code comes only by mail. TestRegistering has the other case.
	{nobody, `registrationComplete(input: {code: "unknown", password: "correct horse"}) { user { id } }`},
	{admin, `usersInvite(input: {ids: [$addressee]}) { count }`},
	{ownerAndStaff, `sessionsRevoke(input: {id: $owner}) { user { id } }`},
	{admin, `sessionsRevoke(input: {id: $colleague}) { user { id } }`},
	{admin, `userUnlink(input: {id: $owner}) { user { id } }`},
	{people, `calendarFeedCreate { url }`},
	{people, `calendarFeedRevoke { done }`},
	{admin, `webhookCreate(input: {url: "http://127.0.0.1:9/hook", events: ["*"]}) { webhook { id } secret }`},
	{admin, `webhookUpdate(input: {id: $webhook, events: ["user.*"]}) { webhook { id } }`},
	{admin, `webhookSecretRotate(input: {id: $webhook}) { secret }`},
	{admin, `webhookTest(input: {id: $webhook}) { webhook { id } }`},
	{admin, `webhookDelete(input: {id: $webhook}) { done }`},
	{admin, `webhookDeliveryRetry(input: {id: $delivery}) { delivery { dueAt } }`},
	{admin, `tokenCreate(input: {name: "n", userId: $owner}) { token { id } secret }`},
	{admin, `tokenRevoke(input: {id: $token}) { done }`},
	{gate, `gateEventsRecord(input: {events: [{username: $username, entering: true, at: $now}, {username: "x", entering: true, at: $now}]}) { unknownUsernames }`},
	{kiosks, `kioskAct(input: {card: $username, action: SIT_DOWN, seatId: $seat}) { visit { stay { seat { label } } } }`},
	{kiosks, `kioskAct(input: {card: $username, action: CHECK_IN}) { visit { actions } } # $pending`},

	{admin, `userCreate(input: {username: $new}) { user { id } }`},
	{admin, `userUpdate(input: {id: $owner, role: STAFF}) { user { id } }`},
	{owner | admin, `userUpdate(input: {id: $owner, language: ZH}) { user { id } }`},
	{allStaff, `userAccommodate(input: {id: $owner, extraTime: "PT5M", extraBreaks: 1, reason: "r"}) { user { extraBreaks } }`},
	{admin, `userErase(input: {id: $owner}) { done }`},
	{admin, `groupUpdate(input: {name: $new, add: [$owner]}) { group { size } }`},
	{admin, `groupDelete(input: {name: $group}) { done }`},
	{admin, `retentionUpdate(input: {months: 6}) { done }`},
	{people, `noticesMarkRead(input: {}) { user { id } }`},
	{allStaff, `noticeResend(input: {id: $failedNotice}) { notice { id } }`},

	{admin, `buildingCreate(input: {name: $new, timeZone: "UTC"}) { building { id } }`},
	{admin, `buildingUpdate(input: {id: $building, name: $new}) { building { id } }`},
	{admin, `buildingDelete(input: {id: $building}) { done }`},
	{admin, `roomCreate(input: {buildingId: $building, name: $new}) { room { id } }`},
	{admin, `roomUpdate(input: {id: $room, floor: "2"}) { room { floor } }`},
	{admin, `roomDelete(input: {id: $room}) { done }`},
	{admin, `roomPlanSave(input: {roomId: $room, seats: [{label: "A"}]}) { room { seat(label: "A") { id } } }`},
	{admin, `floorImageSet(input: {roomId: $room, opacity: 1}) { room { floorImage { opacity } } } # $floorImage`},
	{admin, `floorImageRemove(input: {id: $room}) { done } # $floorImage`},
	{admin, `seatUpdate(input: {id: $seat, area: "Quiet"}) { seat { area } }`},
	{admin, `seatLabelReissue(input: {id: $seat}) { seat { code } }`},
	{people, `seatFavour(input: {id: $seat}) { seat { id } }`},
	{admin, `policyCreate(input: {name: $new}) { policy { id } }`},
	{admin, `policyUpdate(input: {id: $policy, maxPerWeek: "PT40H"}) { policy { maxPerWeek } }`},
	{admin, `policyImport(input: {yaml: "name: imported"}) { policy { id } }`},
	{admin, `policyDelete(input: {id: $policy}) { done }`},

	{allStaff, `closureCreate(input: {roomId: $room, startsAt: $now, endsAt: $later, reason: "r"}) { closure { room { id } } }`},
	{allStaff, `closureUpdate(input: {id: $closure, reason: "Paint"}) { closure { id } }`},
	{allStaff, `closureLift(input: {id: $closure, reason: "r"}) { closure { id } }`},
	{allStaff, `seatTakeOutOfService(input: {id: $seat, reason: "r"}) { closure { seats { id } } }`},

	{people, `reservationCreate(input: {seatId: $seat, endsAt: $later}) { reservation { id } }`},
	{ownerAndStaff, `reservationCreate(input: {seatId: $seat, endsAt: $later, userId: $owner, reason: "r"}) { reservation { id } }`},
	{people, `seatOccupy(input: {seatId: $seat}) { reservation { checkedInAt } }`},
	{ownerAndStaff, `seatOccupy(input: {seatId: $seat, userId: $owner, reason: "r"}) { reservation { checkedInAt } }`},
	{allStaff, `seatAssign(input: {seatId: $assignedSeat, userId: $owner, endsAt: $later, reason: "r"}) { reservation { assigned } }`},
	{ownerAndStaff, `reservationCancel(input: {id: $pending, reason: "r"}) { reservation { endedAt } }`},
	{ownerAndStaff, `reservationCheckIn(input: {id: $pending, reason: "r"}) { reservation { checkedInAt } }`},
	{ownerAndStaff, `reservationStepAway(input: {id: $seated, reason: "r"}) { reservation { breaksTaken } }`},
	{ownerAndStaff, `reservationReturn(input: {id: $away, reason: "r"}) { reservation { id } }`},
	{ownerAndStaff, `reservationCheckOut(input: {id: $seated, reason: "r"}) { reservation { endedAt } }`},
	{ownerAndStaff, `reservationExtend(input: {id: $seated, endsAt: "2027-03-01T10:00:00+01:00", reason: "r"}) { reservation { extensions } }`},
	{ownerAndStaff, `reservationMove(input: {id: $pending, seatId: $spareSeat, reason: "r"}) { reservation { id } }`},
	{ownerAndStaff, `reservationComplain(input: {id: $pending, problem: TAKEN, reason: "r"}) { reservation { excused } }`},
	{allStaff, `reservationRelease(input: {id: $seated, reason: "r"}) { reservation { endedAt } }`},
	{allStaff, `complaintResolve(input: {id: $complaint, reason: "r"}) { complaint { resolvedAt } }`},

	{people, `reservationCreateAny(input: {roomId: $room, endsAt: $later}) { reservation { id } }`},
	{people, `waitlistJoin(input: {roomId: $room, seatIds: [$spareSeat], startsAt: $now, endsAt: $later}) { entry { position } } # $closure`},
	{owner, `waitlistLeave(input: {id: $waiting}) { entry { id } }`},
	{ownerAndStaff, `reservationAccept(input: {id: $offer, reason: "r"}) { reservation { deadline } }`},
	{people, `drawEnter(input: {roomId: $drawRoom, startsAt: "2027-03-02T09:00:00Z", endsAt: "2027-03-02T10:00:00Z"}) { draw { entry { pseudonym } } }`},
	{people, `drawWithdraw(input: {roomId: $drawRoom, date: "2027-03-02"}) { draw { seedHash } }`},
	{people, `seatReportEmpty(input: {seatId: $seat, code: $label}) { done } # $colleagueSeated`},
	{ownerAndStaff, `reservationAnswerReport(input: {id: $seated, code: $label, reason: "r"}) { reservation { id } }`},

	{owner, `violationAppeal(input: {id: $violation, reason: "r"}) { violation { appealedAt } }`},
	{allStaff, `violationRevoke(input: {id: $violation, reason: "r"}) { violation { decidedAt } }`},
	{allStaff, `violationUphold(input: {id: $appeal, reason: "r"}) { violation { decidedAt } }`},
	{allStaff, `violationsWaive(input: {roomId: $room, startsAt: $now, endsAt: $later, reason: "r"}) { count } # $violation`},
	{allStaff, `userBan(input: {id: $owner, reason: "r"}) { user { standing { blocked } } }`},
	{allStaff, `userUnban(input: {id: $owner, reason: "r"}) { user { id } } # $violation`},
	{admin, `standingReset(input: {reason: "r"}) { done }`},
	{admin, `standingRulesUpdate(input: {weeklyCredit: 6}) { standingRules { weeklyCredit } }`},

	{allStaff, `seatFavour(input: {id: $hiddenSeat}) { seat { id } }`},
	{allStaff, `reservationCreate(input: {seatId: $hiddenSeat, endsAt: $later}) { reservation { id } }`},
	{allStaff, `seatOccupy(input: {seatId: $hiddenSeat}) { reservation { id } }`},
	{allStaff, `reservationMove(input: {id: $pending, seatId: $hiddenSeat, reason: "r"}) { reservation { id } }`},
	{allStaff, `reservationCreateAny(input: {roomId: $hiddenRoom, endsAt: $later}) { reservation { id } }`},
	{nobody, `waitlistJoin(input: {roomId: $hiddenRoom, startsAt: $now, endsAt: $later}) { entry { id } }`},
	{nobody, `kioskAct(input: {card: $username, action: SIT_DOWN, seatId: $hiddenSeat}) { visit { actions } }`},
}

// What a subscriber waits for is brought about by scene.stir.
var subscriptions = []row{
	{seatViewers, `seatChanged(roomId: $room) { at seat { status } }`},
	{anyone, `freeSeatsChanged(roomIds: [$room]) { freeSeatCount }`},
	{anyone, `roomChanged(roomId: $room) { floor }`},
	{allStaff | doors, `doorCodeChanged(roomId: $room) { code secondsLeft }`},
	{allStaff, `doorCodeChanged(roomId: $emptyRoom) { code }`},
	{people, `reservationChanged { status }`},
	{people, `noticeAdded { subject }`},
	{allStaff, `seatAlertsChanged(roomId: $room) { kind violation { id } } # $violation`},

	{allStaff, `seatChanged(roomId: $hiddenRoom) { seat { status } }`},
	{allStaff, `freeSeatsChanged(roomIds: [$hiddenRoom]) { name }`},
	{allStaff, `roomChanged(roomId: $hiddenRoom) { name }`},
}

func TestWhoMayDoWhat(t *testing.T) {
	t.Parallel()
	for kind, rows := range map[ast.Operation][]row{
		ast.Query: slices.Concat(queries, roundQueries), ast.Mutation: slices.Concat(mutations, roundMutations),
		ast.Subscription: slices.Concat(subscriptions, roundSubscriptions),
	} {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			stage := newStage(t)
			for _, field := range root(kind).Fields {
				hasRow := slices.ContainsFunc(rows, func(r row) bool { return r.field() == field.Name })
				assert.True(t, hasRow || strings.HasPrefix(field.Name, "__"), "%s has no row", field.Name)
			}
			for _, r := range rows {
				r.check(stage, kind)
			}
		})
	}
}

func TestEveryTypeOfNodeHasARow(t *testing.T) {
	for _, node := range schema().PossibleTypes["Node"] {
		assert.True(t, slices.ContainsFunc(slices.Concat(queries, roundQueries), func(r row) bool {
			return r.field() == "node" && strings.Contains(r.selection, "... on "+node.Name+" {")
		}), "%s has no row", node.Name)
	}
}

var word = regexp.MustCompile(`\w+`)

func (r row) field() string { return word.FindString(r.selection) }

// check asks as each viewer. Those let through go first, so that a cache would have their answer.
func (r row) check(stage *stage, kind ast.Operation) {
	shared := stage.scene(stage.regulars)
	for who := range r.who.each {
		s := shared
		if kind != ast.Query {
			s = stage.scene(nil)
		}
		got := s.ask(who, kind, r)
		assert.True(stage.t, len(got.codes) == 0 && len(got.values) > 0 && got.blanks == 0, "%s is not let through to %s\n%s", who, r.selection, got.raw)
	}

	refused := anyone &^ r.who
	if refused == nobody {
		return
	}
	shared.fill(r.selection)
	for who := range refused.each {
		shared.client(who)
	}
	before := stage.digest()
	for who := range refused.each {
		got := shared.ask(who, kind, r)
		assert.Empty(stage.t, got.values, "%s is let through to %s\n%s", who, r.selection, got.raw)
		assert.Subset(stage.t, []string{"UNAUTHENTICATED", "FORBIDDEN", "NOT_FOUND", "LINK_EXPIRED", "WRONG_PASSWORD"}, got.codes, "%s at %s\n%s", who, r.selection, got.raw)
	}
	assert.Equal(stage.t, before, stage.digest(), "a refusal of %s changed something", r.selection)
}
