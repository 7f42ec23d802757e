package account

import (
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/carrel-app/carrel/internal/fault"
)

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
	if err := checkLine("username", username); err != nil {
		return err
	}
	// NFKC can make a name many times longer.
	return checkLine("username", UsernameKey(username))
}
