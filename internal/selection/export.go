package selection

import (
	"cmp"
	"context"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/carrel-app/carrel/ent"
	"github.com/carrel-app/carrel/ent/pick"
	"github.com/carrel-app/carrel/internal/access"
	"github.com/carrel-app/carrel/internal/sheet"
	"github.com/carrel-app/carrel/internal/store"
)

// ExportOptions say what kind of file to write.
type ExportOptions struct {
	Format sheet.Format
	// Chinese is the language of the header.
	Chinese bool
}

// Export writes one of a round's lists, in the form that Import reads. Only admins may. It fails with NotFound or InvalidInput.
func (s *Service) Export(ctx context.Context, actor access.Actor, roundID int, list List, to io.Writer, options ExportOptions) error {
	ex := &exporter{}
	err := s.look(ctx, actor, roundID, func(b *Board, tx *store.Tx) (err error) {
		ex.Board, ex.tx = b, tx
		if ex.people, err = loadPeople(ctx, tx.Client, slices.Collect(maps.Keys(b.grant))); err != nil {
			return err
		}
		return ex.collect(ctx, list)
	})
	if err != nil {
		return err
	}
	return sheet.Write(to, options.Format, list.layout().Header(options.Chinese), func(add sheet.AddRow) error {
		for _, row := range ex.rows {
			if err := add(row...); err != nil {
				return err
			}
		}
		return nil
	})
}

// exporter gathers the rows first, so that a slow download holds no transaction open.
type exporter struct {
	*Board
	tx     *store.Tx
	people map[int]*ent.User
	rows   [][]string
}

func (ex *exporter) add(cells ...string) { ex.rows = append(ex.rows, cells) }

// person is blank for someone who was erased.
func (ex *exporter) person(id int) *ent.User { return cmp.Or(ex.people[id], new(ent.User)) }

func (ex *exporter) username(id int) string       { return ex.person(id).Username }
func (ex *exporter) fullName(id int) string       { return *cmp.Or(ex.person(id).Name, new("")) }
func (ex *exporter) title(topicID int) string     { return ex.topic[topicID].Title }
func (ex *exporter) supervisorName(id int) string { return ex.username(ex.supervisor[id].UserID) }

func (ex *exporter) meet(ctx context.Context, ids []int) error {
	found, err := loadPeople(ctx, ex.tx.Client, ids)
	maps.Copy(ex.people, found)
	return err
}

func (ex *exporter) collect(ctx context.Context, list List) error {
	switch list {
	case Supervisors:
		for _, sv := range ex.supervisors {
			if sv.UserID != 0 {
				ex.add(ex.username(sv.UserID), strconv.Itoa(sv.Quota))
			}
		}
	case Topics:
		for _, t := range ex.topics {
			ex.add(t.Title, ex.supervisorName(t.SupervisorID), strconv.Itoa(t.Capacity), t.Description, sheet.JoinList(t.Tags), string(t.Eligibility))
		}
	case Preferences:
		lists, err := loadLists(ctx, ex.tx, choicesSQL, ex.ID)
		return cmp.Or(err, ex.ranked(ctx, lists, slices.Collect(maps.Keys(lists)), ex.username, ex.title))
	case Rankings:
		lists, err := loadLists(ctx, ex.tx, appraisalsSQL, ex.ID)
		_, students, _ := flatten(lists)
		return cmp.Or(err, ex.ranked(ctx, lists, students, ex.supervisorName, ex.username))
	case Results:
		return ex.results(ctx)
	default:
		return unknownList(list)
	}
	return nil
}

func (ex *exporter) ranked(ctx context.Context, lists map[int][]Ranked, students []int, owner, item func(id int) string) error {
	err := ex.meet(ctx, students)
	for _, id := range slices.Sorted(maps.Keys(lists)) {
		for _, each := range lists[id] {
			ex.add(owner(id), strconv.Itoa(each.Rank), item(each.ID))
		}
	}
	return err
}

// results has a row for each student, by username. Those without a topic are all whom the round's rule admits, or
// where it has none, those who took part.
func (ex *exporter) results(ctx context.Context) error {
	picks, err := ex.tx.Pick.Query().Where(pick.RoundID(ex.ID), pick.EndedAtIsNil()).All(ctx)
	if err := cmp.Or(err, ex.meet(ctx, store.Column(picks, func(p *ent.Pick) int { return p.UserID }))); err != nil {
		return err
	}
	placed := map[int]bool{}
	for _, p := range picks {
		rank, who := "", ex.supervisor[ex.topic[p.TopicID].SupervisorID].UserID
		if p.Rank != nil {
			rank = strconv.Itoa(*p.Rank)
		}
		placed[p.UserID] = true
		ex.add(ex.username(p.UserID), ex.fullName(p.UserID), ex.title(p.TopicID), ex.username(who), ex.fullName(who), string(p.Status), string(p.Origin), rank)
	}
	candidates := ex.tx.User.Query()
	if ex.Eligibility == "" {
		candidates.Where(unplaced(ex.ID))
	}
	others, err := candidates.Select(personFields()...).All(ctx)
	for _, person := range others {
		if !placed[person.ID] && ex.isStudent(person) {
			ex.people[person.ID] = person
			ex.add(person.Username, ex.fullName(person.ID), "", "", "", "UNPLACED", "", "")
		}
	}
	slices.SortFunc(ex.rows, slices.Compare)
	return err
}
