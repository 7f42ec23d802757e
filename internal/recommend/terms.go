package recommend

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// language matches the names that differ from a single letter only by their signs.
var language = regexp.MustCompile(`\b(c\+\+|[cf]#)`)

func spellLanguages(text string) string {
	if !strings.ContainsAny(text, "+#") {
		return text
	}
	return language.ReplaceAllStringFunc(text, func(name string) string {
		return strings.NewReplacer("++", "plusplus ", "#", "sharp ").Replace(name)
	})
}

// runs splits text into words and unbroken stretches of Chinese, in lower case and at normal width.
func runs(text string) []string {
	var spaced strings.Builder
	wasChinese := false
	for _, r := range norm.NFKC.String(text) {
		if isChinese(r) != wasChinese {
			spaced.WriteByte(' ')
			wasChinese = !wasChinese
		}
		spaced.WriteRune(unicode.ToLower(r))
	}
	return strings.FieldsFunc(spellLanguages(spaced.String()), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r)
	})
}

func isChinese(r rune) bool { return r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r) }

// terms returns what text is compared by: its words in the singular, and, since Chinese has no spaces, each
// pair of neighbouring characters.
func terms(text string) []string {
	var found []string
	for _, run := range runs(text) {
		characters := []rune(run)
		if len(characters) == 1 || !isChinese(characters[0]) {
			found = append(found, singular(run))
			continue
		}
		for i := range len(characters) - 1 {
			found = append(found, string(characters[i:i+2]))
		}
	}
	return found
}

// singular drops the ending of a regular English plural.
func singular(word string) string {
	switch {
	case len(word) <= 3 || strings.HasSuffix(word, "ss"):
		return word
	case strings.HasSuffix(word, "ies"):
		return strings.TrimSuffix(word, "ies") + "y"
	case strings.HasSuffix(word, "sses"):
		return strings.TrimSuffix(word, "es")
	default:
		return strings.TrimSuffix(word, "s")
	}
}
