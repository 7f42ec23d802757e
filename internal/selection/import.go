package selection

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"slices"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/user"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/rules"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
)

// ImportOptions go with a file.
type ImportOptions struct {
	// Encoding is UTF-8 if empty.
	Encoding string
	DryRun   bool
}

// errDryRun undoes an import that went well.
var errDryRun = errors.New("a dry run")

// Import adds to a round, or changes, what a file names, and leaves the rest alone. Only admins may. It fails with
// NotFound, InvalidState, or InvalidInput naming each bad row and column; and then changes nothing.
func (s *Service) Import(ctx context.Context, actor access.Actor, roundID int, list List, content io.Reader, options ImportOptions) (sheet.Report, error) {
	read := map[List]func(*importer, context.Context) error{
		Supervisors: (*importer).supervisorRows, Topics: (*importer).topicRows,
		Preferences: (*importer).preferenceRows, Rankings: (*importer).rankingRows,
	}[list]
	if err := actor.Require(access.Admin); err != nil || read == nil {
		return sheet.Report{}, cmp.Or(err, unknownList(list))
	}
	t, err := sheet.Read(content, options.Encoding, list.layout())
	if err != nil {
		return sheet.Report{}, err
	}
	im := &importer{file: file{t}, actor: actor, tally: sheet.Tally{Kind: string(list)}}
	err = s.edit(ctx, roundID, func(u *unit) error {
		im.unit = u
		if err := read(im, ctx); err != nil || !options.DryRun {
			return err
		}
		return errDryRun
	})
	if err != nil && !errors.Is(err, errDryRun) {
		return sheet.Report{}, err
	}
	return sheet.Report{DryRun: options.DryRun, Tallies: []sheet.Tally{im.tally}, Ignored: t.Unused(t.Others)}, nil
}

// importer reads one file into one unit.
type importer struct {
	file
	*unit
	actor access.Actor
	tally sheet.Tally
}

// differs counts one thing of the file, and reports whether it must be written.
func (im *importer) differs(isNew, changed bool) bool {
	switch {
	case isNew:
		im.tally.Created++
	case changed:
		im.tally.Updated++
	default:
		im.tally.Unchanged++
	}
	return isNew || changed
}

// accounts meets the people whom a column names, and returns their ids by name.
func (im *importer) accounts(ctx context.Context, column string) (map[string]int, error) {
	keys := store.Column(im.Rows, func(r sheet.Row) string { return nameKey(im.Text(r, column)) })
	ids, err := im.tx.User.Query().Where(among(user.FieldUsernameKey, slices.Compact(slices.Sorted(slices.Values(keys))))).IDs(ctx)
	if err == nil {
		err = im.meet(ctx, ids...)
	}
	if err != nil {
		return nil, err
	}
	byName := map[string]int{}
	for id, person := range im.people {
		byName[person.UsernameKey] = id
	}
	return byName, nil
}

func (im *importer) personIn(ctx context.Context, column string) (finder, error) {
	ids, err := im.accounts(ctx, column)
	return im.lookup(column, ids, func(name string) fault.Phrase { return fault.Say("There is no account named %q.", name) }), err
}

func (im *importer) supervisorIn(ctx context.Context) (finder, error) {
	ids, err := im.accounts(ctx, "supervisor")
	for name, person := range ids {
		ids[name] = cmp.Or(im.grant[person], new(ent.Supervisor)).ID
	}
	return im.lookup("supervisor", ids, unknownSupervisor), err
}

func (im *importer) supervisorRows(ctx context.Context) error {
	person, err := im.personIn(ctx, "supervisor")
	if err != nil {
		return err
	}
	var changed []*ent.Supervisor
	for _, r := range im.distinct("supervisor") {
		id := person(r)
		quota, ok := im.number(r, "quota", 0, maxPlaces)
		was := cmp.Or(im.grant[id], new(ent.Supervisor))
		sv := &ent.Supervisor{ID: was.ID, UserID: id, Quota: quota}
		if ok && id != 0 && im.accept(r, "supervisor", im.checkSupervisor(sv)) && im.differs(was.ID == 0, was.Quota != quota) {
			changed = append(changed, sv)
		}
	}
	if err := im.Err(); err != nil {
		return err
	}
	return im.saveSupervisors(ctx, im.actor, changed...)
}

func (im *importer) topicRows(ctx context.Context) error {
	owner, err := im.supervisorIn(ctx)
	if err != nil {
		return err
	}
	var changed []*draft
	stored := im.byTitle()
	for _, r := range im.distinct("topic") {
		given := TopicChange{
			Title: im.Given(r, "topic"), SupervisorID: new(owner(r)), Capacity: im.capacity(r), Description: im.Given(r, "description"),
			Tags: im.List(r, "tags"), Eligibility: (*rules.Eligibility)(im.Given(r, "eligibility")),
		}
		if *given.SupervisorID == 0 {
			continue
		}
		if d, err := im.draft(stored[nameKey(*given.Title)], given); im.accept(r, "topic", err) && im.differs(d.ID == 0, d.changed != nil) {
			changed = append(changed, d)
		}
	}
	if err := im.Err(); err != nil {
		return err
	}
	return im.saveTopics(ctx, im.actor, changed...)
}

func (im *importer) preferenceRows(ctx context.Context) error {
	student, err := im.personIn(ctx, "student")
	if err := cmp.Or(im.unallocated(), err); err != nil {
		return err
	}
	titles := map[string]int{}
	for key, t := range im.byTitle() {
		titles[key] = t.ID
	}
	given := im.file.lists(student, im.lookup("topic", titles, unknownTopic), "topic", maxChoices, func(userID, topicID, listed int) error {
		switch person := im.people[userID]; {
		case !im.isStudent(person):
			return fault.New(fault.NotAdmitted, "%q is not among the students of this round.", person.Username).On("student")
		case listed >= im.MaxChoices:
			return fault.New(fault.InvalidInput, "A list holds at most %d.", im.MaxChoices)
		default:
			return im.requireEligible(userID, im.topic[topicID])
		}
	})
	if err := im.dropUnchanged(ctx, given, choicesSQL); err != nil {
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(given)) {
		im.setChoices(im.actor, id, given[id])
	}
	return nil
}

func (im *importer) rankingRows(ctx context.Context) error {
	owner, ownerErr := im.supervisorIn(ctx)
	student, err := im.personIn(ctx, "student")
	if err := cmp.Or(im.unallocated(), ownerErr, err); err != nil {
		return err
	}
	given := im.file.lists(owner, student, "student", maxRank, nil)
	if err := im.dropUnchanged(ctx, given, appraisalsSQL); err != nil {
		return err
	}
	return im.saveAppraisals(ctx, im.actor, given)
}

// dropUnchanged counts the file's lists, if it is sound, and leaves those that differ from what query finds.
func (im *importer) dropUnchanged(ctx context.Context, given map[int][]Ranked, query string) error {
	stored, err := loadLists(ctx, im.tx, query, im.ID)
	maps.DeleteFunc(given, func(owner int, list []Ranked) bool {
		return !im.differs(stored[owner] == nil, !slices.Equal(list, stored[owner]))
	})
	return cmp.Or(err, im.Err())
}
