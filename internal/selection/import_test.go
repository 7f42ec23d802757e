package selection_test

import (
	"fmt"
	"net/http"
	"strconv"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/graph/model"
	"github.com/carrel-app/carrel/internal/apptest"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/selection"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
)

func TestListsImportAgainUnchanged(t *testing.T) {
	d := newDepartment(t, round.KindRanked, 2)
	topics := []string{"题目;导师;人数;标签;备注", `=Sums;TURING;2.0;"a, b、c";x`, "Rings;noether;3;;", "Codes;turing;;;"}
	report, err := d.try(selection.Topics, true, topics...)
	require.NoError(t, err)
	want := sheet.Tally{Kind: "topics", Created: 1, Updated: 1, Unchanged: 1}
	assert.Equal(t, sheet.Report{DryRun: true, Tallies: []sheet.Tally{want}, Ignored: []string{"备注"}}, report)
	assert.Equal(t, want, d.load(selection.Topics, topics...))
	assert.Contains(t, d.export(selection.Topics), "\n'=Sums,turing,2,,a; b; c,\n")
	d.load(selection.Preferences, "student,rank,topic", "reader1,2,codes", "reader1,1,=Sums", "reader1,2,Machines", "reader2,1,Rings")
	d.load(selection.Rankings, "supervisor,rank,student", "turing,1,reader2", "turing,2,reader1")
	assert.Equal(t, "student,rank,topic\nreader1,1,'=Sums\nreader1,2,Codes\nreader1,2,Machines\nreader2,1,Rings\n", d.export(selection.Preferences))

	for list, count := range map[selection.List]int{selection.Supervisors: 2, selection.Topics: 4, selection.Preferences: 2, selection.Rankings: 1} {
		assert.Equal(t, sheet.Tally{Kind: string(list), Unchanged: count}, d.load(list, d.export(list)))
	}
}

func TestABadFileNamesItsRowsAndChangesNothing(t *testing.T) {
	d := newDepartment(t, round.KindRanked, 2)
	d.change(selection.RoundChange{MaxChoices: new(1)})
	require.Empty(t, codeOf(d.Selection.Place(d.ctx, d.admin, d.rings, d.students[1].UserID, "Agreed")))
	version := d.view(d.admin).Version
	for list, rows := range map[selection.List][][2]string{
		selection.Supervisors: {
			{"supervisor,quota"},
			{"turing,5"},
			{"noether,0", `"quota": The quota cannot be below the number of students that the supervisor has: 1.`},
			{"Turing,1", `"supervisor": "Turing" is in row 2 too.`},
			{"nobody,1", `"supervisor": There is no account named "nobody".`},
			{"root,-1", `"quota": "-1" is not a whole number`},
			{"reader2,1", `"supervisor": "reader2" has a topic in this round`},
		},
		selection.Topics: {
			{"topic,supervisor,capacity,eligibility"},
			{"Fields,noether,1,"},
			{"Rings,noether,0,", `"capacity": The capacity cannot be below`},
			{"Sets,reader1,1,", `"supervisor": "reader1" is not among the supervisors.`},
			{"Knots,turing,1.5,", `"capacity": "1.5" is not a whole number`},
			{"Maps,turing,1,groups in", `"eligibility": The rule has an error`},
			{",turing,1,", `"topic": A name is needed here.`},
		},
		selection.Preferences: {
			{"student,rank,topic"},
			{"reader1,1,Codes"},
			{"reader1,2,Codes", `"topic": "Codes" is on the same list in row 2.`},
			{"reader1,2,Rings", `"topic": A list holds at most 1.`},
			{"reader2,1,Alchemy", `"topic": "Alchemy" is not among the topics.`},
			{"reader2,0,Codes", `"rank": "0" is not a whole number`},
			{"turing,1,Codes", `"student": "turing" is not among the students`},
		},
	} {
		_, err := d.try(list, false, store.Column(rows, func(row [2]string) string { return row[0] })...)
		assert.Equal(t, fault.InvalidInput, fault.CodeOf(err))
		for i, row := range rows[2:] {
			assert.ErrorContains(t, err, fmt.Sprintf("row %d, column %s", i+3, row[1]))
		}
	}
	assert.Equal(t, version, d.view(d.admin).Version)
}

func TestAllocatingFromAFolder(t *testing.T) {
	files := fstest.MapFS{}
	write := func(name, content string) { files[name] = &fstest.MapFile{Data: []byte(content)} }
	allocate := func(method round.Method, seed string) (selection.Outcome, error) {
		return selection.Allocate(files, selection.FolderOptions{Method: method, Seed: seed})
	}
	write("supervisors.csv", "supervisor,capacity\nA,2\nB,0")
	write("topics.csv", "topic,supervisor,capacity\nx,A,1\ny,A,1\nz,B,1")
	_, err := allocate(round.MethodOptimal, "")
	assert.ErrorContains(t, err, "preferences.csv")

	write("preferences.csv", "student,rank,topic\n007,1,x\n007,2,y\n7,1,z\n7,2,x")
	write("supervisor_rankings.csv", "supervisor,rank,student\nA,1,absent\nA,2,007\nA,3,7")
	for method, want := range map[round.Method][]selection.Placement{
		round.MethodOptimal: {{Student: "007", Topic: "y", Rank: 2}, {Student: "7", Topic: "x", Rank: 2}},
		round.MethodStable:  {{Student: "007", Topic: "x", Rank: 1}},
	} {
		outcome, err := allocate(method, "")
		require.NoError(t, err)
		assert.Equal(t, want, outcome.Placed)
		assert.Equal(t, []string{`Supervisors ranked students who listed no topic: "absent"`}, outcome.Notes)
	}
	outcomes := map[int]bool{}
	for seed := range 20 {
		outcome, _ := allocate(round.MethodLottery, strconv.Itoa(seed))
		outcomes[len(outcome.Placed)] = true
	}
	assert.Len(t, outcomes, 2, "the seed decides who goes first")

	write("topics.csv", "topic,supervisor,capacity\nx,A,1\ny,C,1")
	_, err = allocate(round.MethodOptimal, "")
	assert.Regexp(t, `(?s)^topics.csv: .*row 3, column "supervisor"`, err)
}

func TestFilesOverHTTPAreForAdmins(t *testing.T) {
	d := newDepartment(t, round.KindRanked, 0)
	client, folder := d.Serve(), "/files/rounds/"+model.ID{Kind: model.RoundKind, Key: d.round}.String()
	admin, file := client.As(d.Token(d.admin)), []byte("supervisor,quota\nturing,9")
	for _, other := range []apptest.Client{client, client.As(d.Token(d.turing))} {
		for method, path := range map[string]string{http.MethodPost: "/supervisors", http.MethodGet: "/results.csv"} {
			_, answer := other.Send(method, folder+path, "text/csv", file)
			assert.Contains(t, []string{"UNAUTHENTICATED", "FORBIDDEN"}, answer.Get("errors.0.extensions.code").Str)
		}
	}
	for _, path := range []string{"/supervisors?dryrun", "/results", "x/supervisors"} {
		status, _ := admin.Send(http.MethodPost, folder+path, "text/csv", file)
		assert.Contains(t, []int{http.StatusBadRequest, http.StatusNotFound, http.StatusUnprocessableEntity}, status, path)
	}
	for _, path := range []string{"/supervisors?dryRun", "/supervisors"} {
		_, answer := admin.Send(http.MethodPost, folder+path, "text/csv", file)
		assert.EqualValues(t, 1, answer.Get("report.tallies.0.updated").Int(), answer.Raw)
	}
	assert.Equal(t, 9, d.view(d.turing).OwnGrant().Quota)
}
