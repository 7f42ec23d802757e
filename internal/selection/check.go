package selection

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/carrel-app/carrel/internal/account"
	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/sheet"
)

// The limits of a round.
const (
	maxTopics      = 10_000
	maxSupervisors = 5_000
	maxPlaces      = 10_000
	maxChoices     = 50
	maxRank        = 100_000
	maxTitle       = 200
	maxDescription = 5_000
	maxKeywords    = 20
	maxKeyword     = 50
)

// oneLine tidies a name, a title or a keyword.
func oneLine(text string) string { return strings.Join(strings.Fields(sheet.Tidy(text)), " ") }

// nameKey is the form in which titles, keywords and usernames are compared.
func nameKey(name string) string { return account.UsernameKey(oneLine(name)) }

func checkText(field, text string, most int) error {
	unprintable := func(r rune) bool { return r == utf8.RuneError || unicode.IsControl(r) && !unicode.IsSpace(r) }
	if utf8.RuneCountInString(text) > most || strings.ContainsFunc(text, unprintable) {
		return fault.New(fault.InvalidInput, "This must be text of at most %d characters.", most).On(field)
	}
	return nil
}

func checkName(field, name string) error {
	if name == "" {
		return fault.New(fault.InvalidInput, "A name is needed here.").On(field)
	}
	return checkText(field, name, maxTitle)
}

func checkRange(field string, number, least, most int) error {
	if number < least || number > most {
		return fault.New(fault.InvalidInput, "This must be a whole number from %d to %d.", least, most).On(field)
	}
	return nil
}

// keywords tidies tags or interests, and leaves out empty and repeated ones.
func keywords(field string, given []string) ([]string, error) {
	kept, seen := []string{}, map[string]bool{"": true}
	for _, word := range given {
		if err := checkText(field, word, maxKeyword); err != nil {
			return nil, err
		}
		if key := nameKey(word); !seen[key] {
			kept, seen[key] = append(kept, oneLine(word)), true
		}
		if len(kept) > maxKeywords {
			return nil, fault.New(fault.InvalidInput, "Give at most %d keywords.", maxKeywords).On(field)
		}
	}
	return kept, nil
}

// set changes a setting if a value is given, and then notes its name.
func set[T comparable](changed *[]string, name string, setting, given *T) {
	if given != nil && *given != *setting {
		*setting, *changed = *given, append(*changed, name)
	}
}

// changes words, for the audit log, what set noted.
func changes(names []string) string { return "Changed: " + strings.Join(names, ", ") + "." }

func tidied(text *string, tidy func(string) string) *string {
	if text == nil {
		return nil
	}
	return new(tidy(*text))
}
