package account

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/carrel-app/carrel/internal/fault"
)

func TestUsernameKey(t *testing.T) {
	for username, key := range map[string]string{
		"S123":         "s123",
		"  s123\t":     "s123",
		"Ｓ１２３\u3000":   "s123",
		"007":          "007",
		"Mu\u0308ller": "müller",
		"Straße":       "strasse",
		"张三":           "张三",
	} {
		assert.Equal(t, key, UsernameKey(username))
		assert.NoError(t, CheckUsername(username))
	}
}

func TestCheckUsername(t *testing.T) {
	assert.NoError(t, CheckUsername(strings.Repeat("张", maxLine)))
	for username, cause := range map[string]string{
		"":                             "empty",
		"\t\u3000":                     "empty",
		"a\x00b":                       "cannot be shown",
		"a\nb":                         "cannot be shown",
		"a\xffb":                       "UTF-8",
		strings.Repeat("a", maxLine+1): "longer than",
		strings.Repeat("\ufdfa", 100):  "longer than", // 18 characters each in NFKC
	} {
		refusal := requireFault(t, CheckUsername(username), fault.InvalidInput, "username")
		assert.Contains(t, refusal.Error(), cause)
	}
}
