package backup_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"image"
	"image/png"
	"log/slog"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/app"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/engine"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/testenv"
)

type vars = apptest.Vars

// at is apptest.At for a Monday in the past, because commands go by the real clock.
func at(text string) time.Time {
	if !strings.Contains(text, " ") {
		text = "2021-03-01 " + text
	}
	return apptest.At(text)
}

// fixtureTime is when every fixture was left, and signingKey what its codes are made from.
const fixtureTime, signingKey = "2021-03-03 09:00", "the fixture's signing key"

// library runs operations with no server, so that nothing happens in the background.
type library struct {
	*apptest.Library
	t      *testing.T
	engine *engine.Engine
}

func open(t *testing.T, url string, settings ...func(*app.Config)) library {
	l := apptest.New(t, append(settings, func(c *app.Config) { c.DatabaseURL = url })...)
	l.Jump(at("08:00"))
	return library{l, t, engine.New(&l.Services, slog.New(slog.NewTextHandler(t.Output(), nil)))}
}

func (l library) ask(actor access.Actor, query string, variables vars) gjson.Result {
	l.t.Helper()
	body, err := json.Marshal(graphql.RawParams{Query: query, Variables: variables})
	require.NoError(l.t, err)
	request, err := engine.DecodeRequest(bytes.NewReader(body))
	require.NoError(l.t, err)
	ctx := access.With(l.t.Context(), actor)
	operation, problems := l.engine.Prepare(ctx, request)
	require.Empty(l.t, problems)
	response := gjson.ParseBytes(l.engine.Execute(ctx, operation))
	require.False(l.t, response.Get("errors").Exists(), response.Raw)
	return response.Get("data")
}

// do runs a mutation that must succeed, and returns the id of the payload's field, if one is named.
func (l library) do(actor access.Actor, mutation, inputType, field string, input vars) string {
	l.t.Helper()
	if field != "" {
		field = "made: " + field + " { id }"
	}
	payload := l.ask(actor, `mutation($input: `+inputType+`Input!) { `+mutation+`(input: $input) { `+field+` userErrors { message } } }`, vars{"input": input}).Get(mutation)
	require.Empty(l.t, payload.Get("userErrors").Array(), "%s: %s", mutation, payload.Raw)
	return payload.Get("made.id").Str
}

func id(kind model.Kind, key int) string { return model.ID{Kind: kind, Key: key}.String() }

func (l library) reserve(who access.Actor, seat int, from, to string) string {
	l.t.Helper()
	return l.do(who, "reservationCreate", "ReservationCreate", "reservation", vars{"seatId": id(model.SeatKind, seat), "startsAt": at(from), "endsAt": at(to)})
}

// furnish returns a database with a row in every table.
func furnish(t *testing.T) (url string) {
	url = testenv.Database(t)
	execute(t, url, `UPDATE installations SET secret = $1`, []byte(signingKey))
	// It takes no connection: mail and deliveries stay in their queues.
	receiver := httptest.NewUnstartedServer(nil)
	t.Cleanup(receiver.Close)
	l := open(t, url, func(c *app.Config) {
		c.SMTPURL, c.WebhookNetworks = "smtp://"+receiver.Listener.Addr().String(), []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	})
	admin, readers := l.AddPerson("admin", access.Admin), l.AddReaders(4)
	l.Token(admin)
	l.do(admin, "userUpdate", "UserUpdate", "", vars{
		"id": id(model.UserKind, readers[0].UserID), "name": `李 "Ada" \. \N`, "email": "ada@example.edu", "groups": []string{"physics"},
	})
	hook := l.do(admin, "webhookCreate", "WebhookCreate", "webhook", vars{"url": "http://" + receiver.Listener.Addr().String(), "events": []string{"reservation.*"}})
	l.furnishRooms(admin, readers)
	l.furnishRounds(admin, readers)
	l.do(admin, "webhookUpdate", "WebhookUpdate", "", vars{"id": hook, "active": false})
	require.NoError(t, l.Analytics.Refresh(t.Context()))

	// These rows last only for moments, or while a server runs.
	execute(t, url, `
		INSERT INTO report_marks (room_id, day) SELECT room_id, first_day FROM report_sheets WHERE days = 1 LIMIT 1;
		INSERT INTO river_leader (elected_at, expires_at, leader_id) VALUES ('2020-01-01', '2020-01-02', 'gone');
		INSERT INTO river_queue (name, updated_at) VALUES ('default', now());
		INSERT INTO river_notification (topic, payload) VALUES ('river_insert', '{"queue":"default"}')`)
	return url
}

func (l library) furnishRooms(admin access.Actor, readers []access.Actor) {
	hall := l.AddRoom("Hall", 4)
	booth := l.AddRoom("Booth", 1, func(p *rules.Policy) { p.Presence = rules.BySeatCode })
	loft := l.AddRoom("Loft", 1)
	hallID, loftID := id(model.RoomKind, hall.ID), id(model.RoomKind, loft.ID)
	var picture bytes.Buffer
	require.NoError(l.t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 4, 3))))
	l.do(admin, "floorImageSet", "FloorImage", "", vars{"roomId": hallID, "data": base64.StdEncoding.EncodeToString(picture.Bytes()), "width": 10.0 / 3})
	drawn := l.do(admin, "policyCreate", "PolicyCreate", "policy", vars{"name": "Draw", "advanceDays": 1, "releaseTime": "10:00", "drawWindow": "PT2H"})
	l.do(admin, "roomUpdate", "RoomUpdate", "", vars{"id": loftID, "policyId": drawn})
	l.do(admin, "roomUpdate", "RoomUpdate", "", vars{"id": hallID, "datedPolicies": []vars{{"from": "2021-06-01", "to": "2021-06-30", "policyId": drawn}}})
	l.do(readers[0], "seatFavour", "SeatFavour", "", vars{"id": id(model.SeatKind, hall.Seats[0])})

	stay := l.reserve(readers[0], hall.Seats[0], "09:00", "11:00")
	l.reserve(readers[1], booth.Seats[0], "09:00", "11:00")
	l.do(readers[2], "waitlistJoin", "WaitlistJoin", "", vars{"roomId": id(model.RoomKind, booth.ID), "startsAt": at("09:00"), "endsAt": at("10:00")})
	l.Advance(at("09:00"))
	l.do(readers[3], "drawEnter", "DrawEnter", "", vars{"roomId": loftID, "startsAt": at("2021-03-02 12:00"), "endsAt": at("2021-03-02 13:00")})
	l.do(readers[0], "reservationCheckIn", "Presence", "", vars{"id": stay})
	l.Advance(at("09:30"))
	l.do(readers[0], "reservationMove", "ReservationMove", "", vars{"id": stay, "seatId": id(model.SeatKind, hall.Seats[1])})
	l.do(readers[0], "reservationComplain", "ReservationComplain", "", vars{"id": stay, "problem": "BROKEN", "note": "The lamp\n\\.\n\tflickers"})
	l.Advance(at("2021-03-03 08:00"))

	l.do(admin, "seatUpdate", "SeatUpdate", "", vars{"id": id(model.SeatKind, hall.Seats[3]), "retired": true})
	l.do(admin, "userBan", "UserBan", "", vars{"id": id(model.UserKind, readers[1].UserID), "reason": "Noise"})
	l.do(admin, "closureCreate", "ClosureCreate", "", vars{"roomId": hallID, "startsAt": at("2021-03-05 08:00"), "endsAt": at("2021-03-05 12:00"), "reason": "Painting"})
	l.reserve(readers[0], booth.Seats[0], fixtureTime, "2021-03-03 11:00")
	l.Advance(at(fixtureTime))
}

func (l library) furnishRounds(admin access.Actor, readers []access.Actor) {
	for _, kind := range []string{"RANKED", "FIRST_COME"} {
		round := l.do(admin, "roundCreate", "RoundCreate", "round", vars{
			"name": strings.ToLower(kind), "kind": kind, "timeZone": apptest.Zone, "proposeAt": at("07:00"), "chooseAt": at("08:00"),
			"reviewAt": at("2021-03-10 09:00"), "publishAt": at("2021-03-11 09:00"), "closesAt": at("2021-03-12 09:00"),
		})
		supervisor := l.do(admin, "supervisorAdd", "SupervisorAdd", "supervisor", vars{"roundId": round, "userId": id(model.UserKind, readers[3].UserID), "quota": 2})
		topic := l.do(admin, "topicCreate", "TopicCreate", "topic", vars{"roundId": round, "supervisorId": supervisor, "title": "Tides", "capacity": 2})
		if kind == "FIRST_COME" {
			l.do(readers[0], "pickCreate", "PickCreate", "", vars{"topicId": topic})
			continue
		}
		l.do(readers[0], "choicesSet", "ChoicesSet", "", vars{"roundId": round, "topicIds": []string{topic}})
		l.do(readers[0], "interestsSet", "InterestsSet", "", vars{"roundId": round, "keywords": []string{"oceans"}})
		l.do(admin, "roundAdvance", "RoundAdvance", "", vars{"id": round, "phase": "REVIEWING"})
		l.do(readers[3], "supervisorRank", "SupervisorRank", "", vars{"id": supervisor, "studentIds": []string{id(model.UserKind, readers[0].UserID)}})
	}
}
