package selection

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/round"
	"github.com/carrel-app/carrel/internal/match"
	"github.com/carrel-app/carrel/internal/sheet"
)

// FolderOptions go with an allocation from files.
type FolderOptions struct {
	Method round.Method
	// Seed decides the draw that settles ties. If it is empty, everyone's choices together do.
	Seed string
	// Encoding is UTF-8 if empty.
	Encoding string
}

// Placement is a student, and the choice that they get.
type Placement struct {
	Student, Topic string
	Rank           int
}

// Outcome is an allocation from files.
type Outcome struct {
	// Placed is in the order of the file of preferences.
	Placed   []Placement
	Students int
	// Notes name what was passed over, which may be a slip of the pen.
	Notes []string
}

// Allocate makes an allocation from a folder's lists, with no database. It fails with InvalidInput, naming the file and each bad row.
func Allocate(files fs.FS, options FolderOptions) (Outcome, error) {
	if round.MethodValidator(options.Method) != nil {
		return Outcome{}, unknownMethod(options.Method)
	}
	d := &folder{supervisorIDs: map[string]int{}, topicIDs: map[string]int{}, studentIDs: map[string]int{}}
	for _, step := range []struct {
		list List
		read func(file)
	}{{Supervisors, d.readSupervisors}, {Topics, d.readTopics}, {Preferences, d.readPreferences}, {Rankings, d.readRankings}} {
		if err := d.readList(files, step.list, options.Encoding, step.read); err != nil {
			return Outcome{}, err
		}
	}
	if options.Method == round.MethodStable && d.appraisals == nil {
		d.notes = append(d.notes, fmt.Sprintf("The folder has no %s.csv or .xlsx, so the draw alone orders the students.", Rankings))
	}
	d.seed = cmp.Or(options.Seed, d.digestOfChoices())
	got, outcome := d.solver()(options.Method), Outcome{Students: len(d.students), Notes: d.notes}
	for _, person := range d.students {
		if choice, found := got[person.ID]; found {
			outcome.Placed = append(outcome.Placed, Placement{person.Username, d.topics[choice.ID-1].Title, choice.Rank})
		}
	}
	return outcome, nil
}

// digestOfChoices is a seed that nobody can foresee, and that the order of the rows does not change.
func (d *folder) digestOfChoices() string {
	var lines []string
	for _, person := range d.students {
		for _, choice := range d.choices[person.ID] {
			lines = append(lines, fmt.Sprintln(person.UsernameKey, choice.Rank, nameKey(d.topics[choice.ID-1].Title)))
		}
	}
	slices.Sort(lines)
	return match.Commitment(strings.Join(lines, ""))
}

// readList finds a list in either format. Only the supervisors' rankings may be missing.
func (d *folder) readList(files fs.FS, list List, encoding string, read func(file)) error {
	names := slices.DeleteFunc([]string{string(list) + ".csv", string(list) + ".xlsx"}, func(name string) bool {
		_, err := fs.Stat(files, name)
		return errors.Is(err, fs.ErrNotExist)
	})
	switch {
	case len(names) == 0 && list == Rankings:
		return nil
	case len(names) == 0:
		return sheet.BadFile("The folder has neither %s.csv nor %s.xlsx.", list, list)
	case len(names) > 1:
		return sheet.BadFile("The folder has both %s.csv and %s.xlsx. Remove the one that is out of date.", list, list)
	}
	content, err := files.Open(names[0])
	if err != nil {
		return err
	}
	t, err := sheet.Read(content, encoding, list.layout())
	if err = cmp.Or(err, content.Close()); err == nil {
		read(file{t})
		err = t.Err()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", names[0], err)
	}
	if unused := t.Unused(t.Others); unused != nil {
		d.notes = append(d.notes, fmt.Sprintf("Columns of %s that were not used: %.200q", names[0], strings.Join(unused, ", ")))
	}
	return nil
}

// folder is a market whose ids count from 1, in the order of its files.
type folder struct {
	market
	supervisorIDs, topicIDs, studentIDs map[string]int
	notes                               []string
}

func (d *folder) readSupervisors(f file) {
	for i, r := range f.distinct("supervisor") {
		quota, _ := f.number(r, "quota", 0, maxPlaces)
		d.supervisors, d.supervisorIDs[nameKey(f.Text(r, "supervisor"))] = append(d.supervisors, &ent.Supervisor{ID: i + 1, Quota: quota}), i+1
	}
}

func (d *folder) readTopics(f file) {
	var ruled []string
	owner := f.lookup("supervisor", d.supervisorIDs, unknownSupervisor)
	for i, r := range f.distinct("topic") {
		if f.Text(r, "eligibility") != "" {
			ruled = append(ruled, f.Text(r, "topic"))
		}
		t := &ent.Topic{ID: i + 1, Title: f.Text(r, "topic"), SupervisorID: owner(r), Capacity: *cmp.Or(f.capacity(r), new(1))}
		d.topics, d.topicIDs[nameKey(t.Title)] = append(d.topics, t), t.ID
	}
	if ruled != nil {
		d.notes = append(d.notes, fmt.Sprintf("Eligibility rules need accounts, so anyone may get these topics: %.200q", strings.Join(ruled, ", ")))
	}
}

func (d *folder) readPreferences(f file) {
	student := func(r sheet.Row) int {
		name := f.Text(r, "student")
		key := nameKey(name)
		if f.RequireCells(r, "student"); d.studentIDs[key] == 0 && key != "" {
			d.students = append(d.students, &ent.User{ID: len(d.students) + 1, Username: name, UsernameKey: key})
			d.studentIDs[key] = len(d.students)
		}
		return d.studentIDs[key]
	}
	d.choices = f.lists(student, f.lookup("topic", d.topicIDs, unknownTopic), "topic", maxTopics, nil)
}

// readRankings passes over students who listed nothing.
func (d *folder) readRankings(f file) {
	var strangers []string
	student := func(r sheet.Row) int {
		f.RequireCells(r, "student")
		id := d.studentIDs[nameKey(f.Text(r, "student"))]
		if id == 0 {
			strangers = append(strangers, f.Text(r, "student"))
		}
		return id
	}
	d.appraisals = f.lists(f.lookup("supervisor", d.supervisorIDs, unknownSupervisor), student, "student", maxRank, nil)
	if strangers != nil {
		d.notes = append(d.notes, fmt.Sprintf("Supervisors ranked students who listed no topic: %.200q", strings.Join(strangers, ", ")))
	}
}
