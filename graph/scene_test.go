package graph_test

import (
	"maps"
	"regexp"
	"strconv"
	"strings"

	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/apptest"
)

// scene is the people and the props of one request, each made when it is first wanted.
type scene struct {
	*stage
	clients map[viewers]apptest.Client
	actors  map[viewers]access.Actor
	props   map[string]string
}

func (s *stage) scene(regulars map[viewers]apptest.Client) *scene {
	made := &scene{s, map[viewers]apptest.Client{}, map[viewers]access.Actor{}, map[string]string{}}
	maps.Copy(made.clients, regulars)
	return made
}

// build makes a prop. To want one without passing it, name it in a comment: `groups { name } # $group`.
func (s *scene) build(name string) string {
	switch name {
	case "now":
		return at("08:00")
	case "later":
		return at("09:00")
	case "setupLink":
		return s.setupLink

	case "username":
		return s.DB.User.GetX(s.t.Context(), s.actor(owner).UserID).Username
	case "owner":
		return id(model.UserKind, s.actor(owner).UserID)
	case "colleague":
		return s.set(`userCreate(input: {username: $new, role: STAFF}) { user { id } }`)
	case "group":
		return s.set(`groupUpdate(input: {name: $new, add: [$owner]}) { group { name } }`)
	case "token":
		return s.set(`tokenCreate(input: {name: "script", userId: $owner}) { token { id } }`)
	case "addressee":
		return s.set(`userUpdate(input: {id: $owner, email: "owner@example.edu"}) { user { id } }`)
	case "webhook":
		return s.set(`webhookCreate(input: {url: "http://127.0.0.1:9/hook", events: ["group.*"]}) { webhook { id } }`)
	case "delivery":
		return s.set(`webhookTest(input: {id: $webhook}) { webhook { deliveries { nodes { id } } } }`)
	case "passwordLink":
		return s.set(`passwordLinkCreate(input: {id: $owner}) { code }`)
	case "password":
		s.set(`passwordSet(input: {code: $passwordLink, password: "correct horse"}) { user { id } }`)
		return "correct horse"

	case "building":
		return s.set(`buildingCreate(input: {name: $new, timeZone: "UTC"}) { building { id } }`)
	case "policy":
		return s.set(`policyCreate(input: {name: $new, eligibility: "'law' in groups"}) { policy { id } }`)
	case "room":
		room := s.AddRoom(s.newName(), 2)
		s.props["seat"], s.props["spareSeat"] = id(model.SeatKind, room.Seats[0]), id(model.SeatKind, room.Seats[1])
		return id(model.RoomKind, room.ID)
	case "seat", "spareSeat":
		s.prop("room")
		return s.props[name]
	case "main":
		return s.get(`room(id: $room) { building { id } }`)
	case "emptyRoom":
		return s.set(`roomCreate(input: {buildingId: $main, name: $new}) { room { id } }`)
	case "keptSeat":
		return s.set(`seatUpdate(input: {id: $seat, eligibility: "'law' in groups"}) { seat { id } }`)
	case "floorImage":
		return s.set(`floorImageSet(input: {roomId: $room, data: "` + encode(blankPNG(2, 1)) + `"}) { room { id } }`)
	case "assignedSeat":
		return s.set(`seatUpdate(input: {id: $seat, kind: ASSIGNED}) { seat { id } }`)
	case "buildingClosure":
		return s.set(`closureCreate(input: {buildingId: $building, startsAt: $now, endsAt: $later, reason: "r"}) { closure { id } }`)
	case "closure":
		return s.set(`seatTakeOutOfService(input: {id: $spareSeat, reason: "r"}) { closure { id } }`)

	case "hiddenRoom":
		return s.set(`roomUpdate(input: {id: $room, hidden: true}) { room { id } }`)
	case "hiddenSeat":
		return s.get(`room(id: $hiddenRoom) { seat(label: "2") { id } }`)
	case "hiddenAnnex":
		return s.set(`roomCreate(input: {buildingId: $building, name: $new, hidden: true}) { room { id } }`)
	case "hiddenRoomClosure":
		return s.set(`closureCreate(input: {roomId: $hiddenRoom, startsAt: $now, endsAt: $later, reason: "r"}) { closure { id } }`)
	case "hiddenSeatClosure":
		return s.set(`seatTakeOutOfService(input: {id: $hiddenSeat, reason: "r"}) { closure { id } }`)

	case "pending":
		return s.set(`reservationCreate(input: {seatId: $seat, endsAt: $later, userId: $owner, reason: "r"}) { reservation { id } }`)
	case "heldSeat":
		return s.get(`node(id: $pending) { ... on Reservation { seat { id } } }`)
	case "seated":
		return s.set(`reservationCheckIn(input: {id: $pending, reason: "r"}) { reservation { id } }`)
	case "away":
		return s.set(`reservationStepAway(input: {id: $seated, reason: "r"}) { reservation { id } }`)
	case "label":
		return s.get(`node(id: $seat) { ... on Seat { code } }`)
	case "colleagueSeated":
		return s.set(`seatOccupy(input: {seatId: $seat, userId: $colleague, reason: "r"}) { reservation { id } }`)
	case "waiting":
		return s.first(s.client(owner), ast.Mutation,
			`waitlistJoin(input: {roomId: $room, seatIds: [$spareSeat], startsAt: $now, endsAt: $later}) { entry { id } } # $closure`)
	case "offer":
		s.set(`closureLift(input: {id: $closure, reason: "r"}) { closure { id } } # $waiting`)
		return s.get(`node(id: $waiting) { ... on WaitlistEntry { reservation { id } } }`)
	case "drawPolicy":
		return s.set(`policyCreate(input: {name: $new, advanceDays: 1, releaseTime: "08:30", drawWindow: "PT1H"}) { policy { id } }`)
	case "drawRoom":
		return s.set(`roomUpdate(input: {id: $room, policyId: $drawPolicy}) { room { id } }`)
	case "drawEntry":
		return s.first(s.client(owner), ast.Mutation,
			`drawEnter(input: {roomId: $drawRoom, startsAt: "2027-03-02T09:00:00Z", endsAt: "2027-03-02T10:00:00Z"}) { draw { seedHash } }`)
	case "auditEntry":
		return s.get(`node(id: $pending) { ... on Reservation { auditTrail { nodes { id } } } }`)
	case "complaint":
		s.set(`reservationComplain(input: {id: $pending, problem: BROKEN, reason: "r"}) { reservation { id } }`)
		return s.get(`complaints(first: 1) { nodes { id } }`)
	case "violation":
		return s.set(`reservationRelease(input: {id: $pending, squatting: true, reason: "r"}) { reservation { user { violations { nodes { id } } } } }`)
	case "appeal":
		return s.first(s.client(owner), ast.Mutation, `violationAppeal(input: {id: $violation, reason: "r"}) { violation { id } }`)
	case "failedNotice":
		var notice model.ID
		require.NoError(s.t, notice.UnmarshalGQL(s.get(`node(id: $pending) { ... on Reservation { notices { id } } }`)))
		s.DB.Notice.UpdateOneID(notice.Key).SetFailedAt(s.Now()).SetFailure("550 no such mailbox").ExecX(s.t.Context())
		s.prop("addressee")
		return notice.String()
	default:
		return s.buildForRound(name)
	}
}

// stir gives every subscription something to say to that viewer.
func (s *scene) stir(who viewers) {
	if who&people != 0 {
		s.props["owner"] = id(model.UserKind, s.actor(who).UserID)
	}
	s.prop("pending")
	s.set(`roomUpdate(input: {id: $room, floor: "2"}) { room { id } }`)
}

func (s *scene) prop(name string) string {
	if name == "new" {
		return s.newName()
	}
	if s.props[name] == "" {
		s.props[name] = s.build(name)
	}
	return s.props[name]
}

func (s *stage) newName() string {
	s.names++
	return "n" + strconv.Itoa(s.names)
}

var placeholder = regexp.MustCompile(`\$\w+`)

func (s *scene) fill(selection string) string {
	return placeholder.ReplaceAllStringFunc(selection, func(name string) string { return strconv.Quote(s.prop(name[1:])) })
}

func (s *scene) actor(who viewers) access.Actor {
	if s.actors[who].UserID == 0 {
		roles := map[viewers]access.Role{owner: access.Reader, otherReader: access.Reader, staff: access.Staff, admin: access.Admin}
		s.actors[who] = s.AddPerson(s.newName(), roles[who])
	}
	return s.actors[who]
}

func (s *scene) client(who viewers) apptest.Client {
	if _, made := s.clients[who]; !made {
		s.clients[who] = s.anonymous.As(s.token(who))
	}
	return s.clients[who]
}

func (s *scene) token(who viewers) string {
	switch who {
	case anonymous:
		return ""
	case gate:
		return s.set(`tokenCreate(input: {name: "gate", scope: GATE, buildingId: $main}) { secret }`)
	case kiosk:
		return s.set(`tokenCreate(input: {name: "kiosk", scope: KIOSK, buildingId: $main}) { secret }`)
	case door:
		return s.set(`tokenCreate(input: {name: "door", scope: DOOR, roomId: $room}) { secret }`)
	case doorKiosk:
		return s.set(`tokenCreate(input: {name: "door", scope: DOOR_KIOSK, roomId: $room}) { secret }`)
	default:
		return s.Token(s.actor(who))
	}
}

func (s *scene) set(selection string) string { return s.first(s.manager, ast.Mutation, selection) }
func (s *scene) get(selection string) string { return s.first(s.manager, ast.Query, selection) }

// first returns the first value of an answer.
func (s *scene) first(client apptest.Client, kind ast.Operation, selection string) string {
	got := outcomeOf(client.Do(s.document(kind, selection), nil))
	require.NotEmpty(s.t, got.values, "%s\n%s", selection, got.raw)
	return got.values[0]
}

// document makes an operation of a selection, and asks for its userErrors if it has any.
func (s *scene) document(kind ast.Operation, selection string) string {
	selection, _, _ = strings.Cut(s.fill(selection), " # ")
	field := root(kind).Fields.ForName(word.FindString(selection))
	require.NotNil(s.t, field, selection)
	if schema().Types[field.Type.Name()].Fields.ForName("userErrors") != nil {
		selection = strings.TrimSuffix(selection, "}") + "userErrors { code message } }"
	}
	return string(kind) + " { " + selection + " }"
}

func (s *scene) ask(who viewers, kind ast.Operation, r row) outcome {
	client, document := s.client(who), s.document(kind, r.selection)
	if kind != ast.Subscription {
		return outcomeOf(client.Do(document, nil))
	}

	socket := client.Connect()
	defer socket.Close()
	socket.Subscribe("1", document, nil)
	socket.Send(vars{"type": "ping"})
	message := socket.Read()
	if message.Get("type").Str == "pong" {
		s.stir(who)
		message = socket.Read()
	}
	if message.Get("type").Str == "error" {
		return outcomeOf(gjson.Parse(`{"errors":` + message.Get("payload").Raw + `}`))
	}
	return outcomeOf(message.Get("payload"))
}
