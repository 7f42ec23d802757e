package transfer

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
	maxBytes = 100 << 20
	// headerReach is how far into a file its header is looked for.
	headerReach = 64 << 10
)

// readCSV returns the header, and the rows below it that are not empty. Rows are numbered by their first line.
func readCSV(file io.Reader, encoding string, layout layout) ([]row, error) {
	text, err := readText(file, encoding)
	if err != nil {
		return nil, err
	}
	start, separator := findHeader(text, layout)
	above := strings.Count(text[:start], "\n")
	reader := newCSVReader(text[start:], separator)
	var rows []row
	for {
		cells, err := reader.Read()
		if malformed, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, badFile(`Row %d has a stray or unclosed quote. Put the cell in quotes, and double each quote inside it: "27"" screen".`,
				above+malformed.StartLine)
		} else if err != nil {
			return rows, nil // Text in memory fails in no other way than by ending.
		}
		line, _ := reader.FieldPos(0)
		if next := newRow(above+line, cells); len(next.cells) > 0 {
			rows = append(rows, next)
		}
		if len(rows) > 1+maxRows {
			return nil, badFile("The file has more than %d rows. Divide it.", maxRows)
		}
	}
}

// readText decodes a file, and ends each line with \n. A byte order mark outranks the named encoding.
func readText(file io.Reader, encoding string) (string, error) {
	encoding = cmp.Or(encoding, "UTF-8")
	charset, err := htmlindex.Get(encoding)
	if err != nil {
		return "", fault.New(fault.InvalidInput, "%.60q is not an encoding like gb18030 or windows-1252.", encoding).On("encoding")
	}
	raw, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	if err != nil {
		return "", fmt.Errorf("read the file: %w", err)
	}
	if len(raw) > maxBytes {
		return "", badFile("The file is larger than %d MB. Divide it.", maxBytes>>20)
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(charset.NewDecoder()), raw)
	if err != nil {
		return "", fmt.Errorf("decode the file: %w", err)
	}
	decoded = bytes.ReplaceAll(bytes.ReplaceAll(decoded, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	// Decoders mark what they cannot read, and do not fail.
	if bad := bytes.IndexFunc(decoded, func(r rune) bool { return r == utf8.RuneError || r == 0 }); bad >= 0 {
		return "", badFile("Row %d has bytes that do not decode as %s text. Save the file as CSV in UTF-8, "+
			"or name its encoding with --encoding, such as gb18030 or windows-1252.", 1+bytes.Count(decoded[:bad], []byte("\n")), encoding)
	}
	return string(decoded), nil
}

// findHeader returns where the header starts, below any title, and the separator with which it reads best.
// It is the first line with every required column, or failing that the nearest miss.
func findHeader(text string, layout layout) (start int, separator rune) {
	separator = ','
	best, offset := 0, 0
	for line := range strings.Lines(text[:min(len(text), headerReach)]) {
		for _, candidate := range ",;\t" {
			cells, _ := newCSVReader(line, candidate).Read()
			if found := layout.requiredAmong(cells); found > best {
				best, start, separator = found, offset, candidate
			}
		}
		if best == layout.required() {
			break
		}
		offset += len(line)
	}
	return start, separator
}

func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	// Trimming would swallow the tab before an empty cell.
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}
