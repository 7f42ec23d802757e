package graph_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/graph/model"
)

// shape returns the selection whose answer has the shape of a value.
func shape(value any) string {
	switch v := value.(type) {
	case []vars:
		return shape(v[0])
	case vars:
		var fields []string
		for name, each := range v {
			fields = append(fields, name+shape(each))
		}
		return " { " + strings.Join(fields, " ") + " }"
	default:
		return ""
	}
}

// with returns a copy of the values, changed.
func with(values, changes vars) vars {
	values = maps.Clone(values)
	maps.Copy(values, changes)
	return values
}

func (a *api) assertSame(want any, got string) {
	a.t.Helper()
	text, err := json.Marshal(want)
	require.NoError(a.t, err)
	assert.JSONEq(a.t, string(text), got)
}

// assertCovers fails when an input has a field that the values leave out.
func (a *api) assertCovers(input string, values vars, but ...string) {
	a.t.Helper()
	var fields []string
	for _, field := range schema().Types[input].Fields {
		fields = append(fields, field.Name)
	}
	assert.ElementsMatch(a.t, fields, slices.AppendSeq(but, maps.Keys(values)), input)
}

func TestEveryPolicySettingReadsBackAndSurvivesYAML(t *testing.T) {
	a := newAPI(t)
	settings := vars{
		"name": "odd", "step": "PT10M", "minLength": "PT20M", "maxLength": "PT5H", "advanceDays": 3, "releaseTime": "19:45",
		"maxUpcoming": 4, "maxPerDay": "PT9H", "maxPerWeek": "PT21H", "checkInEarly": "PT11M", "checkInLate": "PT12M30S",
		"presence": "SEAT_CODE", "awayLimit": "PT13M", "awayCount": 5, "mealWindows": []vars{{"from": "12:15", "until": "13:45", "limit": "PT50M"}},
		"extendWindow": "PT14M", "maxExtensions": 6, "freeCancelsPerDay": 7, "requireCheckOut": true, "reportAnswer": "PT16M",
		"offerHold": "PT17M", "drawWindow": "PT18M", "eligibility": `"law" in groups`, "penalties": false,
	}
	a.assertCovers("PolicyCreateInput", settings)
	a.assertCovers("PolicyUpdateInput", settings, "id")
	all := "policy" + shape(settings)
	created := a.must("policyCreate", settings, all+" made: policy { id }")
	policy := created.Get("made.id").Str
	a.assertSame(settings, created.Get("policy").Raw)
	a.assertSame(settings, a.must("policyUpdate", vars{"id": policy}, all).Get("policy").Raw)
	full := a.read(policy, model.PolicyKind, "yaml").Get("yaml").Str

	nulls := vars{"maxPerDay": nil, "maxPerWeek": nil, "reportAnswer": nil, "drawWindow": nil, "eligibility": nil, "mealWindows": nil}
	cleared := with(with(settings, nulls), vars{"mealWindows": []vars{}})
	a.assertSame(cleared, a.must("policyUpdate", with(nulls, vars{"id": policy}), all).Get("policy").Raw)
	bare := a.read(policy, model.PolicyKind, "yaml").Get("yaml").Str

	a.assertSame(settings, a.must("policyImport", vars{"yaml": full}, all).Get("policy").Raw)
	assert.Equal(t, full, a.read(policy, model.PolicyKind, "yaml").Get("yaml").Str)
	a.must("policyDelete", vars{"id": policy}, "")
	a.assertSame(cleared, a.must("policyImport", vars{"yaml": bare}, all).Get("policy").Raw)
}

func TestARoomsSettingsReadBack(t *testing.T) {
	a := newAPI(t)
	site := vars{"name": "East", "timeZone": "Asia/Shanghai"}
	building := a.must("buildingCreate", site, "building { id }").Get("building.id").Str
	usual, exams := id(model.PolicyKind, a.AddPolicy("usual")), id(model.PolicyKind, a.AddPolicy("exams"))
	settings := vars{
		"name": "Loft", "floor": "3", "hidden": true,
		"openingHours":    []vars{{"weekday": "MONDAY", "opens": "09:00", "closes": "12:00"}, {"weekday": "MONDAY", "opens": "13:00", "closes": "01:00"}},
		"hoursExceptions": []vars{{"date": "2027-03-03", "hours": []vars{{"opens": "10:00", "closes": "11:00"}}}, {"date": "2027-03-08", "hours": []vars{}}},
	}
	input := with(settings, vars{"buildingId": building, "policyId": usual, "datedPolicies": []vars{{"from": "2027-03-02", "to": "2027-03-03", "policyId": exams}}})
	a.assertCovers("RoomCreateInput", input)
	room := a.must("roomCreate", input, "room { id }").Get("room.id").Str

	want := with(settings, vars{
		"building": site, "policy": vars{"name": "usual"}, "datedPolicies": []vars{{"from": "2027-03-02", "to": "2027-03-03", "policy": vars{"name": "exams"}}},
	})
	all := "room" + shape(want)
	a.assertSame(want, a.must("roomUpdate", vars{"id": room}, all).Get("room").Raw)
	for date, day := range map[string]string{
		"2027-03-01": `["usual", ["2027-03-01T01:00:00Z", "2027-03-01T05:00:00Z"]]`,
		"2027-03-03": `["exams", ["2027-03-03T02:00:00Z"]]`,
		"2027-03-04": `["usual", []]`,
		"2027-03-08": `["usual", []]`,
	} {
		selection := fmt.Sprintf(`policyOn(date: %q) { name } openIntervals(date: %[1]q) { startsAt }`, date)
		assert.JSONEq(t, day, a.read(room, model.RoomKind, selection).Get("[policyOn.name,openIntervals.#.startsAt]").Raw, date)
	}

	a.assertSame(with(want, vars{"floor": nil, "policy": vars{"name": "standard"}, "datedPolicies": []vars{}, "hoursExceptions": []vars{}}),
		a.must("roomUpdate", vars{"id": room, "floor": nil, "policyId": nil, "datedPolicies": nil, "hoursExceptions": nil}, all).Get("room").Raw)
}

func TestAPlanOfTwoThousandSeatsIsSavedInOneCall(t *testing.T) {
	a := newAPI(t)
	seats := make([]vars, 2_000)
	for i := range seats {
		seats[i] = vars{
			"label": "S" + strconv.Itoa(1_000+i), "kind": []string{"RESERVABLE", "WALK_IN", "ASSIGNED"}[i%3], "x": float64(i%50) + 0.5, "y": i / 50,
			"area": "Row " + strconv.Itoa(i/50), "features": []string{"lamp", "power"}, "eligibility": `"law" in groups`,
		}
	}
	plan := vars{"seats": seats, "fixtures": []vars{{"kind": "LABEL", "x": 1, "y": 2.5, "width": 3, "height": 4, "text": "Quiet"}}}
	a.assertCovers("SeatInput", seats[0], "id")
	a.assertSame(plan, a.must("roomPlanSave", with(plan, vars{"roomId": a.room}), "room"+shape(plan)).Get("room").Raw)
	assert.Equal(t, "RETIRED", a.read(a.seat, model.SeatKind, "status").Get("status").Str)

	kept := vars{"seats": seats[:1], "fixtures": plan["fixtures"]}
	a.assertSame(kept, a.must("roomPlanSave", vars{"roomId": a.room, "seats": []vars{{"label": "S1000"}}}, "room"+shape(kept)).Get("room").Raw)
}

func TestASeatsSettingsReadBack(t *testing.T) {
	a := newAPI(t)
	seat := vars{"label": "W1", "kind": "WALK_IN", "x": 7.5, "y": 9, "area": "Bay", "features": []string{"window"}, "eligibility": `username != "ben"`}
	a.assertCovers("SeatUpdateInput", seat, "id", "retired")
	update := func(input vars) string {
		return a.must("seatUpdate", with(input, vars{"id": a.seat}), "seat"+shape(seat)).Get("seat").Raw
	}
	a.assertSame(seat, update(seat))
	a.assertSame(seat, update(vars{"retired": true}))
	assert.Equal(t, "RETIRED", a.read(a.seat, model.SeatKind, "status").Get("status").Str)
	a.assertSame(with(seat, vars{"area": nil, "features": []string{}, "eligibility": nil}),
		update(vars{"retired": false, "area": nil, "features": nil, "eligibility": nil}))
	assert.Equal(t, "FREE", a.read(a.seat, model.SeatKind, "status").Get("status").Str)
}

func TestAPersonsDetailsReadBack(t *testing.T) {
	a := newAPI(t)
	person := vars{
		"username": "li", "name": "Li Na", "email": "li@example.edu", "role": "STAFF", "language": "ZH",
		"groups": []string{"law", "phd"}, "attributes": []vars{{"key": "faculty", "value": "Law"}, {"key": "year", "value": "2"}},
	}
	a.assertCovers("UserCreateInput", person)
	all := "user" + shape(person)
	created := a.must("userCreate", person, all+" made: user { id }")
	li := created.Get("made.id").Str
	a.assertSame(person, created.Get("user").Raw)
	a.assertSame(with(person, vars{"username": "lina"}), a.must("userUpdate", vars{"id": li, "username": "lina"}, all).Get("user").Raw)

	a.assertSame(vars{"name": "bar", "size": 1}, a.must("groupUpdate", vars{"name": "law", "rename": "bar"}, "group { name size }").Get("group").Raw)
	assert.JSONEq(t, `{"groups": [{"name": "bar"}, {"name": "phd"}], "users": {"nodes": [{"username": "lina"}]}}`,
		a.staff.Data(`{ groups { name } users(filter: {text: "Li N", role: STAFF, group: "bar", active: true}) { nodes { username } } }`, nil).Raw)

	granted := vars{"extraTime": "PT10M", "extraBreaks": 2}
	a.assertSame(granted, a.must("userAccommodate", with(granted, vars{"id": li, "reason": "Crutches"}), "user"+shape(granted)).Get("user").Raw)

	nulls := vars{"username": "li", "name": nil, "email": nil, "groups": nil, "attributes": nil}
	a.assertSame(with(with(person, nulls), vars{"groups": []string{}, "attributes": []vars{}}), a.must("userUpdate", with(nulls, vars{"id": li}), all).Get("user").Raw)
	a.assertSame(vars{"active": false}, a.must("userUpdate", vars{"id": li, "active": false}, "user { active }").Get("user").Raw)
}

func TestATokensDetailsReadBack(t *testing.T) {
	a := newAPI(t)
	building := a.read(a.room, model.RoomKind, "building { id }").Get("building.id").Str
	for _, c := range []struct{ input, want vars }{
		{vars{"scope": "FULL"}, nil},
		{vars{"scope": "GATE", "buildingId": building}, vars{"building": vars{"name": "Main"}}},
		{vars{"scope": "DOOR", "roomId": a.room}, vars{"room": vars{"name": "Hall"}}},
	} {
		given := vars{"name": "Entrance", "scope": c.input["scope"], "expiresAt": at("12:00")}
		a.assertSame(with(with(given, vars{"building": nil, "room": nil}), c.want),
			a.must("tokenCreate", with(given, c.input), "token { name scope expiresAt building { name } room { name } }").Get("token").Raw)
	}
}

func TestTheSitesRulesReadBack(t *testing.T) {
	a := newAPI(t)
	limits := vars{"strikeLimit": 4.5, "strikeWindow": "PT20H", "strikeBan": "PT3H", "fullCredit": 90, "weeklyCredit": 7, "creditFloor": 40}
	a.assertCovers("StandingRulesInput", limits, "penalties")
	penalty := vars{"kind": "NO_SHOW", "strikes": 1.5, "points": 12, "ban": "PT1H"}
	a.must("standingRulesUpdate", with(limits, vars{"penalties": []vars{penalty}}), "")
	a.must("standingRulesUpdate", vars{"penalties": []vars{{"kind": "LATE_CANCEL", "points": 0}}}, "")

	read := a.anonymous.Data("{ standingRules"+shape(limits)+" costs: standingRules { penalties"+shape(penalty)+" } }", nil)
	a.assertSame(limits, read.Get("standingRules").Raw)
	a.assertSame(penalty, read.Get(`costs.penalties.#(kind="NO_SHOW")`).Raw)
	assert.JSONEq(t, `[0.5, 0]`, read.Get(`costs.penalties.#(kind="LATE_CANCEL").[strikes,points]`).Raw)

	a.must("retentionUpdate", vars{"months": 6}, "")
	assert.JSONEq(t, `{"retentionMonths": 6}`, a.admin.Data(`{ retentionMonths }`, nil).Raw)
}
