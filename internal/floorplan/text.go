package floorplan

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/sheet"
)

const maxNameLength = 100

// checkName is checkText for a text that must be there.
func checkName(field, name string) *fault.Error {
	if sheet.Tidy(name) == "" {
		return fault.New(fault.InvalidInput, "A name is needed here.").On(field)
	}
	return checkText(field, name)
}

func checkText(field, text string) *fault.Error {
	switch {
	case utf8.RuneCountInString(text) > maxNameLength:
		return fault.New(fault.InvalidInput, "%.20q… is longer than %d characters.", text, maxNameLength).On(field)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, isUnprintable):
		return fault.New(fault.InvalidInput, "%q holds a character that cannot be shown.", text).On(field)
	default:
		return nil
	}
}

func isUnprintable(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }

func orEmpty(text *string) string {
	if text == nil {
		return ""
	}
	return *text
}

// trimmed gives a text the form that it would have in a file, so that an export names the same things on import.
func trimmed(text *string) *string {
	if text == nil {
		return nil
	}
	return new(sheet.Tidy(*text))
}

func orNil(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
