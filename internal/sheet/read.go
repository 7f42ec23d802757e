// Package sheet reads and writes lists in CSV and XLSX. A file as people really save it reads as a clean one
// does, and what is written reads back the same and never runs as a formula. It knows nothing of what the lists hold.
package sheet

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/carrel-app/carrel/internal/fault"
)

// MaxBytes is the size of the largest file.
const MaxBytes = 100 << 20

const (
	maxRows    = 500_000
	maxColumns = 100
)

// Read returns the rows of a CSV or XLSX file. The encoding is a CSV file's, and UTF-8 if empty. It fails with
// InvalidInput if the file as a whole makes no sense; what is wrong with single rows waits in Table.Err.
func Read(file io.Reader, encoding string, layout Layout) (*Table, error) {
	content, err := Load(file)
	if err != nil {
		return nil, err
	}
	var rows []Row
	switch {
	case bytes.HasPrefix(content, []byte("PK\x03\x04")):
		rows, err = readXLSX(content, layout)
	case bytes.HasPrefix(content, []byte("\xd0\xcf\x11\xe0")):
		err = BadFile("The file is an old or password-protected workbook. Save it as .xlsx without a password, or as CSV.")
	default:
		rows, err = readCSV(content, encoding, layout)
	}
	if err != nil {
		return nil, err
	}
	return newTable(rows, layout)
}

// Load reads a whole file, unless it is too large.
func Load(file io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("read the file: %w", err)
	}
	return content, CheckSize(int64(len(content)))
}

// CheckSize lets a caller who knows a file's size refuse it unread.
func CheckSize(size int64) error {
	if size > MaxBytes {
		return BadFile("The file is larger than %d MB. Divide it.", MaxBytes>>20)
	}
	return nil
}

// BadFile makes the InvalidInput that blames a file.
func BadFile(format string, args ...any) error {
	return fault.New(fault.InvalidInput, format, args...).On("file")
}

func tooManyRows() error { return BadFile("The file has more than %d rows. Divide it.", maxRows) }

// newTable takes the first row as the header.
func newTable(rows []Row, layout Layout) (*Table, error) {
	if len(rows) == 0 {
		return nil, BadFile("The file is empty.")
	}
	t := &Table{Header: rows[0].cells, known: map[string]int{}}
	if err := t.readHeader(rows[0].Number, layout); err != nil {
		return nil, err
	}
	for _, r := range rows[1:] {
		switch {
		case len(r.cells) > len(t.Header):
			t.problems = append(t.problems, problem{r.Number, fault.Say(
				"column %d: %.60q has no header. Put a cell that holds the separator in quotes.", len(r.cells), r.cells[len(r.cells)-1])})
		case r.undivided && len(t.Header) > 1:
			t.Reject(r.Number, t.Header[1], "The row ends after %.60q. Give it the header's columns, or remove it.", r.cells[0])
		case !slices.Equal(r.cells, t.Header): // Lists that were pasted together repeat their header.
			t.rejectSpoilt(r)
			t.Rows = append(t.Rows, r)
		}
	}
	return t, nil
}

func (t *Table) readHeader(number int, layout Layout) error {
	if len(t.Header) > maxColumns {
		return BadFile("The header in row %d has more than %d columns.", number, maxColumns)
	}
	for i, header := range t.Header {
		name := layout.Find(header)
		if first, twice := t.known[name]; twice {
			return BadFile("The columns %q and %q in row %d both mean %q. Remove or rename one.", t.Header[first], header, number, name)
		}
		if name != "" {
			t.known[name] = i
		} else {
			t.Others = append(t.Others, i)
		}
	}
	if missing := layout.missing(t.Header); missing != nil {
		return BadFile(`The file has no column "%s". Its header seems to be row %d: %.200q. Rename or add columns there.`,
			strings.Join(missing, `", "`), number, strings.Join(t.Header, ", "))
	}
	return nil
}
