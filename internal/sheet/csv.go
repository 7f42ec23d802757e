package sheet

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/carrel-app/carrel/internal/fault"
)

const (
	// headerReach is how far into a file its header is looked for.
	headerReach = 64 << 10
	// maxRowBytes keeps a row of nothing but separators from becoming millions of cells.
	maxRowBytes = 1 << 20
)

// readCSV returns the header, and the rows below it that are not empty.
func readCSV(content []byte, encoding string, layout Layout) ([]Row, error) {
	text, err := Decode(content, encoding)
	if err != nil {
		return nil, err
	}
	start, separator := findHeader(text, layout)
	above := strings.Count(text[:start], "\n")
	source := &io.LimitedReader{R: strings.NewReader(strings.TrimRight(text[start:], "\n"))}
	reader := newCSVReader(source, separator)
	var rows []Row
	for {
		source.N = maxRowBytes
		from := start + int(reader.InputOffset())
		cells, err := reader.Read()
		if source.N == 0 {
			return nil, BadFile("Row %d is longer than 1 MB, or has a quote that is never closed.", 1+strings.Count(text[:from], "\n"))
		}
		if malformed, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, BadFile(`Row %d has a stray or unclosed quote. Put the cell in quotes, and double each quote inside it: "27"" screen".`,
				above+malformed.StartLine)
		} else if err != nil {
			return rows, nil // Text in memory fails in no other way than by ending.
		}
		for i, cell := range cells {
			cells[i] = unguard(cell)
		}
		line, _ := reader.FieldPos(0)
		if next := newRow(above+line, cells); len(next.cells) > 0 {
			next.undivided = len(cells) == 1
			rows = append(rows, next)
		}
		if len(rows) > 1+maxRows {
			return nil, tooManyRows()
		}
	}
}

// Decode makes text of a file, with \n at the end of each line. A byte order mark outranks the named encoding.
func Decode(content []byte, encoding string) (string, error) {
	encoding = cmp.Or(encoding, "UTF-8")
	charset, err := htmlindex.Get(encoding)
	if err != nil {
		return "", fault.New(fault.InvalidInput, "%.60q is not an encoding like gb18030 or windows-1252.", encoding).On("encoding")
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(charset.NewDecoder()), content)
	if err != nil {
		return "", fmt.Errorf("decode the file: %w", err)
	}
	decoded = bytes.ReplaceAll(bytes.ReplaceAll(decoded, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	// Decoders mark what they cannot read, and do not fail.
	if bad := bytes.IndexFunc(decoded, func(r rune) bool { return r == utf8.RuneError || r == 0 }); bad >= 0 {
		return "", BadFile("Row %d has bytes that do not decode as %s text. Save the file in UTF-8, "+
			"or choose its encoding, such as gb18030 or windows-1252 (on the command line, with --encoding).",
			1+bytes.Count(decoded[:bad], []byte("\n")), encoding)
	}
	return string(decoded), nil
}

// findHeader returns where the header starts, below any title, and the separator with which it reads best.
// It is the first line with every required column, or failing that the nearest miss.
func findHeader(text string, layout Layout) (start int, separator rune) {
	separator = ','
	fewest, width, offset := len(layout.missing(nil)), 0, 0
	for line := range strings.Lines(text[:min(len(text), headerReach)]) {
		for _, candidate := range ",;\t" {
			cells, _ := newCSVReader(strings.NewReader(line), candidate).Read()
			// To a comma, "username;;" is one cell that reads as the column too.
			if missing := len(layout.missing(cells)); missing < fewest || missing == 0 && len(cells) > width {
				fewest, width, start, separator = missing, len(cells), offset, candidate
			}
		}
		if fewest == 0 {
			break
		}
		offset += len(line)
	}
	return start, separator
}

func newCSVReader(text io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma, reader.FieldsPerRecord = separator, -1
	// Trimming would swallow the tab before an empty cell.
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}
