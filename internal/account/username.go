package account

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/carrel-app/carrel/internal/fault"
)

// maxTextLength is in characters. It fits any mail address, and keeps a key within an index entry.
const maxTextLength = 254

// UsernameKey is the form in which usernames are compared: trimmed, in NFKC and case-folded.
func UsernameKey(username string) string {
	folded := cases.Fold().String(norm.NFKC.String(username))
	// Folding can undo the normal form.
	return strings.TrimSpace(norm.NFKC.String(folded))
}

// CheckUsername fails with InvalidInput unless an account could have that name, once it is trimmed.
func CheckUsername(username string) error {
	username = strings.TrimSpace(username)
	if username == "" {
		return fault.New(fault.InvalidInput, "The username is empty.").On("username")
	}
	if err := checkText("username", username); err != nil {
		return err
	}
	// NFKC can make a name many times longer.
	return checkText("username", UsernameKey(username))
}

func checkText(field, text string) error {
	switch {
	case !utf8.ValidString(text):
		return fault.New(fault.InvalidInput, "The %s is not valid UTF-8.", field).On(field)
	case utf8.RuneCountInString(text) > maxTextLength:
		return fault.New(fault.InvalidInput, "The %s is longer than %d characters.", field, maxTextLength).On(field)
	case strings.ContainsFunc(text, unicode.IsControl):
		return fault.New(fault.InvalidInput, "The %s contains a control character.", field).On(field)
	default:
		return nil
	}
}
