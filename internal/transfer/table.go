package transfer

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/carrel-app/carrel/internal/fault"
)

const (
	maxRows    = 500_000
	maxColumns = 100
	// maxListed bounds the message about a file in which every row is wrong.
	maxListed = 1_000
)

// table is a file's rows under known columns, whatever its format. It collects what is wrong with them.
type table struct {
	header []string
	rows   []row
	// known has the index of each column of the layout that the file has, and others those of the rest.
	known  map[string]int
	others []int

	problems []problem
}

type row struct {
	number int
	cells  []string
	// undivided says that the line has no separator at all, not even before empty cells.
	undivided bool
}

type problem struct {
	row  int
	text string
}

// newRow tidies the cells, and drops the empty ones at the end.
func newRow(number int, cells []string) row {
	used := 0
	for i, cell := range cells {
		cell = strings.ReplaceAll(cell, "\u00a0", " ") // A no-break space would make a second room of the same name.
		if cells[i] = norm.NFC.String(strings.TrimFunc(cell, isBlank)); cells[i] != "" {
			used = i + 1
		}
	}
	return row{number, cells[:used], len(cells) == 1}
}

// isBlank includes the zero-width spaces that come along with pasted text.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

func (r row) cell(index int) string {
	if index >= len(r.cells) {
		return ""
	}
	return r.cells[index]
}

func readTable(file io.Reader, encoding string, layout layout) (*table, error) {
	rows, err := readCSV(file, encoding, layout)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, badFile("The file is empty.")
	}
	t := &table{header: rows[0].cells, known: map[string]int{}}
	if err := t.readHeader(rows[0].number, layout); err != nil {
		return nil, err
	}
	for _, r := range rows[1:] {
		switch {
		case len(r.cells) > len(t.header):
			t.problems = append(t.problems, problem{r.number, fmt.Sprintf(
				"column %d: %.60q has no header. Put a cell that holds the separator in quotes.", len(r.cells), r.cells[len(r.cells)-1])})
		case r.undivided && len(t.header) > 1:
			t.reject(r.number, t.header[1], "The row ends after %.60q. Give it the header's columns, or remove it.", r.cells[0])
		case !slices.Equal(r.cells, t.header): // Lists that were pasted together repeat their header.
			t.rows = append(t.rows, r)
		}
	}
	return t, nil
}

func (t *table) readHeader(number int, layout layout) error {
	if len(t.header) > maxColumns {
		return badFile("The header in row %d has more than %d columns.", number, maxColumns)
	}
	for i, header := range t.header {
		name := layout.find(header)
		if first, twice := t.known[name]; twice {
			return badFile("The columns %q and %q in row %d both mean %q. Remove or rename one.", t.header[first], header, number, name)
		}
		if name != "" {
			t.known[name] = i
		} else {
			t.others = append(t.others, i)
		}
	}
	var missing []string
	for _, c := range layout {
		if c.required && !t.has(c.name) {
			missing = append(missing, fmt.Sprintf("%q", c.name))
		}
	}
	if missing != nil {
		return badFile("The file has no column %s. Its header seems to be row %d: %.200q.", strings.Join(missing, " or "), number, strings.Join(t.header, ", "))
	}
	return nil
}

func (t *table) has(column string) bool {
	_, found := t.known[column]
	return found
}

// text returns a cell, which is empty if the file lacks the column.
func (t *table) text(r row, column string) string {
	if index, found := t.known[column]; found {
		return r.cell(index)
	}
	return ""
}

// given returns a cell, or nil if the file lacks the column.
func (t *table) given(r row, column string) *string {
	if !t.has(column) {
		return nil
	}
	return new(t.text(r, column))
}

// list is given for a cell with several items.
func (t *table) list(r row, column string) *[]string {
	if !t.has(column) {
		return nil
	}
	var items []string
	seen := map[string]bool{"": true}
	for item := range strings.FieldsFuncSeq(t.text(r, column), func(r rune) bool { return strings.ContainsRune(";,|\n；，、", r) }) {
		if item = strings.TrimSpace(item); !seen[item] {
			seen[item], items = true, append(items, item)
		}
	}
	return &items
}

// choose reads a cell that holds one of a few words, or nothing.
func choose[T any](t *table, r row, column string, words map[string]T, advice string) T {
	text := t.text(r, column)
	value, found := words[fold(text)]
	if !found && text != "" {
		t.reject(r.number, column, "%.60q is not %s.", text, advice)
	}
	return value
}

// requireCells rejects those of the cells that are empty.
func (t *table) requireCells(r row, columns ...string) {
	for _, column := range columns {
		if t.text(r, column) == "" {
			t.reject(r.number, column, "A name is needed here.")
		}
	}
}

// unused names those of the columns that hold anything.
func (t *table) unused(columns []int) (names []string) {
	for _, i := range columns {
		if slices.ContainsFunc(t.rows, func(r row) bool { return r.cell(i) != "" }) {
			names = append(names, cmp.Or(t.header[i], fmt.Sprintf("column %d", i+1)))
		}
	}
	return names
}

// reject notes a bad cell, and names its column as the file does.
func (t *table) reject(number int, column, format string, args ...any) {
	if index, found := t.known[column]; found {
		column = t.header[index]
	}
	t.problems = append(t.problems, problem{number, fmt.Sprintf("column %q: ", column) + fmt.Sprintf(format, args...)})
}

// err lists the problems in the file's order, if there are any.
func (t *table) err() error {
	if len(t.problems) == 0 {
		return nil
	}
	slices.SortStableFunc(t.problems, func(a, b problem) int { return a.row - b.row })
	var list strings.Builder
	for _, p := range t.problems[:min(len(t.problems), maxListed)] {
		fmt.Fprintf(&list, "\n  row %d, %s", p.row, p.text)
	}
	if more := len(t.problems) - maxListed; more > 0 {
		fmt.Fprintf(&list, "\n  and %d more", more)
	}
	return badFile("Nothing was imported. Correct the following, and import the file again:%s", &list)
}

func badFile(format string, args ...any) error {
	return fault.New(fault.InvalidInput, format, args...).On("file")
}
