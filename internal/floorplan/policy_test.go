package floorplan_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/roompolicy"
	"github.com/carrel-app/carrel/internal/calendar"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/floorplan"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/store"
)

func (l *library) policy(name string) *ent.RoomPolicy {
	return l.db.RoomPolicy.Query().Where(roompolicy.Name(name)).OnlyX(l.t.Context())
}

func hourly(p *rules.Policy) error {
	p.Step = time.Hour
	return nil
}

func TestAPolicysEditReachesTheRoomsThatUseIt(t *testing.T) {
	l := newLibrary(t)
	id := l.policy("relaxed").ID
	l.save(floorplan.Plan{TimeZone: "UTC", Rooms: []*floorplan.Room{
		{Building: "Main", Name: "usually", PolicyID: &id},
		{Building: "Main", Name: "by date", Dated: &[]floorplan.DatedPolicy{{PolicyID: id}}},
		{Building: "Main", Name: "never"},
	}})
	before := l.db.Room.Query().AllX(t.Context())

	updated, err := l.UpdatePolicy(t.Context(), admin, id, new(" easy "), hourly)
	require.NoError(t, err)
	assert.Equal(t, time.Hour, updated.Settings.Step)
	assert.Equal(t, updated.Settings, l.policy("easy").Settings)
	assert.Regexp(t, "^relaxed ", l.lastEntry("policy.update").From)
	for _, r := range before {
		assert.Equal(t, r.Name != "never", l.db.Room.GetX(t.Context(), r.ID).Revision > r.Revision, r.Name)
	}
}

func TestAPolicysEditMissesNoRoomThatIsGivenIt(t *testing.T) {
	l := newLibrary(t)
	l.save(hall())
	id, roomID := l.policy("relaxed").ID, l.room().ID
	err := l.meanwhile(func(tx *store.Tx) error { return tx.Room.UpdateOneID(roomID).SetPolicyID(id).Exec(t.Context()) },
		func() error { return failure(l.UpdatePolicy(t.Context(), admin, id, nil, hourly)) })
	requireFault(t, err, fault.Busy, "")
}

func TestUpdatePolicyRefusals(t *testing.T) {
	l := newLibrary(t)
	update := func(policy string, name *string, edit func(*rules.Policy) error) error {
		return failure(l.UpdatePolicy(t.Context(), admin, l.policy(policy).ID, name, edit))
	}
	requireFault(t, failure(l.UpdatePolicy(t.Context(), admin, 404, nil, nil)), fault.NotFound, "id")
	requireFault(t, update("standard", new("usual"), nil), fault.InvalidInput, "name")
	requireFault(t, update("strict", new("standard"), nil), fault.AlreadyExists, "name")
	requireFault(t, update("strict", new(""), nil), fault.InvalidInput, "name")
	requireFault(t, update("strict", nil, func(p *rules.Policy) error { p.Step = 0; return nil }), fault.InvalidInput, "step")
	assert.ErrorIs(t, update("strict", nil, func(*rules.Policy) error { return assert.AnError }), assert.AnError)
	assert.NoError(t, update("standard", new("standard"), hourly))
}

func TestOnlyAnUnusedPolicyIsDeleted(t *testing.T) {
	l := newLibrary(t)
	l.save(hall())
	relaxed, strict := l.policy("relaxed").ID, l.policy("strict").ID
	require.NoError(t, l.UpdateRoom(t.Context(), admin, l.room().ID, floorplan.RoomChange{PolicyID: &relaxed, Dated: &[]floorplan.DatedPolicy{{PolicyID: strict}}}))
	for _, id := range []int{relaxed, strict, l.policy("standard").ID} {
		requireFault(t, l.DeletePolicy(t.Context(), admin, id), fault.InvalidState, "id")
	}

	require.NoError(t, l.UpdateRoom(t.Context(), admin, l.room().ID, floorplan.RoomChange{Dated: new([]floorplan.DatedPolicy)}))
	require.NoError(t, l.DeletePolicy(t.Context(), admin, strict))
	assert.Regexp(t, "^strict ", l.lastEntry("policy.delete").From)
	requireFault(t, l.DeletePolicy(t.Context(), admin, strict), fault.NotFound, "id")
}

func TestExportThenImportChangesNothing(t *testing.T) {
	l := newLibrary(t)
	for name, rule := range map[string]rules.Eligibility{
		"null":             `"law" in groups`,
		"考试周 #1: it's on":  "  'a\\\\b' in groups &&\r\n\tusername != \"Müller\" \n",
		"- [a], {b} \\ \"": `'it' in groups ? true : username matches '^s\\d+$'`,
		"12":               "true",
	} {
		settings := rules.Standard()
		settings.Eligibility, settings.MealWindows, settings.CheckInEarly, settings.MaxLength = rule, nil, 0, 49*time.Hour+time.Second
		require.NoError(t, failure(l.CreatePolicy(t.Context(), admin, name, settings)))
	}
	entries := l.db.AuditEntry.Query().CountX(t.Context())
	for _, policy := range l.db.RoomPolicy.Query().AllX(t.Context()) {
		text, err := floorplan.PolicyYAML(policy)
		require.NoError(t, err)
		imported, err := l.ImportPolicy(t.Context(), admin, text)
		require.NoError(t, err, text)
		assert.Equal(t, policy.ID, imported.ID, text)
		require.Equal(t, entries, l.db.AuditEntry.Query().CountX(t.Context()), text)
	}
}

func TestExportIsForPeopleToRead(t *testing.T) {
	text, err := floorplan.PolicyYAML(&ent.RoomPolicy{Name: "standard", Settings: rules.Standard()})
	require.NoError(t, err)
	for _, lines := range []string{
		"name: 'standard'\nstep: PT30M\n", "\nreleaseTime: '08:00'\n", "\nmaxPerDay: PT12H\nmaxPerWeek: null\n",
		"\nmealWindows:\n  - from: '11:00'\n    until: '13:00'\n    limit: PT1H\n", "\neligibility: null\npenalties: true\n",
	} {
		assert.Contains(t, text, lines)
	}
}

func TestImportFillsInTheStandard(t *testing.T) {
	l := newLibrary(t)
	want := rules.Standard()
	want.ReleaseTime, want.MaxPerDay, want.Penalties, want.Eligibility = calendar.At(20, 30), 0, false, "true\n"
	want.MealWindows = []rules.MealWindow{{From: calendar.At(12, 0), Until: calendar.At(14, 0), Limit: time.Hour}}
	for _, name := range []string{"exams", "strict"} {
		require.NoError(t, failure(l.ImportPolicy(t.Context(), admin, "\ufeff# For June\r\n---\r\nname: "+name+`
releaseTime: 20:30 # after dinner
maxPerDay:
penalties: false
eligibility: |
  true
mealWindows: [{from: "12:00", until: "14:00", limit: PT60M}]`)))
		assert.Equal(t, want, l.policy(name).Settings)
	}
}

func TestImportSaysWhereItIsWrong(t *testing.T) {
	l := newLibrary(t)
	for text, words := range map[string]string{
		"name: x\nstpe: PT1H":                     `Line 2: A policy has no setting "stpe"`,
		"name: x\n\nstep: 30m":                    "Line 3: step must be a duration",
		"name: x\ncheckInEarly: null":             "Line 2: checkInEarly must be a duration",
		"name: x\ncheckInEarly:\nstep: PT1H":      "Line 2: checkInEarly must be a duration",
		"name: x\nstep: PT0S":                     "Line 2: step must be a whole number of seconds",
		"name: x\nawayCount: 1.5":                 "Line 2: awayCount must be a whole number",
		"name: x\npenalties: maybe":               "Line 2: penalties must be true or false",
		"name: x\nreleaseTime: 24:00":             "Line 2: releaseTime must be a time of day",
		"name: x\npresence: WAVE":                 "Line 2: presence must be one of",
		"name: x\neligibility: a b":               "Line 2: The rule has an error",
		"name: x\nmealWindows: lunch":             "Line 2: mealWindows must be a list",
		"name: x\nmealWindows:\n- limit: PT1H":    "Line 3: Entry 1 of mealWindows also needs from and until",
		"name: x\nmealWindows:\n- till: '12:00'":  `Line 3: Entry 1 of mealWindows has no setting "till"`,
		"name: x\nstep: PT1H\nstep: PT2H":         "Line 3: ",
		"name: x\nstep: 'PT1H":                    "Line 2: ",
		"name: &a x\neligibility: *a":             "Line 1: name must be a text",
		"- name: x":                               "Line 1: A policy must be made of keys",
		"step: PT1H":                              "leaves out name",
		"name: x\nminLength: PT5H":                "leaves out maxLength",
		"":                                        "one policy",
		"name: x\n---\nname: y":                   "one policy",
		"name: \xff":                              "UTF-8",
		"name: x\n#" + strings.Repeat("-", 20000): "at most 20000 bytes",
	} {
		_, err := l.ImportPolicy(t.Context(), admin, text)
		requireFault(t, err, fault.InvalidInput, "yaml")
		assert.ErrorContains(t, err, words)
	}
	assert.Len(t, rules.Presets(), l.db.RoomPolicy.Query().CountX(t.Context()))
}
