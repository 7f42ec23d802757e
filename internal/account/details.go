package account

import (
	"cmp"
	"net/mail"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/carrel-app/carrel/internal/fault"
	"github.com/carrel-app/carrel/internal/sheet"
)

// Every check here fails with InvalidInput. Lengths are in characters.
const (
	// maxLine fits any mail address, and keeps a key within an index entry.
	maxLine = 254
	// maxText bounds a whole list of groups, and an attribute.
	maxText = 2_000
)

// AttributeName is the form in which an attribute's name is stored. Spreadsheets wrap long headers.
func AttributeName(name string) string {
	return strings.ToLower(strings.Join(strings.Fields(sheet.Tidy(name)), " "))
}

// CheckName accepts what a person could be called, on one line or several.
func CheckName(name string) error { return checkText("name", name, maxLine) }

// CheckEmail accepts a bare address, or none.
func CheckEmail(email string) error {
	if err := checkLine("email", email); err != nil || email == "" {
		return err
	}
	if parsed, err := mail.ParseAddress(email); err != nil || parsed.Address != email {
		return fault.New(fault.InvalidInput, "%.60q is not an address like ada@example.edu.", email).On("email")
	}
	return nil
}

// CheckGroup accepts a group's name, which is trimmed already. A refusal blames that field.
func CheckGroup(field, name string) error {
	if name == "" {
		return fault.New(fault.InvalidInput, "A group needs a name.").On(field)
	}
	return checkLine(field, name)
}

// CheckGroups accepts one person's groups.
func CheckGroups(groups []string) error {
	for _, name := range groups {
		if err := CheckGroup("groups", name); err != nil {
			return err
		}
	}
	return checkText("groups", strings.Join(groups, ","), maxText)
}

// CheckAttribute accepts a value, which may have several lines, under a name from AttributeName.
func CheckAttribute(name, value string) error {
	if name == "" {
		return fault.New(fault.InvalidInput, "An attribute needs a name.").On("attributes")
	}
	return cmp.Or(checkLine("attributes", name), checkText("attributes", value, maxText))
}

// CheckChoice accepts one of the values of a role, a language or the like.
func CheckChoice[T interface {
	~string
	Values() []string
}](field string, value T) error {
	if !slices.Contains(value.Values(), string(value)) {
		return fault.New(fault.InvalidInput, "%.60q is not a %s.", value, field).On(field)
	}
	return nil
}

func checkLine(field, text string) error {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return unprintable(field, text)
	}
	return checkText(field, text, maxLine)
}

func checkText(field, text string, most int) error {
	switch {
	case utf8.RuneCountInString(text) > most:
		return fault.New(fault.InvalidInput, "%.20q… is longer than %d characters.", text, most).On(field)
	case strings.ContainsRune(text, utf8.RuneError):
		return fault.New(fault.InvalidInput, "%.60q is not valid UTF-8.", text).On(field)
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }):
		return unprintable(field, text)
	case sheet.Spoilt(text):
		return fault.New(fault.InvalidInput, "%q would be taken for a spreadsheet's error.", text).On(field)
	default:
		return nil
	}
}

func unprintable(field, text string) error {
	return fault.New(fault.InvalidInput, "%.60q holds a character that cannot be shown.", text).On(field)
}
