package fault

import (
	"strings"
	"unicode/utf8"
)

const maxWords = 2_000

// CheckWords fails with InvalidInput unless a reason, an appeal or a note says something, and can be stored.
func CheckWords(field, words string) error {
	switch {
	case strings.TrimSpace(words) == "":
		return New(InvalidInput, "Give a reason: it goes on record.").On(field)
	case utf8.RuneCountInString(words) > maxWords || !utf8.ValidString(words) || strings.ContainsRune(words, 0):
		return New(InvalidInput, "This must be text of at most %d characters.", maxWords).On(field)
	default:
		return nil
	}
}
