package selection

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/sheet"
)

// List is a kind of file.
type List string

// The lists of a round. All but Results can be imported.
const (
	Supervisors List = "supervisors"
	Topics      List = "topics"
	Preferences List = "preferences"
	Rankings    List = "supervisor_rankings"
	Results     List = "results"
)

func (l List) layout() sheet.Layout {
	supervisorColumn := sheet.Required("supervisor", "指导教师", "teacher", "导师", "教师", "工号")
	topicColumn := sheet.Required("topic", "课题", "title", "题目", "课题名称")
	studentColumn := sheet.Required("student", "学生", "username", "学号")
	rankColumn := sheet.Required("rank", "顺序", "choice", "志愿", "排名")
	switch l {
	case Supervisors:
		return sheet.Layout{supervisorColumn, sheet.Required("quota", "名额", "capacity", "限额", "指导人数")}
	case Topics:
		return sheet.Layout{
			topicColumn, supervisorColumn, sheet.Optional("capacity", "名额", "places", "容量", "人数"),
			sheet.Optional("description", "简介", "text", "说明", "课题简介"), sheet.Optional("tags", "标签", "keywords", "关键词"),
			sheet.Optional("eligibility", "资格规则"),
		}
	case Preferences:
		return sheet.Layout{studentColumn, rankColumn, topicColumn}
	case Rankings:
		return sheet.Layout{supervisorColumn, rankColumn, studentColumn}
	case Results:
		return sheet.Layout{
			studentColumn, sheet.Optional("name", "姓名"), topicColumn, supervisorColumn, sheet.Optional("supervisor_name", "教师姓名"),
			sheet.Optional("status", "状态"), sheet.Optional("origin", "方式"), rankColumn,
		}
	default:
		return nil
	}
}

func unknownList(l List) error {
	return fault.New(fault.NotFound, "A round has no list named %.60q.", l)
}

// file is a table with the means to read its cells. Each rejects what it cannot read.
type file struct{ *sheet.Table }

// number reads a whole number, which a spreadsheet may have saved as 2.0.
func (f file) number(r sheet.Row, column string, least, most int) (int, bool) {
	text := f.Text(r, column)
	whole := nameKey(text)
	for _, zeros := range []string{".0", ",0", ".00", ",00"} {
		whole = strings.TrimSuffix(whole, zeros)
	}
	number, err := strconv.Atoi(whole)
	if err != nil || number < least || number > most {
		f.Reject(r.Number, column, "%.60q is not a whole number from %d to %d.", text, least, most)
		return 0, false
	}
	return number, true
}

// capacity is nil where a topic's is left out.
func (f file) capacity(r sheet.Row) *int {
	if f.Text(r, "capacity") != "" {
		if number, ok := f.number(r, "capacity", 0, maxPlaces); ok {
			return &number
		}
	}
	return nil
}

// finder returns the id that a row's cell names. With 0 it has rejected the cell, unless the row counts for nothing.
type finder func(sheet.Row) int

// lookup finds the names of a column among ids, which are by nameKey.
func (f file) lookup(column string, ids map[string]int, unknown func(name string) fault.Phrase) finder {
	return func(r sheet.Row) int {
		name := f.Text(r, column)
		id := ids[nameKey(name)]
		if f.RequireCells(r, column); id == 0 && name != "" {
			f.Reject(r.Number, column, "%s", unknown(name))
		}
		return id
	}
}

func unknownSupervisor(name string) fault.Phrase {
	return fault.Say("%.60q is not among the supervisors. Add them there first.", name)
}

func unknownTopic(name string) fault.Phrase {
	return fault.Say("%.200q is not among the topics.", name)
}

// distinct returns the rows that name something in that column, for the first time.
func (f file) distinct(column string) (rows []sheet.Row) {
	first := map[string]int{}
	for _, r := range f.Rows {
		key := nameKey(f.Text(r, column))
		if f.RequireCells(r, column); first[key] != 0 {
			f.Reject(r.Number, column, "%.60q is in row %d too.", f.Text(r, column), first[key])
		} else if key != "" {
			first[key], rows = r.Number, append(rows, r)
		}
	}
	return rows
}

// lists reads rows of an owner, a rank and an item. Each list comes out by rank, with ties in the file's order.
func (f file) lists(owner, item finder, itemColumn string, lowestRank int, check func(owner, item, listed int) error) map[int][]Ranked {
	lists, first := map[int][]Ranked{}, map[[2]int]int{}
	for _, r := range f.Rows {
		pair := [2]int{owner(r), item(r)}
		rank, ok := f.number(r, "rank", 1, lowestRank)
		if !ok || pair[0] == 0 || pair[1] == 0 {
			continue
		}
		if first[pair] != 0 {
			f.Reject(r.Number, itemColumn, "%.60q is on the same list in row %d.", f.Text(r, itemColumn), first[pair])
		} else if check == nil || f.accept(r, itemColumn, check(pair[0], pair[1], len(lists[pair[0]]))) {
			first[pair], lists[pair[0]] = r.Number, append(lists[pair[0]], Ranked{pair[1], rank})
		}
	}
	for _, list := range lists {
		slices.SortStableFunc(list, func(a, b Ranked) int { return a.Rank - b.Rank })
	}
	return lists
}

// accept rejects a row if there is a refusal: in the column that it blames, or else in that one.
func (f file) accept(r sheet.Row, column string, err error) bool {
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		blamed := strings.TrimSuffix(refusal.Field, "Id")
		if _, found := f.Index(blamed); found {
			column = blamed
		}
		f.Reject(r.Number, column, "%s", refusal)
	}
	return err == nil
}
