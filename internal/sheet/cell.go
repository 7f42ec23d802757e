package sheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Tidy returns a text as it is read from a cell.
func Tidy(text string) string {
	text = strings.ReplaceAll(text, "\u00a0", " ") // A no-break space would make a second room of the same name.
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	return norm.NFC.String(strings.TrimFunc(text, isBlank))
}

// isBlank includes the zero-width spaces that come along with pasted text.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

const (
	separators = ";,|\n；，、"
	// A spreadsheet that splits lines at another separator than ours begins a cell after each of these.
	cellStart    = `(^|[;\t\n])`
	formulaStart = `'*[-=+@＝＋－＠]`
)

var (
	formula        = regexp.MustCompile(cellStart + `(` + formulaStart + `)`)
	guardedFormula = regexp.MustCompile(cellStart + `'(` + formulaStart + `)`)
	plainNumber    = regexp.MustCompile(`^-\d+(\.\d+)?$`)
	spoilt         = regexp.MustCompile(`^(\d([.,]\d+)?E\+[1-9]\d|#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!))$`)
	listItem       = regexp.MustCompile(`^\s*"((?:[^"]|"")+)"\s*(?:[` + separators + `]|$)|^([^` + separators + `]*).?\n?`)
)

// Guard puts an apostrophe before what could run as a formula. Reading takes it away again.
func Guard(text string) string {
	if !strings.ContainsAny(text, "-=+@＝＋－＠") || plainNumber.MatchString(text) {
		return text
	}
	return formula.ReplaceAllString(text, "$1'$2")
}

func unguard(text string) string {
	if !strings.Contains(text, "'") {
		return text
	}
	return guardedFormula.ReplaceAllString(text, "$1$2")
}

// Spoilt reports whether a text is what a spreadsheet leaves of a value that it has lost. No file may hold one.
func Spoilt(text string) bool {
	return len(text) < 24 && strings.ContainsAny(text, "+#") && spoilt.MatchString(text)
}

func (t *Table) rejectSpoilt(r Row) {
	for i, cell := range r.cells {
		if Spoilt(cell) {
			t.Reject(r.Number, t.Header[i], "%q is what a spreadsheet made of a long number or a failed formula. Format the column as text, and enter the value again.", cell)
		}
	}
}

// JoinList makes one cell of several items. One that holds a separator goes in quotes.
func JoinList(items []string) string {
	quoted := slices.Clone(items)
	for i, item := range items {
		if strings.ContainsAny(item, separators) || strings.HasPrefix(item, `"`) {
			quoted[i] = `"` + strings.ReplaceAll(item, `"`, `""`) + `"`
		}
	}
	return strings.Join(quoted, "; ")
}

// splitList leaves out empty and repeated items.
func splitList(cell string) (items []string) {
	seen := map[string]bool{"": true}
	for cell != "" {
		match := listItem.FindStringSubmatch(cell)
		if item := strings.TrimSpace(strings.ReplaceAll(match[1], `""`, `"`) + match[2]); !seen[item] {
			seen[item], items = true, append(items, item)
		}
		cell = cell[len(match[0]):]
	}
	return items
}
