package sheet

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Layout is the columns of one kind of file.
type Layout []Column

// Column is one thing that a file can say about each row.
type Column struct {
	name, chinese string
	required      bool
	// headers has all that it may be called, folded.
	headers []string
}

// Required is a column that a file must have. A file may call it by any of these names.
func Required(name, chinese string, others ...string) Column {
	c := Optional(name, chinese, others...)
	c.required = true
	return c
}

// Optional is a column that a file may leave out.
func Optional(name, chinese string, others ...string) Column {
	c := Column{name: name, chinese: chinese}
	for _, header := range append(others, name, chinese) {
		c.headers = append(c.headers, Fold(header))
	}
	return c
}

// Header returns the first row of a file with every column.
func (l Layout) Header(chinese bool) []string {
	header := make([]string, len(l))
	for i, c := range l {
		if header[i] = c.name; chinese {
			header[i] = c.chinese
		}
	}
	return header
}

// Find returns the name of the column that has that header, or "".
func (l Layout) Find(header string) string {
	header = Fold(header)
	for _, c := range l {
		if slices.Contains(c.headers, header) {
			return c.name
		}
	}
	return ""
}

// missing names the required columns that are not among the headers.
func (l Layout) missing(headers []string) (names []string) {
	found := map[string]bool{}
	for _, header := range headers {
		found[l.Find(header)] = true
	}
	for _, c := range l {
		if c.required && !found[c.name] {
			names = append(names, c.name)
		}
	}
	return names
}

// Fold makes "Walk-in", "WALK_IN" and "ｗａｌｋ ｉｎ" one word.
func Fold(word string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(word))
}
