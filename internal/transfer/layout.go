package transfer

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// layout is the columns of one kind of file.
type layout []column

type column struct {
	name     string
	required bool
	// aliases are the other headers that it may have, folded.
	aliases []string
}

func (c column) headedBy(header string) bool {
	header = fold(header)
	return header == c.name || slices.Contains(c.aliases, header)
}

// find returns the name of the column that has that header, or "".
func (l layout) find(header string) string {
	for _, c := range l {
		if c.headedBy(header) {
			return c.name
		}
	}
	return ""
}

func (l layout) required() (count int) {
	for _, c := range l {
		if c.required {
			count++
		}
	}
	return count
}

func (l layout) requiredAmong(headers []string) (count int) {
	for _, c := range l {
		if c.required && slices.ContainsFunc(headers, c.headedBy) {
			count++
		}
	}
	return count
}

// fold makes "Walk-in", "WALK_IN" and "ｗａｌｋ ｉｎ" one word.
func fold(word string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(word))
}
