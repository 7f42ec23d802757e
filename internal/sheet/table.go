package sheet

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/carrel-app/carrel/internal/fault"
)

// maxListed bounds the message about a file in which every row is wrong.
const maxListed = 1_000

// Table is a file's rows under known columns, whatever its format. It collects what is wrong with them.
type Table struct {
	Header []string
	Rows   []Row
	// Others has the indexes of the columns that the layout does not know, and known those of the rest.
	Others []int
	known  map[string]int

	problems []problem
	// lists has the cells that have been split, since most rows repeat a few.
	lists map[string][]string
}

// Row is a row that is not empty.
type Row struct {
	// Number is the one that a spreadsheet shows, or in a CSV file that of its first line.
	Number int
	cells  []string
	// undivided says that the line has no separator at all, not even before empty cells.
	undivided bool
}

type problem struct {
	row  int
	what fault.Phrase
}

// newRow tidies the cells, and drops the empty ones at the end.
func newRow(number int, cells []string) Row {
	used := 0
	for i, cell := range cells {
		if cells[i] = Tidy(cell); cells[i] != "" {
			used = i + 1
		}
	}
	if len(cells) > maxColumns {
		cells = slices.Clone(cells[:used])
	}
	return Row{Number: number, cells: cells[:used]}
}

// Cell returns a cell by its column's index.
func (r Row) Cell(index int) string {
	if index >= len(r.cells) {
		return ""
	}
	return r.cells[index]
}

// Index says where the file has a column of the layout.
func (t *Table) Index(column string) (index int, found bool) {
	index, found = t.known[column]
	return index, found
}

// Text returns a cell, which is empty if the file lacks the column.
func (t *Table) Text(r Row, column string) string {
	if index, found := t.known[column]; found {
		return r.Cell(index)
	}
	return ""
}

// Given returns a cell, or nil if the file lacks the column.
func (t *Table) Given(r Row, column string) *string {
	if index, found := t.known[column]; found {
		return new(r.Cell(index))
	}
	return nil
}

// List is Given for a cell with several items.
func (t *Table) List(r Row, column string) *[]string {
	cell := t.Given(r, column)
	if cell == nil {
		return nil
	}
	if t.lists == nil {
		t.lists = map[string][]string{}
	}
	if _, known := t.lists[*cell]; !known {
		t.lists[*cell] = splitList(*cell)
	}
	return new(slices.Clone(t.lists[*cell]))
}

// Choose reads a cell that holds one of a few words, which are folded, or nothing. Advice lists them for people.
func Choose[T any](t *Table, r Row, column string, words map[string]T, advice fault.Phrase) T {
	text := t.Text(r, column)
	value, found := words[Fold(text)]
	if !found && text != "" {
		t.Reject(r.Number, column, "%.60q is not %s.", text, advice)
	}
	return value
}

// RequireCells rejects those of the cells that are empty.
func (t *Table) RequireCells(r Row, columns ...string) {
	for _, column := range columns {
		if t.Text(r, column) == "" {
			t.Reject(r.Number, column, "A name is needed here.")
		}
	}
}

// Unused names those of the columns that hold anything.
func (t *Table) Unused(columns []int) (names []string) {
	for _, i := range columns {
		if slices.ContainsFunc(t.Rows, func(r Row) bool { return r.Cell(i) != "" }) {
			names = append(names, cmp.Or(t.Header[i], fmt.Sprintf("#%d", i+1)))
		}
	}
	return names
}

// Reject notes a bad cell, in words as for fault.Say, and names its column as the file does.
func (t *Table) Reject(number int, column, format string, args ...any) {
	if index, found := t.known[column]; found {
		column = t.Header[index]
	}
	t.problems = append(t.problems, problem{number, fault.Say("column %q: %s", column, fault.Say(format, args...))})
}

// Rejected counts the problems so far.
func (t *Table) Rejected() int { return len(t.problems) }

// Err lists the problems in the file's order, if there are any, as InvalidInput.
func (t *Table) Err() error {
	if len(t.problems) == 0 {
		return nil
	}
	slices.SortStableFunc(t.problems, func(a, b problem) int { return a.row - b.row })
	var lines fault.Lines
	for _, p := range t.problems[:min(len(t.problems), maxListed)] {
		lines = append(lines, fault.Say("row %d, %s", p.row, p.what))
	}
	if more := len(t.problems) - maxListed; more > 0 {
		lines = append(lines, fault.Say("and %d more", more))
	}
	return BadFile("Nothing was imported. Correct the following, and import the file again:%s", lines)
}
